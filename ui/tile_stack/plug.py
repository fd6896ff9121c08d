"""What Tile Stack hands to the shell and the pages."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from ui.app.context import App
from ui.shell.games import Plug

if TYPE_CHECKING:
    from datetime import date

    from engine.codes.envelope import Code
    from engine.slices import Sliced
    from ui.app.keeping.backup import Section
    from ui.app.seats.cards import Card
    from ui.app.seats.under_way import UnderWay
    from ui.app.sheets import Sheet
    from ui.browser.dom import Element
    from ui.browser.scope import Scope
    from ui.league.leaderboard import Leaderboard
    from ui.tile_stack.model.cascade.daily import CascadeDaily
    from ui.tile_stack.model.saves import GameShelf, Summary


class TileStackPlug(Plug):
    def __init__(self, app: App) -> None:
        self.app = app
        self._daily: CascadeDaily | None = None
        self._league: Leaderboard | None = None
        self._shelf: GameShelf | None = None

    def shelf(self) -> GameShelf:
        from ui.tile_stack.model.saves import game_shelf

        self._shelf = self._shelf or game_shelf(self.app.store, self.app.clock)
        return self._shelf

    def picture(self, summary: Summary, card: Card | None) -> Element:
        from ui.tile_stack.table.game_card import game_card

        return game_card(summary, card)

    def keep_challenge(self, code: Code) -> Sliced[str]:
        from ui.tile_stack.model.challenges import keep_unopened

        return keep_unopened(self.app.store, code)

    def backup_sections(self) -> list[Section[Any]]:
        from ui.league.backup import daily_sections
        from ui.tile_stack.model.backup import sections

        return [*sections(self.app.store, self.app.clock), *daily_sections(self.league())]

    def under_way(self) -> list[UnderWay]:
        return self.daily().practices()

    def sheet(self) -> Sliced[Sheet]:
        from ui.tile_stack.model.sheet import tile_sheet

        return tile_sheet(self.shelf())

    def daily(self) -> CascadeDaily:
        from ui.tile_stack.model.cascade.daily import CascadeDaily

        self._daily = self._daily or CascadeDaily(self.app)
        return self._daily

    def league(self) -> Leaderboard:
        from ui.league.leaderboard import Leaderboard
        from ui.tile_stack.model.cascade.contest import CascadeContest

        self._league = self._league or Leaderboard(CascadeContest(self.daily()))
        return self._league

    def show_moves(self, scope: Scope, day: date, title: str, moves: tuple[str, ...]) -> None:
        from ui.tile_stack.cascade.cascade_dialog import show_cascade

        show_cascade(scope, self.daily(), day, title, moves)

    def show_own(self, scope: Scope, day: date) -> None:
        from ui.tile_stack.cascade.cascade_dialog import show_own_cascade

        show_own_cascade(scope, self.daily(), day)


def plug_in(app: App) -> TileStackPlug:
    return TileStackPlug(app)
