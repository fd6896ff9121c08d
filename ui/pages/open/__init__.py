"""Where a shared link lands."""
