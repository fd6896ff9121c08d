"""Draws a `PlayState`, changing only what differs from last time."""

from engine.stacked.board import Play, Square
from engine.stacked.scoring import Score
from ui.browser.dom import Element, Point
from ui.browser.scope import Scope
from ui.language import tr
from ui.shell.notices import announce
from ui.stacked.model.play_area.play_state import Cursor, PlayState, Preview
from ui.stacked.play_area.board_view import BoardView
from ui.stacked.play_area.camera_view import CameraView
from ui.stacked.play_area.rack_view import RackView
from ui.stacked.play_area.verdict_view import VerdictView


class PlayView:
    """`root` holds the `stage` and `hand` macros."""

    def __init__(self, scope: Scope, root: Element, state: PlayState) -> None:
        self.board = BoardView(root, scope.after_paint)
        self.rack = RackView(root.part("rack"))
        self.camera = CameraView(scope, root, state.viewpoint)
        self.glides: dict[int, Point] = {}
        """The rack slots whose tiles glide in at the next draw, and where each starts."""
        self._root, self._state = root, state
        self._verdict = VerdictView(root.part("verdict"))
        self._cursor: Cursor | None = None
        self._laid: Play | None = None
        self._hand: tuple[bool, bool, bool] | None = None

    def draw(self) -> None:
        self._draw_board()
        self.camera.draw()
        self.rack.draw(self._state.draft)
        self._draw_hand()
        while self.glides:
            self.rack.glide(*self.glides.popitem())

    def middle_of(self, square: Square) -> Point:
        return self.board.square(square).box().middle

    def ripple(self, earned: Score) -> None:
        squares = earned.words[0].squares
        for number, square in enumerate(squares):
            if tile := self.board.square(square).first("[data-tile]"):
                rise = 0.1 + 0.5 * number / len(squares)
                tile.animate(
                    900,
                    {"translate": "0 0"},
                    {"translate": "0 0", "offset": rise},
                    {"translate": "0 -18%", "offset": rise + 0.2},
                    {"translate": "0 0"},
                )

    def _draw_board(self) -> None:
        state, board, laid = self._state, self.board, self._state.draft.play
        board.draw(state.draft.board, laid, state.marks.ghosts)
        board.flag("last", state.last_move)
        board.flag("hint", state.marks.squares)
        board.flag("fault", state.faults)
        board.flag("peek", [state.peek] if state.peek else [])
        board.flag("word", state.legal_word)
        self._draw_cursor(state.cursor)
        was, self._laid = self._laid, laid
        for tile in set(laid).difference(laid if was is None else was):
            board.square(tile.square).find("[data-tile]").animate(180, {"scale": 1.3}, {"scale": 1})

    def _draw_cursor(self, cursor: Cursor | None) -> None:
        was, self._cursor = self._cursor, cursor
        if cursor == was:
            return
        way = "down" if cursor and cursor.is_down else "across"
        self.board.flag("cursor", [cursor.square] if cursor else [], way)
        if was:
            self.board.square(was.square).set_attribute("id", None)
        name = "square-{}-{}".format(*cursor.square) if cursor else None
        if cursor:
            self.board.square(cursor.square).set_attribute("id", name)
        self.board.element.set_aria(activedescendant=name)
        if was and cursor and was.is_down != cursor.is_down:
            announce(tr("Typing down") if cursor.is_down else tr("Typing across"))

    def _draw_hand(self) -> None:
        state = self._state
        if isinstance(verdict := state.verdict, Preview):
            self._verdict.itemise(*verdict)
        else:
            self._verdict.say(*verdict)
        hand = bool(state.legal_word), state.can_play, state.is_idle
        if hand != self._hand:
            self._hand = hand
            self._root.control("play").set_data(waiting=not state.legal_word)
            self._root.part("hand").set_data(trying=not state.can_play, idle=state.is_idle)
