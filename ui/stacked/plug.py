"""What Stacked hands to the shell and the pages."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from engine.stacked.words.word_list import WordList
from ui.app.context import App
from ui.browser import assets
from ui.shell.games import Plug
from ui.stacked.model.context import StackedApp

if TYPE_CHECKING:
    from ui.app.backup import Section
    from ui.app.cards import Card
    from ui.browser.dom import Element
    from ui.league.importing import Importer
    from ui.stacked.model.matches import MatchShelf, MatchSummary


class StackedPlug(Plug):
    help_dialog = "help"

    def __init__(self, app: StackedApp) -> None:
        self.app = app

    def shelf(self) -> MatchShelf:
        from ui.stacked.model.matches import match_shelf

        return match_shelf(self.app.store, self.app.clock, self.app.words)

    def picture(self, summary: MatchSummary, card: Card | None) -> Element:
        from ui.stacked.table.match_card import match_card

        return match_card(summary, card)

    def backup_sections(self) -> list[Section[Any]]:
        from ui.stacked.model.backup import stacked_sections

        return stacked_sections(self.app)

    def importer(self) -> Importer:
        from ui.league.importing import Importer
        from ui.league.leaderboard import Leaderboard

        app = self.app
        board = Leaderboard(app, app.ledger)
        return Importer(app.store, app.clock, app.words, board)


def plug_in(app: App) -> StackedPlug:
    return StackedPlug(StackedApp(app, WordList(assets.word_list())))
