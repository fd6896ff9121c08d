"""Where every shared link lands. A result is shown here, and a game goes on to its own screen."""

from engine.codes.envelope import read_code
from engine.errors import InputError
from ui.app.phrases import counted, long_date, short_date
from ui.browser.dom import clone
from ui.browser.location import go_to, link_to
from ui.league.importing import Fate, Imported, Importer, Scored
from ui.league.leaderboard import Leaderboard
from ui.league.reports import refusals_report, results_report
from ui.shell import share
from ui.shell.paste import ask_for_paste
from ui.stacked.screen import StackedScreen


class OpenScreen(StackedScreen):
    template = "open-screen"
    title = "Shared with you"

    def open(self) -> None:
        app = self.app
        self._results: tuple[Scored, ...] = ()
        self._board = Leaderboard(app, app.ledger)
        self.scope.actions(
            self.root, paste=lambda: ask_for_paste(self.scope, self.games, "Paste a link")
        )
        try:
            code = read_code(self.argument)
        except InputError as error:
            self._refuse(str(error))
            return
        if route := self.games.route_for(code):
            go_to(route, replace=True)
            return
        link = link_to(f"open/{code.text}")
        self.scope.actions(self.root, copy=lambda: share.copy(self.scope, link))
        importer = Importer(app.store, app.clock, app.words, self._board)
        self.scope.work(importer.take(code.text), self._taken)

    def new_day(self) -> None:
        if self._results:
            self._draw()

    def _taken(self, imported: Imported) -> None:
        if imported.refused:
            self._refuse(refusals_report(imported))
        else:
            self._results = tuple(sorted(imported.results, key=lambda scored: -scored.score))
            self._draw()

    def _refuse(self, reason: str) -> None:
        self.root.replace_children(clone("open-refused").fill(reason=reason))

    def _draw(self) -> None:
        top, today = self._results[0], self.app.clock.today()
        day, is_done = top.result.day, self._board.is_over(today)
        view = clone("open-result").fill(
            date=f"Daily Duel · {long_date(day)}",
            name=self._name(top),
            verb="leads with" if self._results[1:] else "scored",
            pitch=self._pitch(top),
            report=results_report(self._results, self._board.roster, today),
        )
        view.part("score").set_aria(label=counted(top.score, "point"))
        view.part("score").append(*(clone("open-digit").fill(digit=d) for d in str(top.score)))
        view.part("others").show(len(self._results) > 1).append(
            *(
                clone("open-other").fill(name=self._name(scored), score=scored.score)
                for scored in self._results[1:]
            )
        )
        view.part("play").show(not is_done)
        view.part("table").set_attribute("href", f"#/leaderboard/{min(day, today)}")
        view.part("table").set_data(kind="primary" if is_done else "quiet")
        view.part("elsewhere").show(not self.app.ledger.entries())
        self.root.replace_children(view)

    def _name(self, scored: Scored) -> str:
        is_own = scored.fate is Fate.OWN
        return "You" if is_own else self._board.roster.get(scored.result.player).label

    def _pitch(self, top: Scored) -> str:
        day, today = top.result.day, self.app.clock.today()
        own = self.app.ledger.entries().get(day)
        if top.fate is Fate.OWN:
            return "This is what your friends see when they open your link."
        if day > today:
            return f"That is the Duel of {short_date(day)}, which has not reached you yet."
        if own and self._board.is_over(day):
            lead = own.score - top.score
            verdict = f"{abs(lead)} {'ahead' if lead > 0 else 'behind'}" if lead else "a tie"
            return f"You scored {own.score}: {verdict}."
        if day < today:
            return "That Duel has closed, and a new one is waiting: three moves, one try."
        return "That is the score to beat. You get the same board, the same tiles and three moves."
