"""Today's Duel."""

from engine.stacked.game import Deal, Game
from engine.stacked.moves import Move
from engine.streaks import ONE_DAY
from ui.app.days.daily import DailySitting
from ui.browser.dom import clone
from ui.shell import resting
from ui.shell.daily.panel import DailyPanel, date_line
from ui.stacked.duel.duel_screen import DuelScreen
from ui.stacked.duel.duel_view import opening_line
from ui.stacked.duel.unplayed_view import draw_unplayed


class DailyScreen(DuelScreen):
    title = "Daily Duel"
    headline = "placing_headline"
    sitting: DailySitting[Deal, Game, Move]

    def open(self) -> None:
        self.sitting = self.app.daily.sit(self.app.clock.today())
        self._keeper = resting.Keeper(self.scope, self._keep_pictures)
        self.root.fill(top_trial="Test game — play now")
        self._panel = DailyPanel(self, self.games.plug("stacked"), self._draw_date)
        super().open()
        # The first picture is not kept waiting, so storage is at rest once the screen is.
        self.scope.later(0, self._keeper.now)

    def draw(self) -> None:
        super().draw()
        is_over = self.sitting.game.is_over
        self.root.part("top_trial").show(is_over)
        self.root.part("subtitle").show(not is_over)
        self._draw_date()

    def prompt(self) -> str:
        return opening_line(self.sitting.game, self._panel.line())

    def rest(self) -> None:
        self._keeper.soon()

    def move(self, move: Move) -> None:
        if self.app.clock.today() != self.sitting.day:
            self.new_day()
            return
        before = self.sitting.game
        super().move(move)
        if self.sitting.game is not before:
            self.scope.after_paint(self._moved)

    def _moved(self) -> None:
        self._panel.moved()
        if not self.sitting.game.is_over:
            self.table.prompt(self.prompt(), "good")

    def stored(self, key: str) -> None:
        self._panel.stored(key)
        super().stored(key)

    def new_day(self) -> None:
        if (today := self.app.clock.today()) != self.sitting.day:
            self.sitting = self.app.daily.sit(today)
            self._panel.new_day()
            self.draw()

    def _draw_date(self) -> None:
        self.root.fill(subtitle=date_line(self.app.daily, self.sitting.day))
        self.rest()

    def _keep_pictures(self) -> None:
        store, day = self.app.store, self.sitting.day
        resting.keep(store, "today", "daily", day, self.root)
        tomorrow = day + ONE_DAY
        if self.sitting.game.is_over or not resting.is_kept(store, "tomorrow", "daily", tomorrow):
            picture = clone(self.template)
            if draw_unplayed(picture, self.app, tomorrow):
                resting.keep(store, "tomorrow", "daily", tomorrow, picture)
            else:
                resting.forget(store, "tomorrow")
