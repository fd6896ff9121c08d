"""A game that is dealt by the date. Each date has one record, which takes moves until midnight."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import Any, ClassVar, Generic, NamedTuple

from engine.errors import MalformedError
from engine.records import DealT, GameT, MoveT, Record, Refusal, Rules, replay
from engine.saves import Format
from engine.slices import Sliced, finish
from ui.app import App
from ui.daily.model.entries import Entry, Figure, Tally
from ui.daily.model.keys import DailyKeys, Dismissed
from ui.daily.model.ledger import Ledger
from ui.language import long_date, tr, tr_plural, translatable, with_language
from ui.storage.keys import Account, AnyKey, Flag, Key, MisfiledError, Schema, date_in
from ui.storage.stored_game import StoredGame, verify

LOCKED = Refusal("locked")
"""The date is no longer today, or it has been played as practice."""


class DailySentences(NamedTuple):
    """The `translatable` messages that name a daily. Each has its own, as nouns have genders."""

    title: str
    """Names the game of a `{date}`."""
    kept: str
    """The device's date has gone back from `{date}`."""
    locked: tuple[str, str]
    """Midnight ended the game of `{date}` on `{count}` points."""
    landed: str
    """Midnight has passed."""
    landed_after: str
    """Midnight has passed, and the last game scored `{points}`."""
    practised: str
    """Today's game cannot count."""


class Daily(ABC, Generic[DealT, GameT, MoveT]):
    """A game derives from this to say what a date deals, and what a game has come to."""

    name: ClassVar[str]
    """As in "Daily Duel"."""
    noun: ClassVar[str]
    """As in "Duel". Like `name`, it is `translatable`, and is never put into a sentence."""
    sentences: ClassVar[DailySentences]
    route: ClassVar[str]
    records: AnyKey
    """The key of its records, by date. `daily_records` makes it."""
    practices: AnyKey
    """The key of the past dates that are played as practice, by date."""
    space: str
    """How the names of its other keys start, such as its ledger's and its friends' scores'."""
    language = ""
    """That of its words, if it has any. Each language has a daily of its own."""
    tag = ""
    """Sets it apart from the game's first language, as "es-" does."""

    def __init__(self, app: App, rules: Rules[DealT, GameT, MoveT]) -> None:
        self.app = app
        self.rules = rules
        self.keys = DailyKeys.of(self.space)
        self.ledger = Ledger(app, self.keys, self.records, self._tally_of, self._other_ledgers)

    @abstractmethod
    def deal(self, day: date) -> DealT: ...

    @abstractmethod
    def day_of(self, deal: DealT) -> date | None:
        """The date that a deal claims to be for. None if it is not a daily deal."""

    @abstractmethod
    def tally(self, game: GameT) -> Tally: ...

    @abstractmethod
    def highlights(self, entries: Mapping[date, Entry]) -> list[Figure]:
        """What the statistics show beside the best score. There is at least one entry."""

    def stars(self, entry: Entry) -> int:
        return 0

    def other_languages(self) -> Sequence["Daily[DealT, GameT, MoveT]"]:
        """The same game's other dailies, with which it shares one streak."""
        return ()

    @property
    def is_own(self) -> bool:
        """Whether it is the one that the game's plain route opens."""
        return True

    @property
    def slug(self) -> str:
        """Its name in the addresses of statistics and leaderboards."""
        return self.tag + self.route

    @property
    def play_route(self) -> str:
        return self.route if self.is_own else f"{self.route}/{self.language}"

    def labelled(self, name: str) -> str:
        """That name, followed by the language if the player could be in any doubt about it."""
        if not self.language:
            return name
        is_plain = self.language == self.app.screen_language and not self.is_one_of_several()
        return name if is_plain else with_language(name, self.language)

    def is_one_of_several(self) -> bool:
        """Whether another language is the player's, or has results here."""
        has_any = self.app.store.has_any
        return any(
            other.is_own or has_any(other.records.name) or has_any(f"{other.space}scores:")
            for other in self.other_languages()
        )

    def before_first_move(self) -> None:
        """Called in the same change that stores a date's record."""
        return

    def key(self, day: date) -> Key[Record[DealT]]:
        return self.records.at(day)

    def table_route(self, day: date | None = None) -> str:
        """The route of its leaderboard. That of the player's own words is plain `#/leaderboard`."""
        is_plain = self.language and self.is_own
        parts = ("leaderboard", "" if is_plain else self.slug, day and str(day))
        return "/".join(part for part in parts if part)

    def practice_route(self, day: date) -> str:
        return f"{self.route}/{day}"

    def game_on(self, day: date) -> "DailyGame[DealT, GameT, MoveT]":
        return DailyGame(self, day)

    def own_moves(self, day: date) -> tuple[str, ...]:
        record = self.app.store.get(self.key(day))
        return record.moves if record else ()

    def is_over(self, day: date) -> bool:
        """Whether the player can do no more on that date, so that others' moves may be seen."""
        today = self.app.clock.today()
        if day != today:
            return day < today
        entry = self.ledger.entry(day)
        return entry is not None and entry.is_over

    def was_practised(self, day: date) -> bool:
        """Whether the date was played as practice first. If it comes again, it does not count."""
        store = self.app.store
        is_marked = store.has(self.keys.practised.at(day)) or store.has(self.practices.at(day))
        return is_marked and not store.has(self.key(day))

    def can_practise(self, day: date) -> bool:
        """A past date with no record can be. So can today, if a move west has brought it back."""
        today = self.app.clock.today()
        if day == today:
            return self.was_practised(day)
        return day < today and not self.app.store.has(self.key(day))

    def locked_day(self) -> date | None:
        """The last date played, if midnight cut it short and that news has not been dismissed."""
        day = self.ledger.last_played_before(self.app.clock.today())
        if day is None or self.app.store.get(self.keys.lock_dismissed) == Dismissed(str(day)):
            return None
        entry = self.ledger.entry(day)
        return day if entry and not entry.keeps_streak else None

    def dismiss_lock(self, day: date) -> None:
        self.app.store.set(self.keys.lock_dismissed, Dismissed(str(day)))

    def replay_record(self, day: date, record: Record[DealT]) -> list[GameT]:
        """The game at its start and after each move. Raises `InputError` if it is unsound."""
        if self.day_of(record.deal) != day:
            raise MalformedError()
        return finish(replay(self.rules, record))

    def _other_ledgers(self) -> list[Ledger]:
        return [other.ledger for other in self.other_languages()]

    def _tally_of(self, day: date) -> Tally | None:
        games = self.app.store.load(self.key(day), lambda record: self.replay_record(day, record))
        return self.tally(games[-1]) if games else None


class DailyGame(StoredGame[DealT, GameT, MoveT]):
    """One date's game. It takes moves only while that date is today."""

    def __init__(self, daily: Daily[DealT, GameT, MoveT], day: date) -> None:
        self.day = day
        self._daily = daily
        super().__init__(daily.app.store, daily.key(day), daily.rules, Record(daily.deal(day)))

    def move(self, *moves: MoveT) -> Refusal | None:
        daily = self._daily
        if daily.app.clock.today() != self.day or daily.was_practised(self.day):
            return LOCKED
        with self._store.change():
            if not self.record.moves:
                daily.before_first_move()
            refusal = super().move(*moves)
            if not refusal:
                daily.ledger.note(self.day, daily.tally(self.game))
        return refusal

    def _replay(self, record: Record[DealT]) -> tuple[Record[DealT], list[GameT]]:
        return record, self._daily.replay_record(self.day, record)


class PracticeGame(StoredGame[DealT, GameT, MoveT]):
    """A past date's deal, played as practice. Its first move marks the date as practised.

    It follows the daily's own rules, unless it is given others.
    """

    def __init__(
        self,
        daily: Daily[DealT, Any, Any],
        day: date,
        deal: DealT,
        rules: Rules[DealT, GameT, MoveT] | None = None,
    ) -> None:
        self.day = day
        self._mark = daily.keys.practised.at(day)
        super().__init__(
            daily.app.store, daily.practices.at(day), rules or daily.rules, Record(deal)
        )

    def move(self, *moves: MoveT) -> Refusal | None:
        with self._store.change():
            refusal = super().move(*moves)
            if not refusal:
                self._store.set(self._mark, Flag())
        return refusal


Model = Callable[[App], Daily[Any, Any, Any]]


def points_after(score: int, moves: int) -> str:
    points = tr_plural("{count} point", "{count} points", score)
    # Translators: {points} is a phrase such as "12 points".
    return tr_plural(
        "{points} after {count} move", "{points} after {count} moves", moves, points=points
    )


def in_all(score: int) -> str:
    return tr_plural("{count} point in all.", "{count} points in all.", score)


def daily_records(
    name: str, form: Format[Record[DealT]], noun: tuple[str, str], model: Model
) -> Key[Record[DealT]]:
    """The key of a daily game's records. A restore updates the ledger from its own replay."""

    def check(app: App, item: str, record: Record[DealT]) -> Sliced[Tally]:
        daily = model(app)
        if daily.day_of(record.deal) != date_in(item):
            raise MisfiledError
        return daily.tally((yield from verify(daily.rules, record))[-1])

    def describe(app: App, record: Record[DealT]) -> Account:
        daily = model(app)
        tallies = [daily.tally(game) for game in finish(replay(daily.rules, record))]
        title = tr(daily.sentences.title, date=long_date(daily.day_of(record.deal) or date.min))
        standing = points_after(tallies[-1].score, len(record.moves))
        return Account(title, standing, record.moves, [in_all(each.score) for each in tallies[1:]])

    def restored(app: App, tallies: Mapping[str, Tally]) -> str:
        played = {date_in(item): tally for item, tally in tallies.items() if tally.points}
        model(app).ledger.refresh(played)
        return ""

    label = translatable("Your daily games")
    return Key(
        name, form, check=check, describe=describe, restored=restored, noun=noun, label=label
    )


def daily_keys(space: str, model: Model) -> Schema:
    """A daily game's other rows of the storage schema, to be listed after its records."""

    def restored(app: App, _: object) -> str:
        # An offset from a backup may mend a streak that the summary holds as broken.
        model(app).ledger.refresh()
        return ""

    keys = DailyKeys.of(space)
    return tuple(keys._replace(utc_offsets=keys.utc_offsets._replace(restored=restored)))
