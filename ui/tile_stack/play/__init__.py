"""A saved game, from its arrival to its result."""
