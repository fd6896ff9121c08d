"""New games. A `seed` is eight lower-case hexadecimal digits, and fixes every shuffle."""

from collections.abc import Sequence

from engine.chance import Chance
from engine.names import clean_name
from engine.tile_stack.board import LAYOUTS, Variant
from engine.tile_stack.cards.card import TIERS, Card
from engine.tile_stack.cards.deck import CARDS
from engine.tile_stack.game import ALL_TILES, QUICK_TILES, Deal, Options, Seat

_RULEBOOK = Options()


def deal_match(
    seed: str,
    seats: Sequence[Seat],
    variant: Variant = "standard",
    options: Options = _RULEBOOK,
    first: int | None = None,
) -> Deal:
    """A match for two to four. Unless `first` says who starts, chance does."""
    chance = Chance("tile stack", seed)
    bag = "".join(chance.shuffled(QUICK_TILES if options.quick else ALL_TILES))
    piles = [
        chance.shuffled(card.shape for card in CARDS if card.tier == tier)
        for tier in TIERS[: LAYOUTS[variant].tiers]
    ]
    ladders = tuple(zip(*piles, strict=True))[: len(seats)]
    starter = chance.below(len(seats)) if first is None else first
    return Deal(seed, "match", _named(seats), bag, variant, options, starter, ladders)


def deal_solo(seed: str, card: Card, seat: Seat, *, open_table: bool = False) -> Deal:
    return Deal(
        seed,
        "solo",
        _named([seat]),
        card.solo_bag,
        options=Options(open_table=open_table),
        ladders=((card.shape,),),
        setup=card.setup,
        card=card.id,
    )


def deal_coop(
    seed: str,
    card: Card,
    seats: Sequence[Seat],
    *,
    open_table: bool = False,
    first: int | None = None,
) -> Deal:
    """An expedition for two to four. Unless `first` says who starts, chance does."""
    return Deal(
        seed,
        "coop",
        _named(seats),
        card.coop_bag,
        options=Options(open_table=open_table),
        first=Chance("tile stack", seed).below(len(seats)) if first is None else first,
        monument=card.monument,
        turns=card.turns,
        card=card.id,
    )


def _named(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    return tuple(Seat(clean_name(seat.name), seat.level) for seat in seats)
