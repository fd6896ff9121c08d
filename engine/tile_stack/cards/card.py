"""What a card holds. The deck itself is in `deck.py`."""

from dataclasses import dataclass

TIERS = (1, 2, 3, 4)


@dataclass(frozen=True)
class Card:
    """One card, with its three uses.

    `shape` is a blueprint. Solo starts from `setup` and draws from `solo_bag`. Co-op has `turns`
    in which to build `monument` from `coop_bag`, and the card is named for that building.
    """

    id: int
    tier: int
    name: str
    shape: str
    setup: str
    solo_bag: str
    monument: str
    turns: int
    coop_bag: str
