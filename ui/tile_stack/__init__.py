"""Tile Stack's screens and views, and the plain modules that decide what they show."""
