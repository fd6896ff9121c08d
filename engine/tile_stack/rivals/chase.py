"""How near a board is to a blueprint."""

from engine.tile_stack.board import Board, Layout, Slot
from engine.tile_stack.shapes import Site, sites

_SITES_WATCHED = 10
_FAR = 99
_DECAY = 0.72
"""What a blueprint is still worth for each further tile that it needs."""
_FOCUS = 4
"""The power to which sites are raised when added up, so that the nearest counts most."""
_WEIGHTS = tuple(_DECAY ** (_FOCUS * distance) for distance in range(_FAR + 1))


class Chase:
    """Rates the boards that can follow one board, for one shape."""

    def __init__(self, board: Board, shape: str, layout: Layout) -> None:
        heights = tuple(map(len, board))
        self._sites = sites(shape, layout)
        self._near = sorted(self._sites, key=lambda site: _distance(heights, site))[:_SITES_WATCHED]
        self._known: dict[tuple[int, ...], float] = {}
        self.wants_support: set[Slot] = {
            slot for site in self._near[:3] for slot, height in site if height - heights[slot] >= 2
        }

    def nearness(self, board: Board, has_cleared: bool) -> float:
        """1 if the shape stands, and otherwise less. Only a clear can bring a far site near."""
        heights = tuple(map(len, board))
        if heights not in self._known:
            candidates = self._sites if has_cleared else self._near
            distances = [_distance(heights, site) for site in candidates]
            nearness = sum(map(_WEIGHTS.__getitem__, distances)) ** (1 / _FOCUS)
            self._known[heights] = 1.0 if 0 in distances else min(nearness, 0.9)
        return self._known[heights]


def _distance(heights: tuple[int, ...], site: Site) -> int:
    missing = 0
    for slot, height in site:
        if heights[slot] > height:
            return _FAR
        missing += height - heights[slot]
    return missing
