"""With the bag empty, the unseen tiles are the other rack, so likely plays can be played out."""

from functools import partial

from engine.slices import Sliced, part
from engine.stacked.board import Board
from engine.stacked.judging import board_after
from engine.stacked.moves import Move, Pass
from engine.stacked.scoring import score
from engine.stacked.search.plays import Found, best_plays
from engine.stacked.tiles import value
from engine.stacked.view import View
from engine.stacked.words.word_list import WordList

_CANDIDATES = 12
_SLICES = 200
"""No further play is tried once the play-outs have taken this many slices."""
_COST_OF_STAYING_IN = 10


def endgame_move(view: View, words: WordList) -> Sliced[Move]:
    keep = partial(_keep, view.unseen)
    plays = yield from part(
        best_plays(view.board, view.rack, words.clean, _CANDIDATES, keep), 0, 0.2
    )
    spreads: list[int] = []
    spent = 0
    for found in plays:
        for _ in _add_spread(spreads, view, found, words):
            spent += 1
            yield 0.2 + 0.8 * min(spent / _SLICES, 1)
        if spent >= _SLICES:
            break
    return plays[spreads.index(max(spreads))].play if plays else Pass()


def _add_spread(spreads: list[int], view: View, found: Found, words: WordList) -> Sliced[None]:
    spreads.append((yield from _spread(view.board, found, view.unseen, words)))


def _spread(board: Board, found: Found, other: str, words: WordList) -> Sliced[int]:
    """What a play gains on the other rack by the end, if each side then makes its likely play."""
    yield 0
    if not found.kept:
        return found.points + 2 * value(other)
    board = board_after(board, found.play, score(board, found.play))
    for sign, rack, waiting in ((-1, other, found.kept), (1, found.kept, other)):
        if replies := (yield from best_plays(board, rack, words.clean, 1, partial(_keep, waiting))):
            return found.points + sign * (yield from _spread(board, replies[0], waiting, words))
    return found.points + value(other) - value(found.kept)


def _keep(other: str, kept: str) -> int:
    return -value(kept) - _COST_OF_STAYING_IN if kept else 2 * value(other)
