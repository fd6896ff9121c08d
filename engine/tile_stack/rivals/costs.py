"""What it takes to dig a stack down, in tiles."""

from functools import cache

from engine.tile_stack.board import SUPPORT

_LIMIT = 4
_NO_ROOM = 3.0
"""A top with no room above it for a purge has to go in a line, which takes arranging."""


def peel(stack: str) -> tuple[float, int, str]:
    """The cost of clearing the top, how many tiles of its motif that takes, and what is left."""
    rest = stack.rstrip(stack[-1])
    tiles = max(3 - len(stack) + len(rest), 0)
    if len(stack) + tiles > _LIMIT:
        return _NO_ROOM, 2, without_top(stack)
    return tiles, tiles, rest.rstrip(SUPPORT)


def without_top(stack: str) -> str:
    return stack[:-1].rstrip(SUPPORT)


@cache
def dig(stack: str) -> tuple[float, str]:
    """The cost of emptying a stack, and the tiles that it takes."""
    if not stack:
        return 0, ""
    cost, tiles, rest = peel(stack)
    deeper, more = dig(rest)
    return cost + deeper, stack[-1] * tiles + more
