"""What each slot shows: at rest, under a preview, and in each frame of a turn played back.

Every stack here has been through `shown`, so a view that draws it cannot give a tile away.
"""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Literal, NamedTuple

from engine.tile_stack.board import HIDDEN, SLOT_NAMES, SLOTS, Board, Slot
from engine.tile_stack.game import BLUEPRINT_POINTS, Game
from engine.tile_stack.legality import put
from engine.tile_stack.preview import Preview
from engine.tile_stack.resolution import Wave
from engine.tile_stack.shapes import ANY
from engine.tile_stack.view import shown
from ui.tile_stack.model.hand import Hand
from ui.tile_stack.model.phrases import ITEM_NAMES, people, placed_by, stack_name, wave_name

Mark = Literal["last", "clears", "blueprint", "offer"]
Goal = Literal["to-clear", "cleared", "to-build", "built", "wrong"]

WAVE_SECONDS = 0.9


class Look(NamedTuple):
    """The top `laid` items are not placed yet, and the top `going` ones are clearing.

    A monument wants a stack of height `target` here, and `ghost` next: a motif, after a plain
    layer if one comes first.
    """

    stack: str = ""
    laid: int = 0
    going: int = 0
    mark: Mark | None = None
    is_locked: bool = False
    is_blocked: bool = False
    goal: Goal | None = None
    ghost: str = ""
    target: int = 0


class Frame(NamedTuple):
    """`wave` counts from 1, and is 0 for a blueprint. `owed` points have yet to be shown."""

    looks: list[Look]
    name: str
    points: int
    multiplier: int
    wave: int
    owed: int


def is_secret(game: Game) -> bool:
    """Whether someone who can see this screen must not see another's blueprint."""
    return len(people(game.deal)) > 1 and not game.options.open_table


def viewer_of(game: Game) -> int | None:
    """The person whose turn it is, or comes next."""
    seats = len(game.players)
    return min(people(game.deal), key=lambda seat: (seat - game.seat) % seats, default=None)


def at_rest(game: Game, hand: Hand | None = None) -> list[Look]:
    board, locked = shown(game, game.board), game.locked
    marks: dict[Slot, Mark] = dict.fromkeys(_lately_placed(game), "last")
    if hand is None:
        return _looks(game, board, locked, marks)
    marks |= dict.fromkeys(hand.line_offers, "offer")
    if not hand.slots:
        return _looks(game, board, locked, marks)
    placed, seen = put(board, hand.action), hand.verdict
    if isinstance(seen, Preview):
        if seen.blueprint and not is_secret(game):
            marks |= dict.fromkeys(seen.blueprint.slots, "blueprint")
        marks |= {slot: "clears" for wave in seen.waves for slot in wave.slots}
    looks = _looks(game, placed, locked + hand.slots * (hand.token == "lock"), marks)
    for slot in hand.slots:
        looks[slot] = looks[slot]._replace(laid=len(placed[slot]) - len(board[slot]))
    return looks


def frames(game: Game) -> list[Frame]:
    """The last turn, wave by wave and then its blueprint. A quiet turn has none."""
    turn = game.turns[-1]
    board, owed, locked = turn.placed, turn.points, game.locked + turn.lifted
    game = replace(game, cleared=game.cleared.difference(turn.cleared))
    played = []
    for number, wave in enumerate(turn.waves, 1):
        looks = _looks(game, shown(game, board), locked, dict.fromkeys(wave.slots, "clears"))
        for slot in wave.slots:
            looks[slot] = _going(looks[slot], board[slot], wave, slot)
        points = 0 if game.mode == "coop" else wave.points
        board, owed = wave.board, owed - points
        played.append(Frame(looks, wave_name(wave), points, wave.multiplier, number, owed))
    if turn.blueprint:
        marks: dict[Slot, Mark] = dict.fromkeys(turn.blueprint.slots, "blueprint")
        looks = _looks(game, shown(game, board), locked, marks)
        played.append(Frame(looks, "Blueprint", BLUEPRINT_POINTS, 1, 0, 0))
    return played


def monument_count(game: Game) -> tuple[int, int]:
    """How many of the monument's stacks look finished, and how many it has."""
    pairs = zip(shown(game, game.board), game.monument, strict=True)
    goals = [_against(stack, plan) for stack, plan in pairs if plan]
    return goals.count("built"), len(goals)


def slot_label(slot: Slot, look: Look) -> str:
    if look.is_blocked:
        return f"{SLOT_NAMES[slot]}, blocked"
    needs = " then ".join(ITEM_NAMES[item] for item in look.ghost)
    goals = {
        "to-clear": "a starting stack",
        "cleared": "starting stack cleared",
        "to-build": f"the monument needs {needs} next, up to {look.target}",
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


def _looks(
    game: Game, board: Board, locked: Collection[Slot], marks: Mapping[Slot, Mark]
) -> list[Look]:
    looks, usable = [], game.layout.slots
    for slot in SLOTS:
        stack, plan = board[slot], game.monument[slot]
        goal = _against(stack, plan) if plan else None
        if game.mode == "solo" and game.setup[slot]:
            goal = "cleared" if slot in game.cleared else "to-clear"
        ghost = _ghost(plan[len(stack) :]) if goal == "to-build" else ""
        is_locked, is_blocked = slot in locked, slot not in usable
        looks.append(
            Look(stack, 0, 0, marks.get(slot), is_locked, is_blocked, goal, ghost, len(plan))
        )
    return looks


def _ghost(unbuilt: str) -> str:
    return unbuilt[: 1 + unbuilt.startswith(ANY)]


def _against(stack: str, plan: str) -> Goal:
    """Judged from what shows, so a buried tile is taken to be right."""
    pairs = zip(stack, plan, strict=False)
    if len(stack) > len(plan) or any(
        item != HIDDEN and want not in (item, ANY) for item, want in pairs
    ):
        return "wrong"
    return "built" if len(stack) == len(plan) else "to-build"


def _going(look: Look, stack: str, wave: Wave, slot: Slot) -> Look:
    """A purge shows its tiles as they go."""
    tiles = next((purge.tiles for purge in wave.purges if purge.slot == slot), 1)
    return look._replace(stack=look.stack[:-tiles] + stack[-tiles:], going=tiles)


def _lately_placed(game: Game) -> list[Slot]:
    """What the others have put down since the viewer's last turn, and is still on top."""
    viewer = viewer_of(game)
    slots: list[Slot] = []
    for turn in game.turns[: -len(game.players) : -1]:
        if turn.seat == viewer:
            break
        slots += (slot for slot in placed_by(turn) if turn.placed[slot] == game.board[slot])
    return slots
