"""A past date's Duel, played as practice."""

from datetime import date

from ui.browser.location import go_to
from ui.daily.model.entries import date_named
from ui.language import long_date, short_date, tr, translatable
from ui.shell.games import Visit
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.stacked.duel.duel_play import DuelPlay
from ui.stacked.duel.tutorial_screen import TutorialScreen
from ui.stacked.model.daily import duel_daily
from ui.stacked.model.duel.test_games import PastDuel, can_practise, draft_key
from ui.stacked.model.play_area.play_state import Message
from ui.stacked.model.words import untagged
from ui.stacked.play_area.hints import Hints


def practice_screen(visit: Visit) -> Screen:
    """`#/practice/DATE` is that date's Duel, and `#/practice` is the one-minute practice."""
    is_date = untagged(visit.argument)[1][:1].isdigit()
    return PastDateScreen(visit) if is_date else TutorialScreen(visit)


class PastDateScreen(Screen):
    template = "past-date-screen"
    title = translatable("Practice")
    section = "play"

    def open(self) -> None:
        language, named = untagged(self.argument)
        self._daily, day = duel_daily(self.app, language), date_named(named)
        if day is None or not can_practise(self._daily, day):
            self._turn_away(day)
            return
        self._day, stored_game = day, PastDuel(self._daily, day)
        self._duel = DuelPlay(self.visit, self.root, stored_game)
        self._hints = Hints(self.visit, self.root, self._duel.area, stored_game)

    def update(self) -> None:
        self._duel.update(draft_key(self.app.store, self._duel.stored_game.key))
        self._hints.update()

    def draw(self) -> None:
        opening = Message(
            tr("The Duel of {date}, for practice: no streak, no table.", date=long_date(self._day))
        )
        prompt = self._hints.message or (None if self._duel.game.turns else opening)
        self._duel.draw(prompt, self._hints.marks)

    def draw_surroundings(self) -> None:
        day, root = self._day, self.root
        self._hints.draw()
        self._duel.draw_surroundings()
        root.fill(subtitle=f"{short_date(day)} {day.year}")
        root.part("calendar").set_attribute("href", f"#/stats/{self._daily.slug}/calendar")
        root.part("table").set_attribute("href", f"#/{self._daily.table_route(day)}")

    def _turn_away(self, day: date | None) -> None:
        today, route = self.app.clock.today(), "stats"
        if day is None:
            toast(tr("That is not a date. Pick one from the calendar."))
        elif day == today:
            route = self._daily.play_route
        elif day > today:
            toast(tr("The Duel of {date} is still to come.", date=long_date(day)))
        else:
            toast(tr("You played on {date}. Try any move again from here.", date=long_date(day)))
            route = f"review/{self._daily.key(day).name}"
        go_to(route, replace=True)
