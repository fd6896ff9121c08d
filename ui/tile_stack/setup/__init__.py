"""Choosing what to play."""
