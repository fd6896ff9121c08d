"""Finding the plays that a rack can make."""
