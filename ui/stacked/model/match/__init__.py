"""The full game for two."""
