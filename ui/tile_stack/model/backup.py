"""What a backup holds of Tile Stack."""

from typing import Any

from engine.errors import MalformedError
from engine.slices import Sliced
from ui.app.keeping.backup import MISFILED, Section, shelf_sections
from ui.app.ports import Clock
from ui.app.store import Store
from ui.tile_stack.model import challenges, progress
from ui.tile_stack.model.challenges import Challenge
from ui.tile_stack.model.saves import game_shelf


class _ChallengeSection(Section[Challenge]):
    def check(self, key: str, value: Challenge) -> Sliced[None]:
        if key != value.key or value != (yield from challenges.judged(value.player, value.record)):
            raise MalformedError(MISFILED)


def sections(store: Store, clock: Clock) -> list[Section[Any]]:
    return [
        *shelf_sections(game_shelf(store, clock), "Tile Stack game"),
        Section(progress.KEY, progress.FORMAT, progress.Progress.merged),
        _ChallengeSection(challenges.PREFIX, challenges.FORMAT, Challenge.merged),
    ]
