"""Steps through a finished game, beside the best that its racks could have done."""

from collections.abc import Sequence
from datetime import date

from engine.stacked.coaching.review import Review, review_turn
from engine.stacked.game import Game
from ui.app.phrases import counted, long_date
from ui.browser.dom import clone
from ui.browser.events import Event
from ui.shell.games import Games
from ui.stacked.model.challenges import challenger
from ui.stacked.model.match_phrases import Narrator
from ui.stacked.model.reviews import Step, reviewable, steps_of
from ui.stacked.model.yardsticks import Yardstick, recall, work_out
from ui.stacked.review.review_view import ReviewView
from ui.stacked.screen import StackedScreen
from ui.stacked.table.glossary import Glossary


class ReviewScreen(StackedScreen):
    """A line is a way through the game: the player's "own", a "friend"'s, or a yardstick."""

    template = "review-screen"
    title = "Review"

    def __init__(self, games: Games, argument: str) -> None:
        super().__init__(games, argument)
        own = reviewable(self.app, argument)
        self._lines: dict[str, list[Game]] = {"own": own} if own else {}
        self._line, self._number, self._chosen = "own", 0, "made"
        self._reviews: dict[Step, Review] = {}
        self._search = self.scope.child()
        self._friend = ""
        if not own:
            self.root = clone("no-review")

    def open(self) -> None:
        if not self._lines:
            return
        self._game = game = self._lines["own"][-1]
        self._view = ReviewView(self.scope, self.root, Glossary(self.scope, self.app.words))
        self.root.fill(subtitle=_subtitle(game))
        self.root.part("done").set_attribute("href", f"#/{self._way_back()}")
        self.scope.actions(self.root, back=lambda: self._step(-1), forward=lambda: self._step(1))
        self.scope.on_click(self.root, "[data-play]", lambda tab: self._choose(tab.data("play")))
        self.scope.on_click(self.root, "[data-line]", lambda tab: self._follow(tab.data("line")))
        self.scope.on("document", "keydown", self._pressed)
        self._find_lines()
        self._draw()

    def _find_lines(self) -> None:
        deal, has_yardsticks = self._game.deal, self._game.is_duel and self._game.is_over
        self.root.set_data(lines=has_yardsticks)
        if friend := challenger(self.app, deal.seed) if deal.kind == "test" else None:
            self._friend, self._lines["friend"] = friend
        self.root.part("friend_line").show(friend is not None).fill(name=self._friend)
        if has_yardsticks:
            self._work_out("target")
            if best := recall(self.app, "best", deal):
                self._lines["best"] = best

    def _work_out(self, yardstick: Yardstick) -> None:
        def found(games: list[Game]) -> None:
            self._lines[yardstick] = games
            self._draw_tabs()
            if self._line == yardstick:
                self._draw()

        def progress(done: float) -> None:
            if self._line == yardstick:
                self._view.note("Searching all three moves, knowing the bag…", done)

        self.scope.work(work_out(self.app, yardstick, self._game.deal), found, progress)

    def _follow(self, line: str | None) -> None:
        tab = self.root.part("best_line")
        if line == "best" and line not in self._lines and tab.data("asked") is None:
            tab.set_data(asked=True)
            self._work_out("best")
        self._line, self._number, self._chosen = line or "own", 0, "made"
        self._draw()

    def _choose(self, play: str | None) -> None:
        self._chosen = play or "made"
        self._draw_plays()

    def _step(self, by: int) -> None:
        if 0 <= self._number + by < len(self._steps):
            self._number, self._chosen = self._number + by, "made"
            self._draw()

    def _pressed(self, event: Event) -> None:
        if event.key in ("ArrowLeft", "ArrowRight") and not event.is_shortcut:
            self._step(1 if event.key == "ArrowRight" else -1)

    @property
    def _steps(self) -> list[Step]:
        return steps_of(self._lines.get(self._line, []))

    def _draw(self) -> None:
        self._search.close()
        self._draw_tabs()
        self.root.set_data(searching=not self._steps, yardstick=self._line in ("target", "best"))
        if not self._steps:
            self._view.draw_board(self._lines["own"][0].board)
            self._view.note("Searching…", 0)
            return
        step = self._steps[self._number]
        self._view.draw_step(step, self._number, len(self._steps))
        if self._line in ("target", "best"):
            self._view.draw_play(step)
            self._view.note(self._about_yardstick())
            return
        self._draw_plays()
        if step not in self._reviews:
            self._search = self.scope.child()
            work = review_turn(step.board, step.turn, self.app.words)
            self._search.work(work, lambda review: self._reviewed(step, review))

    def _reviewed(self, step: Step, review: Review) -> None:
        self._reviews[step] = review
        self._draw_plays()

    def _draw_plays(self) -> None:
        step = self._steps[self._number]
        own = _names(self._game)[step.turn.seat]
        player = self._friend if self._line == "friend" else own
        self._view.draw_plays(step, player, self._reviews.get(step), self._chosen)

    def _draw_tabs(self) -> None:
        for line in ("own", "friend", "target", "best"):
            tab = self.root.part(f"{line}_line").set_aria(pressed=line == self._line)
            if line in self._lines:
                tab.fill(points=self._lines[line][-1].scores[0])

    def _about_yardstick(self) -> str:
        lead = self._game.scores[0] - self._lines[self._line][-1].scores[0]
        verdict = f" You beat it by {counted(lead, 'point')}!" if lead > 0 else ""
        verdict = verdict or (" You matched it!" if lead == 0 else "")
        if self._line == "target":
            return f"The target always takes the top play in everyday words.{verdict}"
        return f"The best Duel found by a search that knew the bag. There may be better.{verdict}"

    def _way_back(self) -> str:
        deal = self._game.deal
        if deal.kind == "daily":
            return "daily" if deal.seed == self.app.clock.today().isoformat() else "stats"
        return f"{deal.kind}/{deal.seed}"


def _subtitle(game: Game) -> str:
    if game.deal.kind == "daily":
        return long_date(date.fromisoformat(game.deal.seed))
    scores = (f"{name} {score}" for name, score in zip(_names(game), game.scores, strict=True))
    return "Test game" if game.is_duel else " · ".join(scores)


def _names(game: Game) -> Sequence[str]:
    return ("You",) if game.is_duel else Narrator(game.deal.players, None).names
