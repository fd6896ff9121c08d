"""Simulations of Tile Stack, and the making of its deck."""
