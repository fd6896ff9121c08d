"""Playing by keyboard: a cursor on the board, and letters typed at it."""

from typing import TYPE_CHECKING

from engine.stacked.board import Square
from engine.stacked.judging import STAR
from engine.stacked.scoring import ACROSS, DOWN
from engine.stacked.tiles import ALPHABET
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.shell.notices import announce

if TYPE_CHECKING:
    from ui.stacked.table.table import Table

_ARROWS = {"ArrowLeft": (0, -1), "ArrowRight": ACROSS, "ArrowUp": (-1, 0), "ArrowDown": DOWN}


class Typist:
    def __init__(self, scope: Scope, table: "Table") -> None:
        self._table = table
        self._cursor: Square | None = None
        self._step = ACROSS
        self._has_run_out = False
        scope.on("document", "keydown", self._pressed)
        scope.on(table.view.element, "focus", lambda _: self._focused())

    def point_at(self, square: Square) -> None:
        """Pointing at the cursor's own square turns it."""
        if square == self._cursor:
            self._step = DOWN if self._step == ACROSS else ACROSS
            announce("Typing across" if self._step == ACROSS else "Typing down")
        self._place(square)

    def put_away(self) -> None:
        self._place(None)

    def _focused(self) -> None:
        if self._cursor is None and self._table.view.element.matches(":focus-visible"):
            self._place(STAR)

    def _pressed(self, event: Event) -> None:
        key, target = event.key, event.target
        if event.is_shortcut or target.closest("dialog, input, textarea"):
            return
        is_on_control = target.closest("button, a") is not None
        slot = self._table.rack.slot_of(target)
        if slot is not None and key in ("ArrowLeft", "ArrowRight"):
            self._along_rack(slot, _ARROWS[key][1], carry=event.has_shift)
        elif key in _ARROWS and (self._cursor or target == self._table.view.element):
            self._walk(_ARROWS[key])
        elif key.upper() in set(ALPHABET):
            self._type(key.upper())
        elif key == "Backspace":
            self._erase()
        elif key == "Escape":
            self._table.clear()
        elif key in ("Enter", " ") and not is_on_control:
            self._enter(key)
        else:
            return
        event.prevent_default()

    def _enter(self, key: str) -> None:
        draft = self._table.draft
        if key == "Enter" and draft.laid and draft.selected is None:
            self._table.play()
        elif self._cursor and key == " " and draft.selected is None:
            self.point_at(self._cursor)
        elif self._cursor:
            self._table.tap_square(self._cursor)

    def _type(self, letter: str) -> None:
        table, square = self._table, self._cursor
        if not table.draft.rack:
            return
        if square is None or self._has_run_out:
            table.say("That is the edge." if square else "Click a square first, then type.")
            return
        if (table.draft.board.top(square) or "").upper() != letter:
            if (old := table.draft.slot_on(square)) is not None:
                table.return_to_rack(old)
            slot = table.draft.slot_for(letter)
            if slot is None:
                table.say(f"There is no {letter} in your rack.", "bad")
                return
            if not table.lay(slot, square, letter):
                return
        self._walk(self._step)
        self._has_run_out = self._cursor == square

    def _erase(self) -> None:
        if laid := self._table.draft.laid:
            slot, placement = next(reversed(laid.items()))
            self._table.return_to_rack(slot)
            self._place(placement.square)

    def _along_rack(self, slot: int, step: int, carry: bool) -> None:
        slots = self._table.rack.slots
        if 0 <= slot + step < len(slots):
            if carry:
                self._table.return_to_rack(slot, gap=slot + step + (step > 0))
            slots[slot + step].focus()

    def _walk(self, step: tuple[int, int]) -> None:
        if self._cursor is None:
            self._place(STAR)
            return
        square = self._cursor[0] + step[0], self._cursor[1] + step[1]
        self._place(square if self._table.view.board.is_open(square) else self._cursor)

    def _place(self, square: Square | None) -> None:
        view, lens = self._table.view, self._table.lens
        if self._cursor is None and square is None:
            return
        if self._cursor:
            view.square(self._cursor).set_attribute("id", None)
        self._cursor, self._has_run_out = square, False
        view.flag("cursor", [square] if square else [], "down" if self._step == DOWN else "across")
        name = f"square-{square[0]}-{square[1]}" if square else None
        if square:
            view.square(square).set_attribute("id", name)
            view.element.focus()
            lens.aim(lens.camera.including(square))
        view.element.set_aria(activedescendant=name)
