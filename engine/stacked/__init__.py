"""Stacked: a crossword game with tiles that stack, on a board that grows."""
