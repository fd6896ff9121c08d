"""What each move of a game left on the table, measured against the best everyday play."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.slices import Sliced, part
from engine.stacked.board import Board
from engine.stacked.game import Turn
from engine.stacked.search.plays import best_play
from engine.stacked.words.word_list import WordList
from ui.stacked.model.review.reviews import Step

COSTLIEST = 3

_last_game: dict[tuple[Board, str], int] = {}
"""The best everyday score by board and rack, so that a return to the summary searches nothing."""


class Miss(NamedTuple):
    """`number` counts the game's moves from 1."""

    number: int
    turn: Turn
    best: int

    @property
    def points(self) -> int:
        return self.best - self.turn.points


def find_misses(steps: Sequence[Step], words: WordList) -> Sliced[list[Miss]]:
    """Every move that an everyday play would have beaten, the costliest first."""
    positions = [(step.board, step.turn.rack) for step in steps]
    for stale in _last_game.keys() - positions:
        del _last_game[stale]
    for done, position in enumerate(positions):
        if position not in _last_game:
            search = best_play(*position, words.everyday)
            found = yield from part(search, done / len(steps), (done + 1) / len(steps))
            _last_game[position] = found.points if found else 0
    misses = (
        Miss(number, step.turn, _last_game[position])
        for number, (step, position) in enumerate(zip(steps, positions, strict=True), 1)
        if step.could_be_a_play
    )
    return sorted((miss for miss in misses if miss.points > 0), key=lambda miss: -miss.points)


def missed_by(misses: Sequence[Miss], seat: int) -> int:
    return sum(miss.points for miss in misses if miss.turn.seat == seat)


def costliest(misses: Sequence[Miss], seat: int) -> list[Miss]:
    return [miss for miss in misses if miss.turn.seat == seat][:COSTLIEST]
