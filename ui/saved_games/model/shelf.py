"""The shelf: all of one game's saved games, with their seats, places and summaries."""

from collections.abc import Container, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from functools import partial
from typing import Any, Generic, NamedTuple

from engine.codes.envelope import Code, read_code
from engine.errors import InputError, MalformedError, NewerVersionError
from engine.records import DealT, MoveT, Record
from engine.slices import Sliced, finish
from ui.language import tr
from ui.ports import Clock
from ui.saved_games.model.cards import (
    DELETED_GAMES,
    LAST_ORDER,
    Card,
    DeletedGames,
    Seats,
    as_finished,
    stamp_of,
)
from ui.saved_games.model.forks import Relation, Replayed, ruling
from ui.saved_games.model.kinds import GameKind, StateT, Summary, SummaryT
from ui.storage.keys import AnyKey, Key
from ui.storage.store import Store
from ui.storage.stored_game import verify

_RECENT = 3
_LOST = Card((), LAST_ORDER, is_seated=False)
"""Stands in for a card that is missing or damaged."""


class NotStoredError(InputError):
    def __init__(self) -> None:
        super().__init__(
            tr(
                "Storage is full or blocked, so this game was not saved, and none was replaced. "
                "Deleting a game first may make room."
            )
        )


class Listing(NamedTuple):
    """The seeds of the games that hold a place, wait for one, or are finished (latest first)."""

    playing: tuple[str, ...]
    waiting: tuple[str, ...]
    finished: tuple[str, ...]


@dataclass(frozen=True)
class Arrival(Generic[DealT, StateT, SummaryT]):
    """A game that has been replayed but not yet stored.

    `seats` are those to be played on this phone, if the game is new to it. `here` is the saved
    game with the same seed, and `seen` is that game's stored text when the two were compared.
    """

    seed: str
    replayed: Replayed[DealT, StateT]
    summary: SummaryT
    seats: Seats = ()
    is_unsent: bool = False
    code: Code | None = None
    beside: Mapping[AnyKey, Any] = field(default_factory=dict)
    here: Replayed[DealT, StateT] | None = None
    relation: Relation = Relation.NEW
    seen: str | None = None

    @property
    def record(self) -> Record[DealT]:
        return self.replayed.record

    @property
    def game(self) -> StateT:
        return self.replayed.games[-1]

    @property
    def is_news(self) -> bool:
        return self.relation not in (Relation.SAME, Relation.EARLIER, Relation.OVERRULED)


def is_between_people(summary: Summary) -> bool:
    return len(summary.people) > 1


def by_link(summary: Summary, seats: Seats) -> Seats:
    """The people among these seats, or none unless that leaves someone on another phone."""
    here = tuple(seat for seat in summary.people if seat in seats)
    return here if summary.can_go_by_link and here != summary.people else ()


class Shelf(Generic[DealT, StateT, MoveT, SummaryT]):
    """Games are named by their seeds. Lists read the cards, and so replay nothing."""

    def __init__(
        self, store: Store, clock: Clock, kind: GameKind[DealT, StateT, MoveT, SummaryT]
    ) -> None:
        self.kind = kind
        self.store = store
        self._clock = clock
        # The latest replays, by their records' text. A game that has arrived is opened next.
        self._recent: dict[str, Replayed[DealT, StateT]] = {}

    def key(self, seed: str) -> Key[Record[DealT]]:
        return self.kind.records.at(seed)

    # Reading. None of these writes to storage.

    def listing(self) -> Listing:
        cards, finished = self._sorted_out()
        latest_first = sorted(finished, key=lambda seed: -finished[seed])
        return Listing(*self._queue(cards), tuple(latest_first))

    def in_progress(self) -> tuple[tuple[str, ...], tuple[str, ...]]:
        """The seeds of the games that hold a place, and of those that wait for one."""
        return self._queue(self._sorted_out()[0])

    def latest_first(self, seeds: tuple[str, ...]) -> list[str]:
        cards = {seed: card for seed in seeds if (card := self.card(seed))}
        return sorted(cards, key=lambda seed: (-cards[seed].touched, -cards[seed].order))

    def card(self, seed: str) -> Card | None:
        """The game's card, worked out again if it is stale. None if the game cannot be read."""
        text, card = self.store.text(self.key(seed).name), self.stored_card(seed)
        if text is None:
            return None
        if card and card.stamp == stamp_of(text):
            return card
        game = self._latest_state(seed)
        return self._stamped(card or _LOST, text, game) if game else None

    def stored_card(self, seed: str) -> Card | None:
        """The card as it is stored. Its seats are right even if its summary is stale."""
        return self.store.get(self.kind.cards.at(seed))

    def summary(self, seed: str) -> SummaryT | None:
        if (card := self.card(seed)) is None:
            return None
        with suppress(InputError):
            return self.kind.summary_form.load(card.summary)
        game = self._latest_state(seed)
        return self.kind.summarise(game) if game else None

    def record(self, seed: str) -> Record[DealT] | None:
        return self.store.get(self.key(seed))

    def replayed(self, seed: str) -> Replayed[DealT, StateT] | None:
        """The saved game, replayed. Raises `NewerVersionError` if a later release wrote it."""
        replayed = self.store.load(self.key(seed), partial(self._replay, seed))
        if self.store.has(self.key(seed)) and self.is_from_newer(seed):
            raise NewerVersionError
        return replayed

    def is_from_newer(self, seed: str) -> bool:
        """Whether reading its record or its card has shown that a later release wrote it."""
        return self.store.is_newer(self.key(seed)) or self.store.is_newer(self.kind.cards.at(seed))

    def was_deleted(self, seed: str) -> bool:
        return self.key(seed).name in (self.store.get(DELETED_GAMES) or DeletedGames()).names

    def export(self, seed: str) -> str | None:
        """The whole game as a code, for the same player's other device."""
        record, card = self.record(seed), self.card(seed)
        if record is None or card is None:
            return None
        return replace(read_code(self.kind.write(record)), is_unsent=card.is_unsent).text

    def next_order(self, ignoring: Container[str] = ()) -> int:
        """The `order` that puts a game at the back of the queue for places."""
        seeds = (seed for seed in self.store.items(self.kind.cards) if seed not in ignoring)
        cards = (self.stored_card(s) for s in seeds if not as_finished(self._card_text(s)))
        return min(max((card.order for card in cards if card), default=0) + 1, LAST_ORDER)

    # New and arriving games

    def deal(self, deal: DealT, seats: Seats = ()) -> Arrival[DealT, StateT, SummaryT]:
        """A game begun here. If it opens on another phone's turn, it is yet to be sent."""
        arrival = finish(self.inspect(Record(deal), None))
        seats = by_link(arrival.summary, seats)
        return replace(arrival, seats=seats, is_unsent=arrival.game.seat not in seats)

    def start(self, deal: DealT, seats: Seats = (), replacing: str | None = None) -> bool:
        """Save a new game. False, with nothing changed, if it has no place and is given none."""
        arrival = self.deal(deal, seats)
        return arrival.relation is Relation.NEW and self.accept(arrival, replacing)

    def inspect(
        self, record: Record[DealT], seat: int | None
    ) -> Sliced[Arrival[DealT, StateT, SummaryT]]:
        """Replay a game from outside, storing nothing. Raises `InputError` if it is unsound."""
        seed = self.kind.identify(record.deal)
        games = yield from verify(self.kind.rules, record)
        summary, seats = self.kind.summarise(games[-1]), () if seat is None else (seat,)
        return self.compared(Arrival(seed, Replayed(record, games), summary, seats))

    def compared(
        self, arrival: Arrival[DealT, StateT, SummaryT]
    ) -> Arrival[DealT, StateT, SummaryT]:
        """The same arrival, compared with what is saved at this moment."""
        here, seen = self.replayed(arrival.seed), self.store.text(self.key(arrival.seed).name)
        relation = ruling(arrival.replayed, here, self.kind.resigner)
        return replace(arrival, here=here, relation=relation, seen=seen)

    def in_the_way(self, arrival: Arrival[DealT, StateT, SummaryT]) -> tuple[str, ...]:
        """The games of which the player must give up one, before this one can be accepted."""
        if arrival.game.is_over or (arrival.here and not arrival.here.games[-1].is_over):
            return ()
        group = is_between_people(arrival.summary)
        summaries = {seed: self.summary(seed) for seed in self.in_progress()[0]}
        holders = tuple(
            seed for seed, its in summaries.items() if its and is_between_people(its) == group
        )
        return holders if len(holders) == self.kind.places else ()

    def accept(
        self, arrival: Arrival[DealT, StateT, SummaryT], replacing: str | None = None
    ) -> bool:
        """Store a game, deleting `replacing` to make way for it. No import changes a seat.

        False, with nothing changed, if it brings nothing new, has no place, or another tab has
        changed the game since it was compared. If storage will not take it, it is kept in this
        tab, unless it would cost another game: then `NotStoredError` is raised.
        """
        seed = arrival.seed
        if not arrival.is_news or self.store.text(self.key(seed).name) != arrival.seen:
            return False
        holders = self.in_the_way(arrival)
        if holders and replacing not in holders:
            return False
        old, given_up = self.card(seed), self.card(replacing) if replacing else None
        place = given_up or (old if old and not old.is_over else None)
        seats = old.seats if old else by_link(arrival.summary, arrival.seats)
        card = Card(
            seats,
            order=place.order if place else self.next_order(),
            is_unsent=arrival.is_unsent and bool(seats),
            is_seated=old.is_seated if old else True,
        )
        self._remember(arrival.replayed)
        costs_a_game = bool(given_up) or arrival.relation is Relation.DIVERGED
        with self.store.change(must_fit=costs_a_game) as change:
            if replacing:
                self.remove(replacing)
            if arrival.relation is not Relation.LATER:
                self._clear_beside(seed)
            for key, value in arrival.beside.items():
                self.store.set(key, value)
            self.store.set(self.key(seed), arrival.record)
            self.store.set(self.kind.cards.at(seed), card)
            self.note(seed, arrival.game)
        if costs_a_game and not change.is_saved:
            raise NotStoredError
        return True

    # Changing a saved game

    def note(self, seed: str, game: StateT, is_unsent: bool | None = None) -> None:
        """Bring the card up to date with the stored record, which replays to `game`."""
        if (text := self.store.text(self.key(seed).name)) is None:
            return
        card = self.stored_card(seed) or replace(_LOST, order=self.next_order())
        if card.stamp != stamp_of(text):
            card = replace(card, touched=int(self._clock.now()))
        if is_unsent is not None:
            card = replace(card, is_unsent=is_unsent)
        with self.store.change():
            self.store.set(self.kind.cards.at(seed), self._stamped(card, text, game))
            if game.is_over:
                self._clear_beside(seed)

    def mend(self) -> Sliced[None]:
        """Store a fresh card for each game whose card is missing or stale. Then it does nothing."""
        seeds = self.store.items(self.kind.records)
        for done, seed in enumerate(seeds):
            text = self.store.text(self.key(seed).name) or ""
            card = as_finished(self._card_text(seed)) or self.stored_card(seed)
            if not (card and card.stamp == stamp_of(text)) and (game := self._latest_state(seed)):
                self.note(seed, game)
            yield done / len(seeds)

    def amend(self, seed: str, **fields: Any) -> None:
        """Change those fields of a game's card."""
        if card := self.card(seed):
            self.store.set(self.kind.cards.at(seed), replace(card, **fields))

    def remove(self, seed: str) -> None:
        """Delete a game, and remember that it was deleted."""
        deleted = self.store.get(DELETED_GAMES) or DeletedGames()
        deleted = deleted.merged(DeletedGames((self.key(seed).name,)))
        with self.store.change(must_fit=True) as change:
            self.store.set(DELETED_GAMES, deleted)
            self._delete(seed)
        if not change.is_saved:
            # Storage is full, so the game must go first to make room for the note of it.
            self._delete(seed)
            self.store.set(DELETED_GAMES, deleted)

    def _delete(self, seed: str) -> None:
        with self.store.change():
            self.store.delete(self.key(seed))
            self.store.delete(self.kind.cards.at(seed))
            others = self.key(seed).others()
            for item in self.store.items(others):
                self.store.delete(others.at(item))
            self._clear_beside(seed)

    def _sorted_out(self) -> tuple[dict[str, Card], dict[str, int]]:
        """The cards of the unfinished games, and the time at which each other game ended."""
        unfinished, finished = {}, {}
        for seed in self.store.items(self.kind.records):
            text = self.store.text(self.key(seed).name) or ""
            if (known := as_finished(self._card_text(seed))) and known.stamp == stamp_of(text):
                finished[seed] = known.touched
            elif (card := self.card(seed)) and card.is_over:
                finished[seed] = card.touched
            elif card:
                unfinished[seed] = card
        return unfinished, finished

    def _queue(self, cards: Mapping[str, Card]) -> tuple[tuple[str, ...], tuple[str, ...]]:
        playing: list[str] = []
        waiting: list[str] = []
        taken = {True: 0, False: 0}
        for seed in sorted(cards, key=lambda seed: cards[seed].order):
            if summary := self.summary(seed):
                group = is_between_people(summary)
                taken[group] += 1
                (playing if taken[group] <= self.kind.places else waiting).append(seed)
        return tuple(playing), tuple(waiting)

    def _latest_state(self, seed: str) -> StateT | None:
        try:
            replayed = self.replayed(seed)
        except NewerVersionError:
            return None
        return replayed.games[-1] if replayed else None

    def _replay(self, seed: str, record: Record[DealT]) -> Replayed[DealT, StateT]:
        replayed = self._recent.get(self.kind.records.format.write(record))
        replayed = replayed or Replayed(record, finish(verify(self.kind.rules, record)))
        if self.kind.identify(record.deal) != seed:
            raise MalformedError
        self._remember(replayed)
        return replayed

    def _remember(self, replayed: Replayed[DealT, StateT]) -> None:
        text = self.kind.records.format.write(replayed.record)
        self._recent = {**dict(list(self._recent.items())[-_RECENT:]), text: replayed}

    def _clear_beside(self, seed: str) -> None:
        for key in self.kind.keys_beside(seed):
            self.store.delete(key)

    def _stamped(self, card: Card, text: str, game: StateT) -> Card:
        summary = self.kind.summarise(game)
        return replace(
            card,
            stamp=stamp_of(text),
            is_over=game.is_over,
            to_move=game.seat,
            names=tuple(summary.typed_names),
            is_team=self.kind.is_team(game),
            summary=self.kind.summary_form.dump(summary),
        )

    def _card_text(self, seed: str) -> str | None:
        return self.store.text(self.kind.cards.at(seed).name)


AnyShelf = Shelf[Any, Any, Any, Any]
