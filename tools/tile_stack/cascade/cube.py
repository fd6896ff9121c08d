"""A board of three motifs as one integer, so that a wave is a few dozen shifts and masks.

A tile is one bit: by motif, then by level, then by slot. Each level has a spare column and a spare
row, so no run wraps round an edge. A support is the gap under a tile, and goes when that tile does.
"""

from collections.abc import Iterator

from engine.tile_stack.board import SIDE, SLOTS, SUPPORT, Board
from engine.tile_stack.moves import Place
from engine.tile_stack.resolution import LINE_POINTS, MULTIPLIERS, PURGE_POINTS

Cube = int

_ROW = SIDE + 1
_LEVEL = _ROW * _ROW
_MOTIF = 4 * _LEVEL
_STEPS = tuple((step, 2 * step) for step in (1, _ROW - 1, _ROW, _ROW + 1))

_CELLS = tuple(slot // SIDE * _ROW + slot % SIDE for slot in SLOTS)
_FLOOR = sum(1 << cell for cell in _CELLS)
_SPACE = sum(_FLOOR << level * _LEVEL for level in range(4))
_EACH_MOTIF = 1 | 1 << _MOTIF | 1 << 2 * _MOTIF
_FOURTH = (_FLOOR << 3 * _LEVEL) * _EACH_MOTIF
_THIRD_UP = _FOURTH | _FOURTH >> _LEVEL

# A line of four holds two runs of three, and a line of five holds three of those and two of four.
_PER_THREE = LINE_POINTS[3]
_PER_FOUR = LINE_POINTS[4] - 2 * _PER_THREE
_PER_FIVE = LINE_POINTS[5] - 3 * _PER_THREE - 2 * _PER_FOUR


def pack(board: Board, motifs: str) -> Cube:
    return sum(
        1 << motifs.index(item) * _MOTIF + level * _LEVEL + _CELLS[slot]
        for slot, stack in enumerate(board)
        for level, item in enumerate(stack)
        if item != SUPPORT
    )


def place_of(tile: Cube, is_elevated: bool, motifs: str) -> Place:
    motif, rest = divmod(tile.bit_length() - 1, _MOTIF)
    slot = _CELLS.index(rest % _LEVEL)
    return Place(motifs[motif], (slot,), slot if is_elevated else None)


def each_tile(tiles: Cube) -> Iterator[Cube]:
    while tiles:
        tile = tiles & -tiles
        tiles ^= tile
        yield tile


def openings(cube: Cube, motif: int) -> tuple[Cube, Cube, Cube]:
    """Where a tile of a motif can go plainly, where elevated, and which of those would score."""
    shift = motif * _MOTIF
    filled = (cube | cube >> _MOTIF | cube >> 2 * _MOTIF) & _SPACE
    covered = filled >> _LEVEL | filled >> 2 * _LEVEL
    solid = filled | covered
    plain = (solid << _LEVEL | _FLOOR) & _SPACE & ~solid
    elevated = plain << _LEVEL & _SPACE
    alike = cube >> shift & _SPACE
    tops = alike & ~covered
    scoring = tops << _LEVEL & alike << 2 * _LEVEL
    for one, two in _STEPS:
        behind, ahead = tops << one, tops >> one
        scoring |= behind & (ahead | tops << two) | ahead & tops >> two
    return plain << shift, elevated << shift, scoring << shift


def settle(cube: Cube) -> tuple[Cube, int, int]:
    """What is left once everything has cleared, the points, and the number of waves."""
    total = waves = 0
    while True:
        filled = (cube | cube >> _MOTIF | cube >> 2 * _MOTIF) & _SPACE
        tops = cube & ~((filled >> _LEVEL | filled >> 2 * _LEVEL) * _EACH_MOTIF)
        points = gone = 0
        if purges := tops & _THIRD_UP & cube << _LEVEL & cube << 2 * _LEVEL:
            masters = purges & _FOURTH & cube << 3 * _LEVEL
            gone = purges | purges >> _LEVEL | purges >> 2 * _LEVEL | masters >> 3 * _LEVEL
            points = PURGE_POINTS[3] * (purges ^ masters).bit_count()
            points += PURGE_POINTS[4] * masters.bit_count()
            tops ^= purges
        for one, two in _STEPS:
            if threes := tops & tops >> one & tops >> two:
                gone |= threes | threes << one | threes << two
                points += _PER_THREE * threes.bit_count()
                if fours := threes & threes >> one:
                    points += _PER_FOUR * fours.bit_count()
                    points += _PER_FIVE * (fours & fours >> one).bit_count()
        if not gone:
            return cube, total, waves
        cube ^= gone
        total += points * MULTIPLIERS[waves]
        waves += 1
