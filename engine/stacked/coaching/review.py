"""How a move compares with what else its rack could have done."""

from dataclasses import dataclass

from engine.slices import Sliced, part
from engine.stacked.board import Board, Play
from engine.stacked.game import Turn
from engine.stacked.scoring import Score, score
from engine.stacked.search.plays import best_play, count_plays
from engine.stacked.words.lexicon import Lexicon
from engine.stacked.words.word_list import WordList


@dataclass(frozen=True)
class Suggestion:
    play: Play
    score: Score


@dataclass(frozen=True)
class Review:
    """`rank` is among all the legal `plays`, where equal scores share a place. Only a play has one.

    Neither suggestion forms a crude word, and each is None if the rack has no such play.
    """

    rank: int | None
    plays: int
    best_everyday: Suggestion | None
    best: Suggestion | None


def review_turn(board: Board, turn: Turn, words: WordList) -> Sliced[Review]:
    """`board` is the one that the turn met."""
    best_everyday = yield from part(suggest(board, turn.rack, words.everyday), 0, 0.1)
    best = yield from part(suggest(board, turn.rack, words.clean), 0.1, 0.3)
    counts = yield from part(count_plays(board, turn.rack, words.playable), 0.3, 1)
    better = sum(plays for points, plays in counts.items() if points > turn.points)
    return Review(better + 1 if turn.score else None, counts.total(), best_everyday, best)


def suggest(board: Board, rack: str, lexicon: Lexicon) -> Sliced[Suggestion | None]:
    found = yield from best_play(board, rack, lexicon)
    return Suggestion(found.play, score(board, found.play)) if found else None
