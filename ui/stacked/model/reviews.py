"""A finished game laid out for review, move by move."""

from itertools import pairwise
from typing import NamedTuple

from engine.records import Record, replay
from engine.slices import finish
from engine.stacked.board import Board
from engine.stacked.game import RECORD_FORMAT, Deal, Game, Turn
from ui.stacked.model.context import StackedApp


class Step(NamedTuple):
    """A move, and the board that it met."""

    board: Board
    turn: Turn


def steps_of(games: list[Game]) -> list[Step]:
    """A hint is recorded as a move, but is no step."""
    return [
        Step(before.board, after.turns[-1])
        for before, after in pairwise(games)
        if len(after.turns) > len(before.turns)
    ]


def reviewable(app: StackedApp, key: str) -> list[Game] | None:
    """The game stored under this key after each move, unless it could still be played."""

    def load(text: str) -> list[Game]:
        record: Record[Deal] = RECORD_FORMAT.parse(text)
        return finish(replay(app.rules, record))

    is_record = key.removeprefix("other:").startswith(("duel:", "test:", "match:"))
    games = app.store.read_with(key, load) if is_record else None
    if not games or not games[-1].turns:
        return None
    deal = games[0].deal
    is_locked = deal.kind == "daily" and deal.seed < app.clock.today().isoformat()
    if key.startswith("other:") and not is_locked:
        # Another device's finished Duel must not open the answers to this one's unfinished Duel.
        return games if games[-1].is_over and reviewable(app, key[6:].rpartition(":")[0]) else None
    return games if games[-1].is_over or is_locked else None
