"""The Daily Cascade's screens."""
