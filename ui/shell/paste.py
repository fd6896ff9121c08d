"""The dialog that takes any link or code: an installed app cannot be opened by a link."""

from collections.abc import Callable, Coroutine
from datetime import date

from engine.codes.envelope import Code, Kind
from ui.browser.location import go_to
from ui.browser.scope import Scope
from ui.browser.sharing import read_clipboard
from ui.league.importing import Imported
from ui.league.reports import refusals_report, results_report
from ui.league.roster import Roster
from ui.shell.dialogs import Dialog
from ui.shell.games import Games
from ui.shell.notices import toast

GAME_ROUTES = {Kind.MATCH: "games", Kind.CHALLENGE: "test", Kind.TILE_STACK: "tile-stack"}


def game_route(code: Code) -> str:
    """Where a game's own screen takes its code in."""
    return f"{GAME_ROUTES[code.kind]}/open/{code.text}"


def ask_for_paste(
    scope: Scope,
    games: Games,
    title: str = "Paste results",
    show_day: Callable[[date], object] = lambda day: go_to(f"leaderboard/{day}"),
    show_game: Callable[[str], object] = go_to,
) -> None:
    """Results go on the leaderboard, whose date is then shown. A game goes to its own screen."""
    _Paste(Dialog(scope, "paste", title=title), games, show_day, show_game)


class _Paste:
    def __init__(
        self,
        dialog: Dialog,
        games: Games,
        show_day: Callable[[date], object],
        show_game: Callable[[str], object],
    ) -> None:
        self._dialog = dialog
        self._root = dialog.root
        self._app = games.app
        self._show_day = show_day
        self._show_game = show_game
        importer = games.plug("stacked").importer()
        assert importer
        self._importer = importer
        self._work = dialog.scope.child()
        dialog.on_submit(self._take)
        dialog.scope.actions(
            self._root, clipboard=lambda: dialog.scope.spawn(self._fill(read_clipboard()))
        )

    async def _fill(self, reading: Coroutine[object, object, str | None]) -> None:
        if text := await reading:
            self._root.part("text").set_value(text)
            self._take()
        else:
            self._root.fill(
                reason="", report="Nothing came from the clipboard. Paste into the box."
            )
            self._root.part("text").focus()

    def _take(self) -> None:
        self._work.close()
        self._work = self._dialog.scope.child()
        self._root.fill(reason="", report="").part("game").show(False)
        bar = self._root.part("progress")
        self._work.work(
            self._importer.take(self._root.part("text").value),
            self._taken,
            lambda done: bar.show().set_value(done),
        )

    def _taken(self, imported: Imported) -> None:
        self._root.part("progress").show(False)
        today = self._app.clock.today()
        report = results_report(imported.results, Roster(self._app.store), today)
        games = imported.games
        if imported.refused or (games and (report or len(games) > 1)):
            self._root.fill(reason=refusals_report(imported), report=report)
            if games:
                link = self._root.part("game").set_attribute("href", f"#/{game_route(games[-1])}")
                link.set_text("Open the last game in it" if games[1:] else "Open the game in it")
                link.show()
            self._root.part("game" if games else "reason").scroll_into_view()
            return
        self._dialog.close()
        if games:
            self._show_game(game_route(games[0]))
        else:
            self._show_day(min(today, max(scored.result.day for scored in imported.results)))
            toast(report, seconds=6)
