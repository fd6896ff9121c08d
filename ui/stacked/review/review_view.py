"""Draws one move of a review: the board, the rack, and the plays to compare."""

from engine.stacked.board import Board, Play
from engine.stacked.coaching.review import Review, Suggestion
from engine.stacked.scoring import Score
from ui.app.phrases import ordinal
from ui.browser.dom import Element, clone
from ui.browser.gestures import Gestures
from ui.browser.scope import Scope
from ui.stacked.model.camera import Camera, Viewpoint
from ui.stacked.model.phrases import tile_name, turn_name
from ui.stacked.model.reviews import Step
from ui.stacked.table.board_view import BoardView
from ui.stacked.table.glossary import Glossary
from ui.stacked.table.lens import Lens
from ui.stacked.table.tile_view import tile_element
from ui.stacked.table.verdict_view import VerdictView


class ReviewView:
    def __init__(self, scope: Scope, root: Element, glossary: Glossary) -> None:
        self._root = root
        self._glossary = glossary
        self._view = BoardView(root)
        self._viewpoint = Viewpoint()
        self._lens = Lens(scope, root, self._viewpoint)
        self._verdict = VerdictView(root.part("verdict"))
        self._ghosts: Play = ()
        hold = self._lens.hold
        Gestures(scope, root, self._tap, lambda _, point: hold(point), lambda _: hold())

    def draw_step(self, step: Step, number: int, count: int) -> None:
        root, rack = self._root, step.turn.rack
        root.fill(count=f"Move {number + 1} of {count}")
        root.control("back").set_aria(disabled=number == 0)
        root.control("forward").set_aria(disabled=number == count - 1)
        tiles = (clone("review-tile").append(tile_element(tile)) for tile in rack)
        root.part("rack").replace_children(*tiles)
        root.part("rack").set_aria(label=f"Rack: {', '.join(map(tile_name, rack))}")

    def draw_plays(self, step: Step, player: str, review: Review | None, chosen: str) -> None:
        """Without a review yet, only the move that was made can be chosen."""
        turn = step.turn
        self._root.part("made").fill(name=player, word=turn_name(turn), points=turn.points)
        suggestions = {
            "everyday": review.best_everyday if review else None,
            "top": review.best if review else None,
        }
        for name, suggestion in suggestions.items():
            word = suggestion.score.words[0].text if suggestion else "None" if review else "…"
            button = self._root.part(name).enable(suggestion is not None)
            button.fill(word=word, points=suggestion.score.total if suggestion else "")
        for name in ("made", *suggestions):
            self._root.part(name).set_aria(pressed=name == chosen)
        self.note(_standing(step, review) if review else "Weighing every other play…")
        self.draw_play(step, suggestions.get(chosen))

    def draw_play(self, step: Step, instead: Suggestion | None = None) -> None:
        move = step.turn.move
        made = move if isinstance(move, tuple) else ()
        self.draw_board(step.board, instead.play if instead else made)
        self._itemise(instead.score if instead else step.turn.score, turn_name(step.turn))

    def draw_board(self, board: Board, ghosts: Play = ()) -> None:
        self._ghosts = ghosts
        self._view.draw(board, ghosts=ghosts)
        self._view.flag("peek")
        self._viewpoint.aim(Camera.fitted(board.size))
        self._lens.draw()

    def note(self, text: str, progress: float | None = None) -> None:
        if self._root.part("note").text != text:
            self._root.fill(note=text)
        self._root.part("progress").show(progress is not None).set_value(progress or 0)

    def _itemise(self, score: Score | None, otherwise: str) -> None:
        if score:
            self._verdict.itemise(score)
        else:
            self._verdict.say(f"{otherwise}.")

    def _tap(self, target: Element) -> None:
        if square := self._view.square_of(target):
            board = self._view.board.with_play(self._ghosts)
            self._view.flag("peek", [square] if board.under(square) else [])
            self._glossary.look_up_at(board, square, target)


def _standing(step: Step, review: Review) -> str:
    plays = f"{review.plays:,} legal play{'' if review.plays == 1 else 's'}"
    if review.rank is None:
        return f"This rack had {plays}."
    if review.rank == 1:
        return f"The top score of all {plays}!"
    everyday = review.best_everyday
    if everyday and step.turn.points >= everyday.score.total:
        return f"{ordinal(review.rank)} of {plays}. No everyday play beat it!"
    return f"Ranked {ordinal(review.rank)} of {plays}."
