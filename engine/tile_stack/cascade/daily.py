"""Which puzzle a date has.

>>> from datetime import date
>>> puzzle = daily_cascade(date(2027, 1, 4))
>>> len(puzzle.hand), puzzle.stars(puzzle.greedy), puzzle.stars(puzzle.best)
(3, 1, 3)
"""

from datetime import date

from engine.tile_stack.board import MOTIFS
from engine.tile_stack.cascade.book import BOOK
from engine.tile_stack.cascade.puzzle import TURNINGS, Puzzle, parse_puzzle

FIRST_DAY = date(2026, 12, 21)
PAGES = BOOK.splitlines()


def daily_cascade(date: date) -> Puzzle:
    """The book repeats in both directions, each time turned and recoloured.

    It is whole weeks from a Monday, so a puzzle always falls on its own day of the week.
    """
    lap, page = divmod(date.toordinal() - FIRST_DAY.toordinal(), len(PAGES))
    shift = lap % len(MOTIFS)
    puzzle = parse_puzzle(PAGES[page]).turned(TURNINGS[lap % len(TURNINGS)])
    return puzzle.recoloured(MOTIFS, MOTIFS[shift:] + MOTIFS[:shift])
