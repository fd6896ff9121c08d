"""One tile being dragged, from its well or from the slot where it was laid."""

from collections.abc import Callable

from engine.records import Refusal
from engine.tile_stack.board import Slot
from ui.browser.dom import Point, element_at
from ui.shell.lifted import Lifted
from ui.tile_stack.model.hand import Hand
from ui.tile_stack.table.board_view import BoardView


class TileDrag:
    """`outcome` gives the hand that a drop on a slot, or off the board, would leave."""

    def __init__(
        self,
        board: BoardView,
        lifted: Lifted,
        outcome: Callable[[Slot | None], Hand | Refusal],
        then: Callable[[Hand | Refusal], object],
    ) -> None:
        self._board, self._lifted, self._outcome, self._then = board, lifted, outcome, then
        self._over: Slot | None = None

    def move(self, point: Point) -> None:
        # Reading before writing spares the browser a second layout in each frame.
        over = self._board.slot_of(element_at(point))
        self._lifted.move(point)
        if over != self._over:
            self._point_out(over)

    def drop(self, point: Point) -> None:
        slot = self._board.slot_of(element_at(point))
        self.cancel()
        self._then(self._outcome(slot))

    def cancel(self) -> None:
        self._lifted.remove()
        self._point_out(None)

    def _point_out(self, slot: Slot | None) -> None:
        if self._over is not None:
            self._board.slots[self._over].set_data(landing=None)
        self._over = slot
        if slot is not None:
            is_refused = isinstance(self._outcome(slot), Refusal)
            self._board.slots[slot].set_data(landing="no" if is_refused else "yes")
