"""Whole games played by bots."""

from collections.abc import Callable, Iterator, Sequence

from engine.chance import Chance
from engine.records import Record, Refusal
from engine.slices import finish
from engine.tile_stack.game import Deal, Game
from engine.tile_stack.legality import legal_moves
from engine.tile_stack.moves import Move, write_move
from engine.tile_stack.rivals.choice import choose_move
from engine.tile_stack.rules import RULES
from engine.tile_stack.view import view_of

Bot = Callable[[Game], Move]
Step = tuple[Game, Move, Game]
"""A move, between the games before and after it."""


def bot(level: int, seed: int) -> Bot:
    """The computer at a level or, at level 0, a player who picks any legal move."""
    if level:
        return lambda game: finish(choose_move(view_of(game, remember=True), level, seed))
    chance = Chance("random play", seed)
    return lambda game: chance.pick(legal_moves(game))


def steps(deal: Deal, bots: Sequence[Bot]) -> Iterator[Step]:
    game = RULES.start(deal)
    while not game.is_over:
        move = bots[game.seat](game)
        after = RULES.apply(game, move)
        if isinstance(after, Refusal):
            raise AssertionError(f"{write_move(move)} was refused in {deal.seed}: {after.reason}")
        yield game, move, after
        game = after


def play(deal: Deal, bots: Sequence[Bot]) -> tuple[Record[Deal], Game]:
    played = list(steps(deal, bots))
    return Record(deal, tuple(write_move(move) for _, move, _ in played)), played[-1][2]
