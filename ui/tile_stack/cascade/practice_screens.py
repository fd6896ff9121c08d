"""The Cascade when it does not count: an unscored try at a date, and the one-minute practice."""

from datetime import date

from engine.records import Refusal
from engine.tile_stack.cascade.tries import Tries
from engine.tile_stack.moves import Place
from ui.browser.location import go_to, note_route
from ui.daily.model.entries import date_named
from ui.language import number, short_date, tr, translatable
from ui.shell.games import Visit
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.shell.unavailable import UnknownScreen
from ui.storage.keys import Flag
from ui.tile_stack.cascade.daily_screen import DailyScreen
from ui.tile_stack.cascade.lines_dialog import show_best_line
from ui.tile_stack.cascade.try_area import Scores, TryArea
from ui.tile_stack.model.cascade import phrases, tutorial
from ui.tile_stack.model.cascade.daily import CASCADE_HELP_SHOWN, Practice, cascade_daily
from ui.tile_stack.model.looks import Verdict


def cascade_screen(visit: Visit) -> Screen:
    """`#/cascade` is today's puzzle, and `#/cascade/DATE` an unscored try at that date's."""
    if not visit.argument:
        return DailyScreen(visit)
    day = date_named(visit.argument)
    return PracticeScreen(visit, day) if day else UnknownScreen(visit)


class PracticeScreen(Screen):
    template = "cascade-practice-screen"
    title = translatable("Cascade practice")
    section = "today"
    help = "cascade-help"

    def __init__(self, visit: Visit, day: date) -> None:
        super().__init__(visit)
        self._day = day
        self._daily = cascade_daily(self.app)

    def open(self) -> None:
        self._stored = Practice(self._daily, self._day)
        self._is_learning = self._daily.is_learning(self.app.clock.today())
        self._area = TryArea(self.visit, self.root, self._play)
        self._scores = Scores(self.root)
        self.scope.actions(self.root, again=self._start_again, best_line=self._show_best_line)

    def update(self) -> None:
        if not self._daily.can_try_unscored(self._day):
            if self._day > self.app.clock.today():
                toast(tr("That date has not come yet. Here is today’s Cascade."))
            go_to("cascade", replace=True)
        self._stored.refresh()
        game = self._stored.game
        self._area.update(game, [game], game.is_over)

    def draw(self) -> None:
        self._area.draw(phrases.prompt(self._area.hand, self._is_learning))

    def draw_surroundings(self) -> None:
        game, area = self._stored.game, self._area
        score = game.score - area.owed
        self.root.set_data(learning=self._is_learning)
        self.root.fill(subtitle=short_date(game.day), difficulty=phrases.difficulty(game.day))
        self.root.fill(total=number(score))
        self._scores.draw(game.puzzle, score, area.shows_result)

    def _play(self, place: Place) -> Refusal | None:
        refusal = self._stored.move(place)
        self.update()
        return refusal

    def _start_again(self) -> None:
        self.app.store.delete(self._stored.key)
        self._stored = Practice(self._daily, self._day)
        self.redraw()

    def _show_best_line(self) -> None:
        game = self._stored.game
        show_best_line(self.scope, self.app, Tries(game.day, game.puzzle, (game,)))


class TutorialScreen(Screen):
    """The address holds the number of turns made, so that a reload keeps the place."""

    template = "cascade-tutorial-screen"
    title = translatable("One-minute practice")
    section = "today"
    help = "cascade-help"

    def open(self) -> None:
        steps = {str(step): step for step in range(len(tutorial.POSITIONS))}
        self._step = steps.get(self.argument, 0)
        self._area = TryArea(self.visit, self.root, self._play)
        self.app.store.set(CASCADE_HELP_SHOWN, Flag())

    def update(self) -> None:
        game = tutorial.POSITIONS[self._step]
        self._area.update(game, [game], game.is_over)

    def draw(self) -> None:
        hand = self._area.hand
        self.root.fill(task=tr(tutorial.TASKS[self._step]))
        if hand.game.is_over:
            self._area.draw(Verdict())
            return
        pointer, preview = tutorial.pointer(hand), phrases.prompt(hand, is_learning=False)
        if preview.items:
            self._area.draw(preview._replace(news=pointer.words), pointer)
        else:
            self._area.draw(Verdict(pointer.words, preview.news), pointer)

    def _play(self, place: Place) -> Refusal | None:
        if place != tutorial.POSITIONS[self._step + 1].turns[-1].place:
            return tutorial.NOT_THE_STEP
        self._step += 1
        note_route(f"cascade/practice/{self._step}")
        self.update()
        return None
