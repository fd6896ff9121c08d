"""Today's Duel."""

from collections.abc import Callable
from datetime import timedelta

from engine.stacked.moves import Move
from ui.app.phrases import counted, short_date
from ui.browser.dom import clone
from ui.league.ledger import KEY as LEDGER_KEY
from ui.shell import resting
from ui.shell.notices import toast
from ui.stacked.duel.duel_screen import DuelScreen
from ui.stacked.duel.duel_view import draw_countdown, draw_daily_figures, draw_date
from ui.stacked.duel.links import with_result_link
from ui.stacked.duel.unplayed_view import draw_unplayed
from ui.stacked.model.duels import DailyDuel


class DailyScreen(DuelScreen):
    title = "Daily Duel"
    sitting: DailyDuel

    def open(self) -> None:
        self.sitting = DailyDuel(self.app, self.app.clock.today())
        self._keeper = resting.Keeper(self.scope, self._keep_pictures)
        self.root.fill(top_trial="Test game — play now")
        self.scope.actions(self.root, paste=self._paste)
        self.scope.every(1, self._tick)
        super().open()
        # The first picture is not kept waiting, so storage is at rest once the screen is.
        self.scope.later(0, self._keeper.now)
        self.scope.later(0, self._name_the_leader)

    def draw(self) -> None:
        super().draw()
        game = self.sitting.game
        self.root.part("top_trial").show(game.is_over)
        self.root.part("subtitle").show(not game.is_over)
        self._draw_figures()

    def rest(self) -> None:
        self._keeper.soon()

    def with_link(self, verb: str, then: Callable[[str], object]) -> None:
        with_result_link(self.table.turn_scope, self.app, self.sitting.day, verb, then)

    def streak(self) -> int:
        return self.app.ledger.streak(self.sitting.day)

    def move(self, move: Move) -> None:
        if self.app.clock.today() == self.sitting.day:
            super().move(move)
        else:
            self.new_day()

    def stored(self, key: str) -> None:
        super().stored(key)
        if key in ("", LEDGER_KEY):
            self._draw_figures()

    def new_day(self) -> None:
        old, today = self.sitting, self.app.clock.today()
        if old.day == today:
            return
        was_playing = not old.game.is_over and (old.game.turns or self.table.draft.laid)
        self.sitting = DailyDuel(self.app, today)
        self.draw()
        if was_playing:
            points = counted(old.game.scores[0], "point")
            told = f"Midnight has passed: the Duel of {short_date(old.day)} is locked at {points}."
            self.table.prompt(f"{told} This is today’s.", "good")
            if self.sitting.game.is_over:
                toast(told, seconds=8)

    def _draw_figures(self) -> None:
        draw_date(self.root, self.app, self.sitting.day)
        if self.sitting.game.is_over:
            draw_daily_figures(self.root, self.app, self.sitting.day, self.sitting.game)
        self.rest()

    def _name_the_leader(self) -> None:
        if self.sitting.game.turns:
            return
        # Imported once the Duel is ready, to keep the leaderboard off the start-up path.
        from ui.league.leaderboard import Leaderboard

        board = Leaderboard(self.app, self.app.ledger)
        if leader := board.leading_friend(self.sitting.day):
            self.table.prompt(f"{leader[0]} has {leader[1]} today. You have 3 moves to beat it.")

    def _tick(self) -> None:
        if self.sitting.game.is_over:
            draw_countdown(self.root, self.app)

    def _paste(self) -> None:
        # Imported at the tap, to keep codes and the leaderboard off the start-up path.
        from ui.shell.paste import ask_for_paste

        ask_for_paste(self.scope, self.games)

    def _keep_pictures(self) -> None:
        store, day = self.app.store, self.sitting.day
        resting.keep(store, "today", "daily", day, self.root)
        tomorrow = day + timedelta(days=1)
        if self.sitting.game.is_over or not resting.is_kept(store, "tomorrow", "daily", tomorrow):
            picture = clone(self.template)
            if draw_unplayed(picture, self.app, tomorrow):
                resting.keep(store, "tomorrow", "daily", tomorrow, picture)
            else:
                resting.forget(store, "tomorrow")
