"""Saved games between seats, of any game: the shelf, the seated game and arriving codes."""
