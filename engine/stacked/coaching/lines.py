"""Whole Duels played by the computer: the target, and a rival's entry on the leaderboard."""

from collections.abc import Callable
from dataclasses import dataclass

from engine.errors import IllegalMoveError
from engine.records import Refusal
from engine.slices import Sliced, part
from engine.stacked.game import DUEL_MOVES, Deal, Game
from engine.stacked.moves import Move, Pass, write_move
from engine.stacked.rivals.choice import choose_move
from engine.stacked.rules import StackedRules
from engine.stacked.search.plays import best_play
from engine.stacked.view import View, view_of
from engine.stacked.words.lexicon import Lexicon
from engine.stacked.words.word_list import WordList


@dataclass(frozen=True)
class Line:
    """Three moves and their total. `Record(deal, line.moves)` replays it."""

    moves: tuple[str, ...]
    score: int

    @classmethod
    def of(cls, game: Game) -> "Line":
        return cls(tuple(write_move(turn.move) for turn in game.turns), game.scores[0])


def target_line(deal: Deal, words: WordList) -> Sliced[Line]:
    """Always the top everyday play. Its score is the Duel's target."""
    return greedy_line(deal, words.everyday, words)


def rival_line(deal: Deal, level: int, words: WordList) -> Sliced[Line]:
    """The Duel as a rival plays it, not knowing the bag."""
    return _play_duel(deal, words, lambda view: choose_move(view, level, words))


def greedy_line(deal: Deal, lexicon: Lexicon, words: WordList) -> Sliced[Line]:
    return _play_duel(deal, words, lambda view: top_move(view, lexicon))


def top_move(view: View, lexicon: Lexicon) -> Sliced[Move]:
    found = yield from best_play(view.board, view.rack, lexicon)
    return found.play if found else Pass()


def after_move(game: Game, move: Move, words: WordList) -> Game:
    """The game after a move that must be legal."""
    after = StackedRules(words).apply(game, move)
    if isinstance(after, Refusal):
        raise IllegalMoveError(len(game.turns) + 1)
    return after


def _play_duel(deal: Deal, words: WordList, choose: Callable[[View], Sliced[Move]]) -> Sliced[Line]:
    game = StackedRules(words).start(deal)
    for done in range(DUEL_MOVES):
        move = yield from part(choose(view_of(game)), done / DUEL_MOVES, (done + 1) / DUEL_MOVES)
        game = after_move(game, move, words)
    return Line.of(game)
