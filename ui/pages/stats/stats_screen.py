"""The player's figures, a chart of their scores, a calendar of their Duels, and the backup."""

from datetime import date

from ui.app.phrases import counted, long_date, short_date
from ui.browser.dom import Element, clone
from ui.browser.location import go_to
from ui.league.statistics import Statistics, month_after, month_days
from ui.pages.backup.backup_card import BackupCard
from ui.shell.screen import Screen


class StatsScreen(Screen):
    template = "stats-screen"
    title = "Statistics"

    def open(self) -> None:
        self._plug = self.games.plug(self.games.titles[0].name)
        self._month = month_after(self.app.clock.today(), 0)
        self.root.part("side").append(BackupCard(self.scope, self.games).root)
        self.scope.on_click(self.root, "[data-months]", self._turn_page)
        self.scope.on_click(self.root, "[data-day]", self._open_duel)
        self._draw()

    def stored(self, key: str) -> None:
        if key in ("", self._plug.daily().ledger.key):
            self._draw()

    def new_day(self) -> None:
        self._month = month_after(self.app.clock.today(), 0)
        self._draw()

    def _draw(self) -> None:
        entries, today = self._plug.daily().ledger.entries(), self.app.clock.today()
        self._entries = entries
        figures = Statistics.of(entries, today)
        self._first_month = month_after(min(today, min(entries, default=today)), 0)
        self.root.set_data(blank=not figures.played).fill(
            played=figures.played, streak=figures.streak, longest=figures.longest_streak
        )
        if day := figures.best_duel:
            best = self.root.part("best_duel").set_data(day=str(day))
            best.fill(value=entries[day].score, note=long_date(day))
        self.root.part("best_word").show(figures.best_word is not None)
        if day := figures.best_word:
            best = self.root.part("best_word").set_data(day=str(day))
            best.fill(
                value=entries[day].highlight, note=counted(entries[day].highlight_points, "point")
            )
        if figures.played:
            self._draw_chart(figures)
        self._draw_calendar()

    def _draw_chart(self, figures: Statistics) -> None:
        days = figures.latest
        scores = [self._entries[day].score for day in days]
        top = max(*scores, figures.average, 1)
        bars = []
        for day, score in zip(days, scores, strict=True):
            bar = clone("chart-bar").set_attribute("title", f"{short_date(day)}: {score}")
            bar.set_style("--share", f"{score / top:.3f}")
            bars.append(bar)
        bars[scores.index(max(scores))].set_data(top=max(scores))
        chart = self.root.part("chart").replace_children(*bars)
        chart.set_style("--average", f"{figures.average / top:.3f}")
        chart.set_aria(label=f"Scores, oldest first: {', '.join(map(str, scores))}")
        self.root.fill(
            chart_title=f"Last {len(days)} Duels" if days[1:] else "Your first Duel",
            chart_from=short_date(days[0]),
            chart_to=short_date(days[-1]) if days[1:] else "",
            average=figures.average,
        )

    def _draw_calendar(self) -> None:
        today = self.app.clock.today()
        self.root.fill(month=long_date(self._month).removeprefix("1 "))
        for button in self.root.all("[data-months]"):
            months = int(button.data("months") or 0)
            button.set_aria(disabled=self._page_after(months) == self._month)
            button.show(abs(months) == 1 or (today - self._first_month).days > 365)
        days = self.root.part("days").set_data(starts=self._month.isoweekday())
        days.replace_children(*(self._cell(day, today) for day in month_days(self._month)))

    def _cell(self, day: date, today: date) -> Element:
        entry = self._entries.get(day) if day <= today else None
        if entry is None and day != today:
            return clone("calendar-gap").set_text(day.day)
        cell = clone("calendar-duel").set_aria(current="date" if day == today else None)
        cell.fill(date=day.day, month=long_date(day).removeprefix(str(day.day)) + ",", score="Play")
        if entry:
            unit = " points" if entry.is_finished else " points, unfinished"
            cell.fill(score=entry.score, unit=unit)
        return cell.set_data(day=str(day), finished=entry is not None and entry.is_finished)

    def _page_after(self, months: int) -> date:
        wanted, last = month_after(self._month, months), month_after(self.app.clock.today(), 0)
        return max(self._first_month, min(wanted, last))

    def _turn_page(self, button: Element) -> None:
        self._month = self._page_after(int(button.data("months") or 0))
        self._draw_calendar()

    def _open_duel(self, button: Element) -> None:
        day = date.fromisoformat(button.data("day") or "")
        entry = self._entries.get(day)
        if day == self.app.clock.today() and not (entry and entry.is_finished):
            go_to(self._plug.daily().route)
        else:
            self._plug.show_own(self.scope, day)
