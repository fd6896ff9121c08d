"""Your games."""
