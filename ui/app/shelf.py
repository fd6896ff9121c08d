"""The saved games of one kind, for either game: their places, seats and summaries."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from typing import Generic, TypeVar
from zlib import crc32

from engine.errors import InputError, TooLargeError
from engine.records import DealT, GameT, MoveT, Record, Rules, replay
from engine.saves import Format
from engine.slices import Sliced, finish
from ui.app.ports import Clock
from ui.app.sitting import Sitting
from ui.app.store import Store

SummaryT = TypeVar("SummaryT")

CARD_PREFIX = "card:"
MAX_MOVES = 2_000


@dataclass(frozen=True)
class GameKind(Generic[DealT, GameT, MoveT, SummaryT]):
    """What a shelf needs to know of a game. A summary is what a list of games shows of one.

    `identify` gives a deal's seed, and raises `MalformedError` for a deal of another kind.
    """

    prefix: str
    places: int
    form: Format[Record[DealT]]
    rules: Rules[DealT, GameT, MoveT]
    identify: Callable[[DealT], str]
    is_over: Callable[[GameT], bool]
    summarise: Callable[[GameT], SummaryT]
    summary_form: Format[SummaryT]


@dataclass(frozen=True)
class Card:
    """What this device knows of a saved game beside its record.

    `seat` is the one seat played here, or None for all. The unfinished games lowest in `order`
    hold the places. The rest is a cache of the record whose checksum is `stamp`.
    """

    seat: int | None
    order: int
    touched: int = 0
    stamp: int = -1
    is_over: bool = False
    summary: str = ""


CARD_FORMAT = Format(Card)


@dataclass(frozen=True)
class Listing:
    """Seeds. Finished games come latest first."""

    playing: tuple[str, ...]
    waiting: tuple[str, ...]
    finished: tuple[str, ...]


class Relation(Enum):
    """How an imported game stands to the one with its seed here."""

    NEW = auto()
    SAME = auto()
    LATER = auto()
    EARLIER = auto()
    DIVERGED = auto()


@dataclass(frozen=True)
class Arrival(Generic[DealT, GameT]):
    """A game from outside, replayed but not yet stored. `here` is the record it would replace."""

    seed: str
    record: Record[DealT]
    games: list[GameT]
    seat: int | None
    here: Record[DealT] | None
    relation: Relation


def relation(arriving: Record[DealT], here: Record[DealT] | None) -> Relation:
    if here is None:
        return Relation.NEW
    if arriving.extends(here):
        return Relation.SAME if arriving == here else Relation.LATER
    return Relation.EARLIER if here.extends(arriving) else Relation.DIVERGED


def verify(rules: Rules[DealT, GameT, MoveT], record: Record[DealT]) -> Sliced[list[GameT]]:
    """Replay a record from outside."""
    if len(record.moves) > MAX_MOVES:
        raise TooLargeError("This game has too many moves to be a real one.")
    return (yield from replay(rules, record))


class Shelf(Generic[DealT, GameT, MoveT, SummaryT]):
    """Games are named by their seeds. One is replayed only when its record has changed."""

    def __init__(
        self, store: Store, clock: Clock, kind: GameKind[DealT, GameT, MoveT, SummaryT]
    ) -> None:
        self.kind = kind
        self._store = store
        self._clock = clock

    def key(self, seed: str) -> str:
        return self.kind.prefix + seed

    def listing(self) -> Listing:
        seeds = (key.removeprefix(self.kind.prefix) for key in self._store.keys(self.kind.prefix))
        cards = {seed: card for seed in seeds if (card := self.card(seed))}
        unfinished = sorted((card.order, seed) for seed, card in cards.items() if not card.is_over)
        finished = sorted((-card.touched, seed) for seed, card in cards.items() if card.is_over)
        queue = tuple(seed for _, seed in unfinished)
        places = self.kind.places
        return Listing(queue[:places], queue[places:], tuple(seed for _, seed in finished))

    @property
    def is_full(self) -> bool:
        return len(self.listing().playing) == self.kind.places

    def card(self, seed: str) -> Card | None:
        """None if there is no such game, or it cannot be read."""
        text = self._store.text(self.key(seed))
        if text is None:
            return None
        card = self._stored_card(seed)
        return card if card and card.stamp == _stamp(text) else self._renew(seed)

    def summary(self, seed: str) -> SummaryT | None:
        card = self.card(seed)
        try:
            return self.kind.summary_form.parse(card.summary) if card else None
        except InputError:
            card = self._renew(seed)
            return self.kind.summary_form.parse(card.summary) if card else None

    def record(self, seed: str) -> Record[DealT] | None:
        return self._store.read(self.key(seed), self.kind.form)

    def sit(self, seed: str) -> Sitting[DealT, GameT, MoveT] | None:
        record = self.record(seed) if self.card(seed) else None
        if record is None:
            return None
        return Sitting(self._store, self.key(seed), self.kind.form, self.kind.rules, record)

    def note(self, seed: str, game: GameT) -> None:
        """Say what the stored record replays to, which spares the next listing a replay."""
        if (text := self._store.text(self.key(seed))) is not None:
            card = self._stored_card(seed) or Card(None, self.next_order())
            self._write_card(seed, self._stamped(card, text, game))

    def start(self, deal: DealT, seat: int | None = None, replacing: str | None = None) -> bool:
        """Shelve a new game. False, with nothing changed, if it has no place and is given none."""
        arrival = finish(self.inspect(Record(deal), seat))
        return arrival.relation is Relation.NEW and self.accept(arrival, replacing)

    def inspect(self, record: Record[DealT], seat: int | None) -> Sliced[Arrival[DealT, GameT]]:
        """Replay a game from outside, storing nothing. Raises `InputError` if it is unsound."""
        seed = self.kind.identify(record.deal)
        games = yield from verify(self.kind.rules, record)
        here = self.record(seed) if self.card(seed) else None
        return Arrival(seed, record, games, seat, here, relation(record, here))

    def needs_place(self, arrival: Arrival[DealT, GameT]) -> bool:
        """Whether the player must give up a game in progress before this one can be accepted."""
        card = self.card(arrival.seed)
        has_place = card is not None and not card.is_over
        return not (has_place or self.kind.is_over(arrival.games[-1])) and self.is_full

    def accept(self, arrival: Arrival[DealT, GameT], replacing: str | None = None) -> bool:
        """Store a new, later or diverged game, deleting `replacing` if it needs that place.

        False, with nothing changed, if it brings nothing new, has no place, or another tab has
        changed the game since it was inspected.
        """
        seed = arrival.seed
        if arrival.relation in (Relation.SAME, Relation.EARLIER):
            return False
        if self.record(seed) != arrival.here:
            return False
        old = self.card(seed)
        order = old.order if old and not old.is_over else self.next_order()
        given_up = None
        if self.needs_place(arrival):
            if replacing is None or replacing not in self.listing().playing:
                return False
            given_up, order = replacing, (self.card(replacing) or Card(None, order)).order
        # A phone keeps its seat, even when it is shown a link that was meant for the other.
        keeps_seat = old is not None and old.seat is not None and arrival.seat is not None
        card = Card(old.seat if old and keeps_seat else arrival.seat, order)
        text = self.kind.form.write(arrival.record)
        card = self._stamped(card, text, arrival.games[-1])
        texts = {self.key(seed): text, self._card_key(seed): CARD_FORMAT.write(card)}
        gone = (self.key(given_up), self._card_key(given_up)) if given_up else ()
        if not self._store.write_all({**dict.fromkeys(gone), **texts}):
            # Storage is full or blocked, so the store keeps the game in memory.
            self._write_card(seed, card)
            self._store.write(self.key(seed), self.kind.form, arrival.record)
            if given_up:
                self.remove(given_up)
        return True

    def set_seat(self, seed: str, seat: int | None) -> None:
        if card := self.card(seed):
            self._write_card(seed, replace(card, seat=seat))

    def remove(self, seed: str) -> None:
        self._store.remove(self.key(seed))
        self._store.remove(self._card_key(seed))

    def next_order(self) -> int:
        keys = self._store.keys(self._card_key(""))
        cards = (self._store.read(key, CARD_FORMAT) for key in keys)
        return max((card.order for card in cards if card), default=0) + 1

    def _renew(self, seed: str) -> Card | None:
        game = self._store.read_with(self.key(seed), self._replay)
        if game is None:
            return None
        self.note(seed, game)
        return self._stored_card(seed)

    def _replay(self, text: str) -> GameT:
        return finish(replay(self.kind.rules, self.kind.form.parse(text)))[-1]

    def _stamped(self, card: Card, text: str, game: GameT) -> Card:
        return replace(
            card,
            touched=card.touched if card.stamp == _stamp(text) else int(self._clock.now()),
            stamp=_stamp(text),
            is_over=self.kind.is_over(game),
            summary=self.kind.summary_form.write(self.kind.summarise(game)),
        )

    def _card_key(self, seed: str) -> str:
        return CARD_PREFIX + self.key(seed)

    def _stored_card(self, seed: str) -> Card | None:
        return self._store.read(self._card_key(seed), CARD_FORMAT)

    def _write_card(self, seed: str, card: Card) -> None:
        self._store.write(self._card_key(seed), CARD_FORMAT, card)


def _stamp(text: str) -> int:
    return crc32(text.encode(errors="replace"))
