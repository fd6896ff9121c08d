"""Six lessons, each a small position that is played by the real rules."""

from collections.abc import Sequence
from dataclasses import dataclass

from engine.tile_stack.board import MOTIFS, parse_slot
from engine.tile_stack.game import Deal, Game, Options, Seat
from engine.tile_stack.moves import Draft, Move, Place, Store, parse_move
from engine.tile_stack.rules import lay_out
from ui.tile_stack.model.hand import Hand, Well

_SEATS = (Seat(""), Seat("Rival", level=1))


@dataclass(frozen=True)
class Step:
    """Draft `motif` and make one of the `answers`. Then the rival makes the moves of `reply`."""

    task: str
    motif: str
    answers: str
    reply: str = ""

    @property
    def actions(self) -> list[Move]:
        return [parse_move(text) for text in self.answers.split()]

    def accepts(self, moves: Sequence[Move]) -> bool:
        return len(moves) == 2 and moves[0] == Draft(self.motif) and moves[1] in self.actions

    def pointer(self, hand: Hand) -> tuple[Well | None, int | None, str | None]:
        """What to touch next: a well, a slot or a control."""
        if hand.motif != self.motif:
            return hand.tiles.index(self.motif), None, None
        if Store() in self.actions:
            return None, None, "store"
        places = [action for action in self.actions if isinstance(action, Place)]
        token = "lock" if places[0].lock else "elevate" if places[0].spends_token else None
        if hand.token not in (None, token):
            return None, None, hand.token
        if all(place.slots != hand.slots for place in places):
            return None, places[0].slots[0], None
        return None, None, "place" if token == hand.token else token


@dataclass(frozen=True)
class Lesson:
    name: str
    title: str
    setup: str
    tiles: str
    steps: tuple[Step, ...]
    moral: str
    open_table: bool = False
    rival_lock: str = ""

    def start(self) -> Game:
        seats = _SEATS if any(step.reply for step in self.steps) else _SEATS[:1]
        options = Options(open_table=self.open_table)
        deal = Deal("", "match", seats, self.tiles + MOTIFS * 3, options=options, setup=self.setup)
        return lay_out(deal, locks={1: parse_slot(self.rival_lock)} if self.rival_lock else None)


LESSONS = (
    Lesson(
        "line",
        "Make a line",
        "b1:OR c2:GR d3:P b4:B c4:B",
        "GBROP",
        (
            Step(
                "Three alike in a row clear. Draft the Azure Wave, and finish the row.",
                "B",
                "Bd4 Ba4",
            ),
            Step(
                "A line must be level. Put the Crimson Lotus at height 2, to finish the diagonal.",
                "R",
                "Rd3",
            ),
        ),
        "A line is three or more alike at one height: across, down or diagonally.",
    ),
    Lesson(
        "purge",
        "Purge a tower",
        "b2:O c3:G d4:P",
        "RGBOG",
        (
            Step("Tiles stack, too. Put the Jade Blossom on top of its twin.", "G", "Gc3"),
            Step("A covered tile is hidden, so remember it. Add a third Jade Blossom.", "G", "Gc3"),
        ),
        "Three alike on top of each other are purged. That is the surest way to empty a slot.",
    ),
    Lesson(
        "elevate",
        "Elevate a tile",
        "b3:OP c3:GP",
        "BPROG",
        (
            Step(
                "These Amethyst Stars are at height 2. Lay a third beside them, and Elevate it.",
                "P",
                "Pd3^ Pa3^",
            ),
        ),
        "A support token lifts your tile one level. You have five for the whole game.",
    ),
    Lesson(
        "lock",
        "Lock for a Master Purge",
        "a2:B c3:RR e4:G",
        "ORGBRP",
        (
            Step(
                "Two Crimson Lotuses are stacked. Add a third, and Lock it so that it waits.",
                "R",
                "Rc3!",
                "+O Oe1",
            ),
            Step(
                "Your rival could not touch it, and now the lock is off. Add the fourth.",
                "R",
                "Rc3",
            ),
        ),
        "Four alike are a Master Tower Purge: 500 points and a bonus turn.",
    ),
    Lesson(
        "cascade",
        "Spring a trap door",
        "b3:ROG c3:ROG d3:R",
        "BOPGR",
        (
            Step(
                "Here the edges show what is buried. Start a twin, with Terra Sunburst.",
                "O",
                "Od3",
            ),
            Step("The trap is set. Finish the top line with Jade Blossom, and watch.", "G", "Gd3"),
        ),
        "Whatever a clear uncovers can clear too. The waves of a cascade score ×1, ×2, ×3 and ×5.",
        open_table=True,
    ),
    Lesson(
        "deny",
        "Deny a draft",
        "b2:R c3:GGG d5:B",
        "OBGPRO",
        (
            Step(
                "Your rival has locked three Jade Blossoms. Draft the fourth, and Store it.",
                "G",
                "=",
                "+O Oe2",
            ),
        ),
        "Your rival got 200, not 500 and a bonus turn. A stored tile is yours to place later.",
        open_table=True,
        rival_lock="c3",
    ),
)
FIRST_VISIT = LESSONS[:2]
