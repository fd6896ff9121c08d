"""Stacked's two-player games, as the shelf keeps them."""

import re
from dataclasses import dataclass

from engine.errors import MalformedError
from engine.saves import Format
from engine.stacked.game import RECORD_FORMAT, Deal, Game, Outcome, Player
from engine.stacked.moves import Move
from engine.stacked.rules import StackedRules
from ui.app.ports import Clock
from ui.app.shelf import GameKind, Shelf
from ui.app.store import Store

MATCH_PREFIX = "match:"
PLACES = 3


@dataclass(frozen=True)
class MatchSummary:
    """`board` is the open squares' top tiles, row by row. `seat` is whose turn it is."""

    players: tuple[Player, ...]
    scores: tuple[int, ...]
    seat: int
    turns: int
    size: int
    board: str
    outcome: Outcome | None
    hints: int = 0

    @classmethod
    def of(cls, game: Game) -> "MatchSummary":
        board = game.board
        tiles = "".join(board.rows[row][col] for row, col in board.squares())
        return cls(
            players=game.deal.players,
            scores=game.scores,
            seat=game.seat,
            turns=len(game.turns),
            size=board.size,
            board=tiles,
            outcome=game.outcome,
            hints=game.hints,
        )


MatchShelf = Shelf[Deal, Game, Move, MatchSummary]


def match_shelf(store: Store, clock: Clock, rules: StackedRules) -> MatchShelf:
    kind = GameKind(
        prefix=MATCH_PREFIX,
        places=PLACES,
        form=RECORD_FORMAT,
        rules=rules,
        identify=_identify,
        is_over=lambda game: game.is_over,
        summarise=MatchSummary.of,
        summary_form=Format(MatchSummary),
    )
    return Shelf(store, clock, kind)


def _identify(deal: Deal) -> str:
    has_levels = all(0 <= player.level <= 4 for player in deal.players)
    if deal.kind != "match" or not has_levels or not re.fullmatch("[0-9a-f]{8}", deal.seed):
        raise MalformedError("This is not a game for two that Stacked can deal.")
    return deal.seed
