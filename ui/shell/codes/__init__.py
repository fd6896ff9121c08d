"""Codes on their way in and out: pasting, arriving, and sending a turn."""
