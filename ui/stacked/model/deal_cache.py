"""A cache of today's and tomorrow's deals. Dealing is a search, which a start need not wait for."""

from collections.abc import Iterable
from dataclasses import dataclass
from datetime import date

from engine.errors import MalformedError
from engine.saves import Format
from engine.stacked.game import Deal
from ui.storage.atomic import checksum
from ui.storage.keys import Key, Role
from ui.storage.store import Store

Tiles = dict[str, tuple[str, str]]
"""Each date's opening word and bag."""


@dataclass(frozen=True)
class Dealt:
    """A damaged copy would deal this player other tiles than their friends', so it is checked."""

    tiles: Tiles
    check: int

    def __post_init__(self) -> None:
        if self.check != _checksum(self.tiles):
            raise MalformedError


DEALT = Key("dealt:", Format(Dealt), Role.CACHE)


def recall_deal(store: Store, language: str, day: date) -> Deal | None:
    dealt = store.get(DEALT.at(language))
    if dealt and (tiles := dealt.tiles.get(str(day))):
        return Deal("daily", str(day), *tiles, language=language)
    return None


def keep_deals(store: Store, language: str, deals: Iterable[Deal]) -> None:
    tiles = {deal.seed: (deal.opening, deal.bag) for deal in deals}
    store.set(DEALT.at(language), Dealt(tiles, _checksum(tiles)))


def _checksum(tiles: Tiles) -> int:
    return checksum(str(sorted(tiles.items())))
