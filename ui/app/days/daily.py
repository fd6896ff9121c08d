"""A game that is dealt by the date: one record a date, which takes moves until midnight."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from contextlib import suppress
from datetime import date
from typing import ClassVar, Generic

from engine.errors import MalformedError
from engine.records import DealT, GameT, MoveT, Record, Refusal, Rules, replay
from engine.saves import Format
from engine.slices import Sliced, finish
from ui.app.context import App
from ui.app.days.ledger import Entry, Figure, Ledger, Tally
from ui.app.sitting import Sitting

LOCKED = Refusal("locked")
"""The date is no longer today, whichever way the clock went."""


class Daily(ABC, Generic[DealT, GameT, MoveT]):
    """A game plugs in by naming itself and saying what a date deals and what a game came to."""

    name: ClassVar[str]
    """As in "Daily Duel"."""
    noun: ClassVar[str]
    """As in "today's Duel"."""
    route: ClassVar[str]
    prefix: ClassVar[str]
    """Of its records' keys, ending in a colon."""
    space: ClassVar[str]
    """What begins its other keys, such as its ledger's and its friends' scores'."""

    def __init__(
        self, app: App, form: Format[Record[DealT]], rules: Rules[DealT, GameT, MoveT]
    ) -> None:
        self.app = app
        self.form = form
        self.rules = rules
        self.ledger = Ledger(app.store, self.space)

    @abstractmethod
    def deal(self, day: date) -> DealT: ...

    @abstractmethod
    def day_of(self, deal: DealT) -> date | None:
        """The date that a deal claims to be for. None if it is no daily deal."""

    @abstractmethod
    def tally(self, game: GameT) -> Tally: ...

    @abstractmethod
    def highlights(self, entries: Mapping[date, Entry]) -> list[Figure]:
        """What the statistics show beside the best score. There is at least one entry."""

    def stars(self, entry: Entry) -> int:
        return 0

    def key(self, day: date) -> str:
        return f"{self.prefix}{day}"

    def table_route(self, day: date | None = None) -> str:
        """The first daily's table is the leaderboard's own page."""
        parts = ("leaderboard", self.space and self.route, day and str(day))
        return "/".join(part for part in parts if part)

    def practice_route(self, day: date) -> str:
        return f"{self.route}/{day}"

    def sit(self, day: date) -> "DailySitting[DealT, GameT, MoveT]":
        return DailySitting(self, day)

    def is_over(self, day: date) -> bool:
        """Whether the player can do no more on that date, so that others' moves may be seen."""
        today = self.app.clock.today()
        return day < today or (day == today and self.ledger.has_finished(day))

    def can_practise(self, day: date) -> bool:
        """Only a past date that has no record."""
        return day < self.app.clock.today() and self.app.store.text(self.key(day)) is None

    def own_moves(self, day: date) -> tuple[str, ...]:
        record = self.app.store.read(self.key(day), self.form)
        return record.moves if record else ()

    def note(self, day: date, game: GameT) -> None:
        """Keep the ledger in step with that date's record."""
        entry = Entry.of(self.tally(game))
        if entry.moves and not self.app.store.is_untouchable(self.key(day)):
            self.ledger.enter({day: entry})

    def catch_up(self) -> Sliced[None]:
        """Enter any stored record that the ledger lacks."""
        known = set(map(self.key, self.ledger.entries()))
        missing = [key for key in self.app.store.keys(self.prefix) if key not in known]
        found = {}
        for done, key in enumerate(missing):
            with suppress(ValueError):
                day = date.fromisoformat(key.removeprefix(self.prefix))
                entry = self.app.store.read_with(key, self._entry)
                if entry and entry.moves:
                    found[day] = entry
            yield done / len(missing)
        self.ledger.enter({day: e for day, e in found.items() if day not in self.ledger.entries()})

    def _entry(self, text: str) -> Entry:
        return Entry.of(self.tally(finish(replay(self.rules, self.form.parse(text)))[-1]))


class DailySitting(Sitting[DealT, GameT, MoveT]):
    """One date's game. It takes moves only while that date is today."""

    def __init__(self, daily: Daily[DealT, GameT, MoveT], day: date) -> None:
        self.day = day
        self._daily = daily
        fresh = Record(daily.deal(day))
        super().__init__(daily.app.store, daily.key(day), daily.form, daily.rules, fresh)
        daily.note(day, self.game)

    def move(self, *moves: MoveT) -> Refusal | None:
        if self._daily.app.clock.today() != self.day:
            return LOCKED
        with self._store.change(or_hold=True):
            refusal = super().move(*moves)
            self._daily.note(self.day, self.game)
        return refusal

    def _load(self, text: str) -> tuple[Record[DealT], list[GameT]]:
        record, games = super()._load(text)
        if self._daily.day_of(record.deal) != self.day:
            raise MalformedError(f"This {self._daily.noun} is filed under another date.")
        return record, games
