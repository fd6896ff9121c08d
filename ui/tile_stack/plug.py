"""What Tile Stack hands to the shell and the pages."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ui.app.context import App
from ui.shell.games import Plug

if TYPE_CHECKING:
    from engine.codes.envelope import Code
    from ui.app.backup import Section
    from ui.app.cards import Card
    from ui.browser.dom import Element
    from ui.tile_stack.model.saves import GameShelf, Summary


class TileStackPlug(Plug):
    def __init__(self, app: App) -> None:
        self.app = app

    def shelf(self) -> GameShelf:
        from ui.tile_stack.model.saves import game_shelf

        return game_shelf(self.app.store, self.app.clock)

    def picture(self, summary: Summary, card: Card | None) -> Element:
        from ui.tile_stack.table.game_card import game_card

        return game_card(summary, card)

    def caption(self, code: Code) -> str:
        from ui.tile_stack.model.challenges import caption

        return caption(code)

    def backup_sections(self) -> list[Section[Any]]:
        from ui.tile_stack.model.backup import sections

        return sections(self.app.store, self.app.clock)


def plug_in(app: App) -> TileStackPlug:
    return TileStackPlug(app)
