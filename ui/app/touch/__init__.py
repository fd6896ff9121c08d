"""Fingers and places on the screen, as plain values."""
