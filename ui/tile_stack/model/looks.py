"""What a slot shows, and the frames in which a turn's waves are played. It needs only boards."""

from collections.abc import Callable, Collection, Sequence
from typing import Literal, NamedTuple

from engine.tile_stack.board import SLOT_NAMES, Board, Slot
from engine.tile_stack.resolution import Wave
from engine.tile_stack.shapes import ANY
from ui.tile_stack.model.phrases import ITEM_NAMES, stack_name, wave_name

Mark = Literal["last", "clears", "blueprint", "offer"]
Goal = Literal["to-clear", "cleared", "to-build", "built", "wrong"]


class Look(NamedTuple):
    """The top `laid` items are not placed yet, and the top `going` ones are clearing.

    `plan` is the stack that a monument wants here.
    """

    stack: str = ""
    laid: int = 0
    going: int = 0
    mark: Mark | None = None
    is_locked: bool = False
    is_blocked: bool = False
    goal: Goal | None = None
    plan: str = ""

    @property
    def wanted(self) -> str:
        """What the monument needs next: a motif, after a plain layer if one comes first."""
        unbuilt = self.plan[len(self.stack) :] if self.goal == "to-build" else ""
        return unbuilt[: 1 + unbuilt.startswith(ANY)]


class Frame(NamedTuple):
    """The board as a match is found, and `after` it has cleared.

    `wave` counts from 1, and is 0 for a blueprint. `owed` points belong to later frames.
    """

    looks: list[Look]
    after: list[Look]
    lines: tuple[tuple[Slot, ...], ...]
    name: str
    points: int
    multiplier: int
    wave: int
    owed: int


def open_looks(board: Board) -> list[Look]:
    return [Look(stack) for stack in board]


def marked(looks: Sequence[Look], slots: Collection[Slot], mark: Mark) -> list[Look]:
    return [look._replace(mark=mark) if at in slots else look for at, look in enumerate(looks)]


def laid_looks(
    board: Board,
    placed: Board,
    waves: Sequence[Wave] = (),
    dress: Callable[[Board], list[Look]] = open_looks,
) -> list[Look]:
    """A placement that is not final yet, and the slots that it would clear."""
    looks = marked(dress(placed), {slot for wave in waves for slot in wave.slots}, "clears")
    return [
        look._replace(laid=len(new) - len(old)) if new != old else look
        for look, old, new in zip(looks, board, placed, strict=True)
    ]


def wave_frames(
    placed: Board, waves: Sequence[Wave], dress: Callable[[Board], list[Look]] = open_looks
) -> list[Frame]:
    """Whatever `dress` hides, a purge shows its tiles as they go."""
    frames, board, owed = [], placed, sum(wave.points for wave in waves)
    after = dress(board) if waves else []
    for number, wave in enumerate(waves, 1):
        looks, purged = list(after), {purge.slot: purge.tiles for purge in wave.purges}
        for slot in wave.slots:
            going = purged.get(slot, 1)
            stack = looks[slot].stack[:-going] + board[slot][-going:]
            looks[slot] = looks[slot]._replace(stack=stack, going=going, mark="clears")
        board, after, owed = wave.board, dress(wave.board), owed - wave.points
        lines, name = tuple(line.slots for line in wave.lines), wave_name(wave)
        frames.append(Frame(looks, after, lines, name, wave.points, wave.multiplier, number, owed))
    return frames


def slot_label(slot: Slot, look: Look) -> str:
    if look.is_blocked:
        return f"{SLOT_NAMES[slot]}, blocked"
    needs = " then ".join(ITEM_NAMES[item] for item in look.wanted)
    goals = {
        "to-clear": "a starting stack",
        "cleared": "starting stack cleared",
        "to-build": f"the monument needs {needs} next, up to {len(look.plan)}",
        "built": "as the monument needs",
        "wrong": "not what the monument needs",
    }
    marks = {"clears": "clears", "offer": "makes a line", "blueprint": "in the blueprint"}
    notes = (
        SLOT_NAMES[slot],
        stack_name(look.stack),
        "not placed yet" * bool(look.laid),
        "locked" * look.is_locked,
        marks.get(look.mark or ""),
        goals.get(look.goal or ""),
    )
    return ", ".join(filter(None, notes))
