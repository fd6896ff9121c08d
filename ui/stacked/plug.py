"""What Stacked hands to the shell and the pages."""

from __future__ import annotations

from datetime import date
from typing import TYPE_CHECKING, Any

from engine.stacked.words.word_list import WordList
from ui.app.context import App
from ui.browser import assets
from ui.shell.games import Plug
from ui.stacked.model.context import StackedApp
from ui.stacked.model.daily import DuelDaily

if TYPE_CHECKING:
    from engine.codes.envelope import Code
    from engine.slices import Sliced
    from ui.app.keeping.backup import Section
    from ui.app.seats.cards import Card
    from ui.app.seats.under_way import UnderWay
    from ui.app.sheets import Sheet
    from ui.browser.dom import Element
    from ui.browser.scope import Scope
    from ui.league.leaderboard import Leaderboard
    from ui.stacked.model.match.matches import MatchShelf, MatchSummary


class StackedPlug(Plug):
    help_dialog = "help"

    def __init__(self, app: StackedApp) -> None:
        self.app = app
        self._league: Leaderboard | None = None
        self._shelf: MatchShelf | None = None

    def shelf(self) -> MatchShelf:
        from ui.stacked.model.match.matches import match_shelf

        self._shelf = self._shelf or match_shelf(self.app.store, self.app.clock, self.app.words)
        return self._shelf

    def picture(self, summary: MatchSummary, card: Card | None) -> Element:
        from ui.stacked.table.match_card import match_card

        return match_card(summary, card)

    def under_way(self) -> list[UnderWay]:
        from ui.stacked.model.duel.unfinished import unfinished

        return unfinished(self.app)

    def keep_challenge(self, code: Code) -> Sliced[str]:
        from ui.stacked.model.duel.challenges import keep_unopened

        return keep_unopened(self.app, code)

    def backup_sections(self) -> list[Section[Any]]:
        from ui.stacked.model.backup import stacked_sections

        return stacked_sections(self.app)

    def sheet(self) -> Sliced[Sheet]:
        from ui.stacked.model.match.sheet import match_sheet

        return match_sheet(self.shelf())

    def daily(self) -> DuelDaily:
        return self.app.daily

    def league(self) -> Leaderboard:
        from ui.stacked.model.duel.contest import duel_league

        self._league = self._league or duel_league(self.app)
        return self._league

    def show_moves(self, scope: Scope, day: date, title: str, moves: tuple[str, ...]) -> None:
        from ui.stacked.table.duel_dialog import show_duel

        show_duel(scope, self.app, day, title, moves)

    def show_own(self, scope: Scope, day: date) -> None:
        from ui.stacked.table.duel_dialog import show_own_duel

        show_own_duel(scope, self.app, day)


def plug_in(app: App) -> StackedPlug:
    return StackedPlug(StackedApp(app, WordList(assets.word_list())))
