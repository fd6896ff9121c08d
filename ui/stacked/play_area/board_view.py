"""Draws a board, changing only the squares that differ from last time."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import NamedTuple

from engine.stacked.board import EMPTY, FULL_SIZE, MIDDLE, START_SIZE, Board, Play, Square
from ui.browser.dom import Element
from ui.stacked.model.phrases import square_label
from ui.stacked.play_area.tile_view import Glaze, tile_element

Later = Callable[[Callable[[], object]], object]


DENSE_SIZE = 13
"""From this size on, the squares are so small that their lettering is enlarged."""


class Look(NamedTuple):
    """What an occupied square shows."""

    tile: str
    glaze: Glaze
    under: str | None


class BoardView:
    """`root` holds the markup of the `board` macro.

    `later` may put off uncovering a new ring, and naming its squares for screen readers.
    """

    def __init__(self, root: Element, later: Later = lambda work: work()) -> None:
        self._later = later
        self.element = root.part("board")
        self.plane = root.part("plane")
        self.board = Board()
        self._veil = root.part("veil")
        self._is_picture = self.element.data("board") is None
        self._squares = self.plane.all(".square")
        self._looks: dict[Square, Look] = {}
        self._flags: dict[str, dict[Square, str | bool]] = {}
        self._size = self._uncovered_size = 0

    def draw(self, board: Board, laid: Play = (), ghosts: Play = ()) -> None:
        """`laid` tiles are down but not played. `ghosts` show a play that could be made."""
        self.board = board
        if board.size != self._size:
            self._resize(board.size)
        looks = _played(board) | _loose(board, ghosts, "ghost") | _loose(board, laid, "held")
        for square in {square for square, _ in self._looks.items() ^ looks.items()}:
            look = looks.get(square)
            tiles = [tile_element(look[0], board.tiles, *look[1:])] if look else []
            self._label(self.square(square).replace_children(*tiles), square, look)
        self._looks = looks

    def flag(self, name: str, squares: Iterable[Square] = (), value: str | bool = True) -> None:
        """Set `data-NAME` on just these squares. board.css lists the names."""
        old, new = self._flags.get(name, {}), dict.fromkeys(squares, value)
        for square in old.keys() | new.keys():
            if old.get(square) != new.get(square):
                self.square(square).set_data(**{name: new.get(square)})
        self._flags[name] = new

    def square(self, square: Square) -> Element:
        row, col = square
        return self._squares[row * FULL_SIZE + col]

    def square_of(self, element: Element | None) -> Square | None:
        """The open square that this element is, or is in."""
        cell = element.closest("[data-square]") if element else None
        if cell is None:
            return None
        row, col = (cell.data("square") or "").split(",")
        return int(row), int(col)

    def _resize(self, size: int) -> None:
        was, self._size = self._size, size
        if self._is_picture:
            self._scale_to(size)
            return
        for ring in _rings_between(was, size):
            for row, col in _ring(ring):
                name = ring <= size // 2 and f"{row},{col}"
                self.square((row, col)).set_attribute("data-square", name)
        if was:
            self._later(self._uncover_rings)
        else:
            self._uncover_rings()

    def _scale_to(self, size: int) -> None:
        """Only the plane's and the veil's transforms change, so no square is laid out again."""
        self.plane.set_data(size=size, dense=size >= DENSE_SIZE)

    def _uncover_rings(self) -> None:
        was, self._uncovered_size = self._uncovered_size, self._size
        self._scale_to(self._size)
        if 0 < was < self._size:
            self._veil.animate(900, {"scale": was / self._size}, {"scale": 1})
        for ring in _rings_between(was, self._size):
            is_open = ring <= self._size // 2
            for square in _ring(ring):
                cell = self.square(square).set_attribute("role", is_open and "gridcell")
                self._label(cell, square, self._looks.get(square))
                if self.board.bonus(square) != EMPTY:
                    cell.set_aria(hidden=not is_open or None)
            for row in (MIDDLE - ring, MIDDLE + ring) if ring > START_SIZE // 2 else ():
                line = self.plane.find(f":scope > :nth-child({row + 1})")
                line.set_aria(hidden=not is_open or None)

    def _label(self, cell: Element, square: Square, look: Look | None) -> None:
        if self._is_picture or not self.board.is_open(square):
            cell.set_aria(label=None)
        else:
            cell.set_aria(label=square_label(self.board, square, *(look or ())))


def _rings_between(size: int, other: int) -> range:
    """The rings that only the larger of two boards has. Ring 0 is the star."""
    return range(*sorted((each + 1) // 2 for each in (size, other)))


def _ring(ring: int) -> list[Square]:
    """The squares that are this many steps from the star."""
    span = range(MIDDLE - ring, MIDDLE + ring + 1)
    ends = MIDDLE - ring, MIDDLE + ring
    return [(row, col) for row in span for col in (span if row in ends else ends)]


@lru_cache(maxsize=1)
def _played(board: Board) -> dict[Square, Look]:
    buried = {(row, col): tile for row, col, tile in board.buried}
    return {
        (row, col): Look(tile, "set", buried.get((row, col)))
        for row, line in enumerate(board.rows)
        for col, tile in enumerate(line)
        if tile != EMPTY
    }


def _loose(board: Board, play: Play, glaze: Glaze) -> dict[Square, Look]:
    return {(row, col): Look(tile, glaze, board.top((row, col))) for row, col, tile in play}
