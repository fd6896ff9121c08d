"""The Me tab: one daily game's figures, chart and calendar, and each game's record of matches."""

from datetime import date
from functools import partial
from typing import Any

from engine.names import isolated
from ui.browser.dom import Element, clone
from ui.browser.location import go_to
from ui.daily.model.daily import Daily
from ui.daily.model.entries import Figure
from ui.daily.model.statistics import Statistics
from ui.daily.screens.calendar import Calendar
from ui.errors import in_words
from ui.language import long_date, number, short_date, tr, translatable, with_language
from ui.saved_games.model.match_stats import GameStats
from ui.settings.model.profile import read_profile
from ui.shell.drawing import Rows
from ui.shell.games import DailyPuzzle, GameDefinition, Visit, all_dailies, dailies_in_use
from ui.shell.loading import (
    NoWordsError,
    download,
    download_dailies,
    is_downloaded,
    is_ready,
    run_if_possible,
)
from ui.shell.notices import toast
from ui.shell.screen import Screen


class StatsScreen(Screen):
    """`#/stats/SLUG` shows the daily game with that slug, and `#/stats` the first.

    `#/stats/SLUG/calendar` opens at its calendar.
    """

    template = "stats-screen"
    title = translatable("Statistics")
    section = "me"

    def __init__(self, visit: Visit) -> None:
        super().__init__(visit)
        asked, _, self._place = self.argument.lower().partition("/")
        self._puzzles = [
            (game, puzzle)
            for game, puzzle in dailies_in_use(self.games, self.app)
            if puzzle.language == game.word_language(self.app)
            or self.app.store.has_any(puzzle.records)
        ]
        named = (pair for pair in all_dailies(self.games) if pair[1].slug == asked)
        self._game, self._puzzle = next(named, self._puzzles[0])
        self._calendar = Calendar(self.scope, self.root.part("calendar"), self.redraw)
        self._bests = Rows(self.root.part("bests"), _best)
        self._bars = Rows(self.root.part("chart"), _bar)
        self._match_cards = Rows(self.root.part("matches"), _match_card)
        self._matches: dict[str, GameStats] = {}
        self._counting = self.scope.child()

    def open(self) -> None:
        for _, puzzle in self._puzzles:
            name = tr(puzzle.name)
            if sum(each.route == puzzle.route for _, each in self._puzzles) > 1:
                name = with_language(name, puzzle.language)
            tab = clone("stats-tab").set_text(name)
            tab.set_attribute("href", f"#/stats/{puzzle.slug}")
            self.root.part("tabs").append(
                tab.set_aria(current="page" if puzzle is self._puzzle else None)
            )
        self.scope.on_click(self.root, "[data-played]", self._open_day)
        self.scope.spawn(self._fetch_games())

    def update(self) -> None:
        # Matches lie below the fold, so they are counted in the background after each draw.
        self._counting.close()
        self._counting = counting = self.scope.child()
        counting.after_paint(self._count_matches)

    def draw(self) -> None:
        self.root.fill(heading=read_profile(self.app.store).name or tr(self.title))
        counted = (self._matches.get(game.name) for game in self.games)
        self._match_cards.draw([matches for matches in counted if matches and matches.figures])
        if not is_downloaded(self._game):
            return
        daily = self._puzzle.model(self.app)
        self.root.set_data(loaded=True)
        self._draw_figures(daily)
        self._calendar.draw(daily)
        if self._place == "calendar":
            self._place = ""
            self.root.part("calendar").scroll_into_view()

    def _draw_figures(self, daily: Daily[Any, Any, Any]) -> None:
        root, today = self.root, self.app.clock.today()
        entries = {day: entry for day, entry in daily.ledger.entries().items() if day <= today}
        figures = Statistics.of(entries, today)
        root.set_data(blank=not figures.played)
        root.fill(played=number(figures.played), streak=daily.ledger.streak(today))
        root.fill(longest=daily.ledger.longest_streak(today))
        root.part("play").set_attribute("href", f"#/{daily.play_route}")
        if figures.best is None:
            return
        score, day = number(entries[figures.best].score), figures.best
        self._bests.draw(
            [Figure(tr("Best score"), score, long_date(day), day), *daily.highlights(entries)]
        )
        self._draw_chart({day: entries[day].score for day in figures.latest}, figures.average)

    def _draw_chart(self, scores: dict[date, int], average: int) -> None:
        days, top = list(scores), max(*scores.values(), average, 1)
        best = max(days, key=scores.__getitem__)
        self._bars.draw([(day, score, score / top, day == best) for day, score in scores.items()])
        chart = self.root.part("chart")
        chart.set_style("--average", f"{average / top:.3f}")
        chart.set_aria(
            label=tr("Scores, oldest first: {scores}", scores=", ".join(map(str, scores.values())))
        )
        self.root.fill(
            chart_title=tr("Last {count} games", count=len(days))
            if days[1:]
            else tr("Your first game"),
            chart_from=short_date(days[0]),
            chart_to=short_date(days[-1]) if days[1:] else "",
            average=number(average),
        )

    async def _fetch_games(self) -> None:
        """A game is downloaded only if its tab is open, or the player has saves of it."""
        for game in self.games:
            if game is self._game or any(map(self.app.store.has_any, game.saves)):
                if await download(game):
                    self.redraw()
                elif game is self._game:
                    go_to(self._puzzle.route, replace=True)
                    return
        await run_if_possible(self._puzzle.model(self.app).ledger.catch_up)

    def _count_matches(self) -> None:
        for game in filter(is_downloaded, self.games):
            self._counting.spawn(self._count(game))

    async def _count(self, game: GameDefinition) -> None:
        matches = await run_if_possible(partial(game.statistics, self.app))
        if matches and matches != self._matches.get(game.name):
            self._matches[game.name] = matches
            self.redraw()

    def _open_day(self, button: Element) -> None:
        day = date.fromisoformat(button.data("played") or "")
        language = button.data("language") or self._puzzle.language
        puzzle = next(each for each in self._game.dailies if each.language == language)
        daily = puzzle.model(self.app)
        if daily.is_over(day):
            self.scope.spawn(self._show_own(puzzle, day))
        else:
            go_to(daily.play_route)

    async def _show_own(self, puzzle: DailyPuzzle, day: date) -> None:
        await download_dailies([(self._game, puzzle)])
        if is_ready(self._game, puzzle):
            puzzle.show_own(self.scope, self.app, day)
        else:
            toast(in_words(NoWordsError()), 6)


def _best(figure: Figure) -> Element:
    best = clone("stats-best").fill(name=figure.name, value=figure.value, note=figure.note)
    return best.set_data(played=str(figure.day) if figure.day else None).enable(bool(figure.day))


def _bar(bar: tuple[date, int, float, bool]) -> Element:
    day, score, share, is_best = bar
    element = clone("chart-bar").set_attribute("title", f"{short_date(day)}: {number(score)}")
    element.set_style("--share", f"{share:.3f}")
    return element.set_data(top=number(score) if is_best else None)


def _match_card(matches: GameStats) -> Element:
    card = clone("stats-matches").fill(title=matches.title)
    card.part("tallies").append(*map(_figure, matches.figures))
    rivals = (
        each._replace(name=tr("Against {name}", name=isolated(each.name)))
        for each in matches.rivals
    )
    card.part("rivals").append(*map(_figure, rivals))
    return card


def _figure(figure: Figure) -> Element:
    return clone("stats-figure").fill(name=figure.name, value=figure.value)
