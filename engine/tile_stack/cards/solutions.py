"""Each card's par, and a game that makes it."""

from dataclasses import dataclass, replace

from engine.records import Record
from engine.tile_stack.cards.deck import CARDS
from engine.tile_stack.cards.proofs import COOP, SOLO
from engine.tile_stack.game import FIRST_RULES, Deal


@dataclass(frozen=True)
class Solution:
    """`record` wins the card. `par` is its points in solo, and in co-op the turns that it uses."""

    par: int
    record: Record[Deal]


def solution_of(deal: Deal) -> Solution | None:
    """For the same seats. None for a match, or for a card that is not in this deck."""
    card = next((card for card in CARDS if card.id == deal.card), None)
    if card is None:
        return None
    dealt = (deal.bag, deal.setup, deal.ladders, deal.monument, deal.turns)
    if dealt == (card.solo_bag, card.setup, ((card.shape,),), "", 0):
        par, moves = SOLO[card.id]
    elif dealt == (card.coop_bag, "", (), card.monument, card.turns):
        par, moves = COOP[card.id]
    else:
        return None
    return Solution(par, Record(replace(deal, rules=FIRST_RULES), tuple(moves.split())))
