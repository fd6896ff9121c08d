"""What a backup holds of Tile Stack."""

from typing import Any

from ui.app.backup import Section, shelf_sections
from ui.app.ports import Clock
from ui.app.store import Store
from ui.tile_stack.model import progress
from ui.tile_stack.model.saves import game_shelf


def sections(store: Store, clock: Clock) -> list[Section[Any]]:
    return [
        *shelf_sections(game_shelf(store, clock), "Tile Stack game"),
        Section(progress.KEY, progress.FORMAT, progress.Progress.merged),
    ]
