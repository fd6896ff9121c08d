"""Today's Cascade. Once it is over, the same screen is the day's page."""

from engine.records import Refusal
from engine.tile_stack.cascade.tries import Finish
from engine.tile_stack.moves import Place
from ui.browser.dom import Element, clone, page
from ui.daily.screens.day_page import DayPage
from ui.language import number, tr_as, translatable
from ui.shell import first_paint
from ui.shell.drawing import Rows
from ui.shell.screen import Screen
from ui.storage.keys import Flag
from ui.tile_stack.cascade.lines_dialog import show_best_line
from ui.tile_stack.cascade.try_area import Scores, TryArea
from ui.tile_stack.game import DAILY_CASCADE
from ui.tile_stack.model.cascade import phrases
from ui.tile_stack.model.cascade.daily import CASCADE_HELP_SHOWN, cascade_daily


class DailyScreen(Screen):
    template = "cascade-screen"
    title = translatable("Daily Cascade")
    section = "today"
    help = "cascade-help"

    def open(self) -> None:
        self._daily = cascade_daily(self.app)
        self._stored = self._daily.game_on(self.app.clock.today())
        self._is_learning = self._daily.is_learning(self._stored.day)
        self._area = TryArea(self.visit, self.root, self._play)
        self._scores = Scores(self.root)
        self._page = DayPage(self.visit, self.root, DAILY_CASCADE)
        self._rows = [Rows(each, _try_row) for each in self.root.all(".cascade-tries")]
        self._first_paint = first_paint.Keeper(self.scope, self._keep_first_paint)
        self.scope.actions(
            self.root,
            finish=lambda: self._play(Finish()),
            best_line=lambda: show_best_line(self.scope, self.app, self._stored.game),
        )
        self._welcome_a_newcomer()

    def update(self) -> None:
        if (today := self.app.clock.today()) != self._stored.day:
            self._stored = self._daily.game_on(today)
        self._stored.refresh()
        game = self._stored.game
        self._area.update(game.best_try if game.is_over else game.current, game.tries, game.is_over)
        self._page.update(today, self._area.shows_result)

    def draw(self) -> None:
        game, area, root = self._stored.game, self._area, self.root
        is_idle = not area.hand.slots and not area.hand.is_elevated
        can_finish = is_idle and bool(game.completed) and not game.is_over
        if can_finish and not game.current.turns:
            area.draw(phrases.between_tries(game))
        else:
            area.draw(phrases.prompt(area.hand, self._is_learning))
        root.control("finish").show(can_finish)
        root.set_data(untouched=is_idle and not game.tries, learning=self._is_learning)

    def draw_surroundings(self) -> None:
        game, area, root = self._stored.game, self._area, self.root
        root.fill(difficulty=phrases.difficulty(game.day))
        root.part("unscored").set_attribute("href", f"#/{self._daily.practice_route(game.day)}")
        rows = phrases.try_rows(game, area.owed)
        for each in self._rows:
            each.draw(rows)
        self._page.draw()
        self._scores.draw(game.puzzle, max(row.score or 0 for row in rows), area.shows_result)
        self._first_paint.soon()

    def _play(self, move: Place | Finish) -> Refusal | None:
        refusal = self._stored.move(move)
        self.update()
        self.redraw()
        return refusal

    def _welcome_a_newcomer(self) -> None:
        if self._daily.needs_help() and not page().first("dialog[open]"):
            self.app.store.set(CASCADE_HELP_SHOWN, Flag())
            self.scope.after_paint(page().find(f"#{self.help}").open_dialog)

    def _keep_first_paint(self) -> None:
        if not self._daily.was_practised(day := self._stored.day):
            first_paint.keep(self.app.store, "elsewhere", "cascade", day, self.root)


def _try_row(row: phrases.TryRow) -> Element:
    score = "" if row.score is None else number(row.score)
    element = clone("cascade-try").fill(
        name=tr_as("an attempt", "Try {number}", number=row.number), score=score
    )
    return element.set_data(squares=row.squares).set_aria(current=row.is_marked or None)
