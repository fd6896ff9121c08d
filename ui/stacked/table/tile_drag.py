"""One tile being dragged, from the rack or from the square where it was laid."""

from typing import TYPE_CHECKING

from engine.stacked.board import Square
from ui.browser.dom import Point, element_at
from ui.browser.mover import Mover
from ui.shell.lifted import Lifted
from ui.stacked.table.rack_view import REACH
from ui.stacked.table.tile_view import tile_element

if TYPE_CHECKING:
    from ui.stacked.table.table import Table


class TileDrag:
    """The draft is not touched until the drop, so a drag that is cut short changes nothing."""

    def __init__(self, table: "Table", slot: int, pointer_type: str) -> None:
        self._table = table
        self._slot = slot
        self._rack = table.rack.element.box()
        self._board = table.view.element.box()
        self._middles = [middle.x for middle in table.rack.middles()]
        self._over: tuple[Square | None, int | None] = (None, None)
        laid = table.draft.laid.get(slot)
        source = table.view.square(laid.square) if laid else table.rack.slots[slot]
        picture = tile_element(laid.tile if laid else table.draft.rack[slot]).set_data(tile=None)
        self._lifted = Lifted(picture, source, pointer_type)
        # One light moves over the board, so that no square is repainted.
        self._light = table.view.plane.part("landing")
        self._light_mover = Mover(self._light, "em")

    def move(self, point: Point) -> None:
        # Worked out from the camera: asking the browser would cost a hit test in every frame.
        middle, side = self._board.middle, self._board.width
        offset = (point.x - middle.x) / side, (point.y - middle.y) / side
        square = self._table.lens.camera.square_at(*offset)
        over = square, None if square else self._gap_under(point)
        self._lifted.move(point)
        if over != self._over:
            self._point_out(*over)

    def drop(self, point: Point) -> None:
        square = self._table.view.square_of(element_at(point))
        self.cancel()
        if square:
            self._table.put(self._slot, square, point)
        else:
            self._table.return_to_rack(self._slot, point, self._gap_under(point))

    def cancel(self) -> None:
        self._lifted.remove()
        self._point_out(None, None)
        self._light_mover.stop()

    def _gap_under(self, point: Point) -> int | None:
        left, top, width, height = self._rack
        is_level = top - REACH <= point.y <= top + height + REACH
        if is_level and left - 3 * REACH <= point.x <= left + width + 3 * REACH:
            return self._gap_at(point.x)
        return None

    def _gap_at(self, x: float) -> int:
        # Over the middle of a tile, the dragged one takes that tile's place whichever way it came.
        lean = (self._middles[-1] - self._middles[0]) / max(len(self._middles) - 1, 1) / 4
        return sum(
            x > middle + (lean if slot < self._slot else -lean)
            for slot, middle in enumerate(self._middles)
        )

    def _point_out(self, square: Square | None, gap: int | None) -> None:
        is_refused = bool(square and self._table.draft.refuse(self._slot, square))
        self._light.set_data(lit=square is not None, refused=is_refused)
        if square:
            self._light_mover.move(square[1], square[0])
        if gap != self._over[1]:
            self._table.rack.show_gap(gap)
        self._over = square, gap
