"""Today's Duel. Once it is over, the same screen is the day's page."""

from datetime import date

from engine.streaks import ONE_DAY
from ui.browser.dom import Element, clone
from ui.browser.location import go_to
from ui.daily.screens.day_page import DayPage, date_line
from ui.language import translatable
from ui.shell import first_paint
from ui.shell.screen import Screen
from ui.stacked.duel.duel_play import DuelPlay
from ui.stacked.duel.duel_view import DuelView
from ui.stacked.duel.language_choice import choose_language
from ui.stacked.game import DAILY_DUELS
from ui.stacked.model.daily import duel_daily
from ui.stacked.model.play_area.draft import DRAFTS, Draft
from ui.stacked.model.words import tagged, word_language, word_list
from ui.stacked.play_area.board_view import BoardView
from ui.stacked.play_area.rack_view import RackView


class DailyScreen(Screen):
    """`#/daily` is in the player's word language, and `#/daily/LANGUAGE` in that one."""

    template = "duel-screen"
    title = translatable("Daily Duel")
    section = "today"

    def open(self) -> None:
        if self.argument[:1].isdigit():
            go_to(f"practice/{tagged(word_language(self.app), self.argument)}", replace=True)
            return
        asked = self.argument.lower()
        self._language = asked if asked in DAILY_DUELS else word_language(self.app)
        self._daily = duel_daily(self.app, self._language)
        self._page = DayPage(self.visit, self.root, DAILY_DUELS[self._language])
        self._day = self.app.clock.today()
        self._duel = DuelPlay(self.visit, self.root, self._daily.game_on(self._day))
        self.scope.actions(self.root, languages=lambda: choose_language(self.visit, self._language))
        self._first_paint = first_paint.Keeper(self.scope, self._prepare_next_start)

    def update(self) -> None:
        if (today := self.app.clock.today()) != self._day:
            self._day, self._duel.stored_game = today, self._daily.game_on(today)
        self._duel.update(DRAFTS.at(tagged(self._language, "daily")))
        self._page.update(today, self._duel.shows_result)

    def draw(self) -> None:
        self._duel.draw()

    def draw_surroundings(self) -> None:
        self._duel.draw_surroundings()
        self._page.draw()
        self.root.fill(language=self._language)
        self._first_paint.soon()

    def _prepare_next_start(self) -> None:
        store, tomorrow = self.app.store, self._day + ONE_DAY
        if self._daily.was_practised(self._day) or not self._daily.is_own:
            return
        self._daily.deal_ahead(self._day)
        first_paint.keep(store, "today", "daily", self._day, self.root)
        if store.has(self._daily.key(tomorrow)) or self._daily.was_practised(tomorrow):
            first_paint.forget(store, "tomorrow")
        elif self._duel.game.is_over or not first_paint.is_kept(
            store, "tomorrow", "daily", tomorrow
        ):
            first_paint.keep(store, "tomorrow", "daily", tomorrow, self._unplayed(tomorrow))

    def _unplayed(self, day: date) -> Element:
        """That date's Duel as it will open, drawn off the screen."""
        root, game = clone(self.template), self._daily.game_on(day).game
        DuelView(root.fill(subtitle=date_line(self._daily, day))).draw(game, None, False)
        root.fill(language=self._language)
        BoardView(root).draw(game.board)
        RackView(root.part("rack")).draw(
            Draft.resume(game, 0, None, word_list(self.app, self._language))
        )
        return root
