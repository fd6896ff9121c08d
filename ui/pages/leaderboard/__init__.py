"""A daily game's table of friends."""
