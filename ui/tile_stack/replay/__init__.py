"""A finished game, a solution or a friend's line, played again turn by turn."""
