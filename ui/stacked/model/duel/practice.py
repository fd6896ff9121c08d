"""A one-minute game with a fixed deal, which teaches laying, stacking and growth."""

from typing import NamedTuple

from engine.stacked.board import Play
from engine.stacked.game import Deal
from engine.stacked.moves import parse_play

DEAL = Deal("test", "practice", "76>CAT", "ROWHENS" + "CIHDUGL" + "AETORNI" + "BESPALT")


class Step(NamedTuple):
    name: str
    task: str
    play: Play


STEPS = (
    Step("Lay a word", "Put O and W under the C to spell COW.", parse_play("86vOW")),
    Step("Stack a tile", "Cover the C with an H. That makes two new words.", parse_play("76>H")),
    Step("Touch the edge", "Add C and H to HAT, and the board will grow.", parse_play("79>CH")),
)
