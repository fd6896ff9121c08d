"""A hint, given away in three steps: where, how long, then the word."""

from dataclasses import dataclass
from itertools import takewhile

from engine.records import Record
from engine.slices import Sliced, part
from engine.stacked.board import Board, Play, Square
from engine.stacked.coaching.review import suggest
from engine.stacked.game import Deal
from engine.stacked.moves import Hint, write_move
from engine.stacked.words.word_list import WordList

WHERE, HOW_LONG, THE_WORD = 1, 2, 3


@dataclass(frozen=True)
class Clue:
    """As much as its step gives away. At first `squares` is only where the word starts."""

    step: int
    is_down: bool
    squares: tuple[Square, ...]
    word: str = ""
    play: Play = ()
    points: int = 0


def find_clues(board: Board, rack: str, words: WordList) -> Sliced[tuple[Clue, ...]]:
    """The three steps to the best everyday play, or to a rarer one if there is none, or nothing."""
    best = yield from part(suggest(board, rack, words.everyday), 0, 0.5)
    if not best:
        best = yield from part(suggest(board, rack, words.clean), 0.5, 1)
    if not best:
        return ()
    word = best.score.words[0]
    is_down = word.squares[0][0] != word.squares[1][0]
    return (
        Clue(WHERE, is_down, word.squares[:1]),
        Clue(HOW_LONG, is_down, word.squares),
        Clue(THE_WORD, is_down, word.squares, word.text, best.play, best.score.total),
    )


def steps_taken(record: Record[Deal]) -> int:
    """How many steps have been asked for on this turn, from 0 to 3."""
    asked = takewhile(write_move(Hint()).__eq__, reversed(record.moves))
    return min(len(list(asked)), THE_WORD)
