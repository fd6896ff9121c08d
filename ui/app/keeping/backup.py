"""What goes into a backup. Each kind of stored entry is handed in as a `Section`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, NamedTuple, Self, TypeVar
from zlib import crc32

from engine.backups import fitting, write_backup
from engine.errors import InputError, MalformedError
from engine.records import DealT, GameT, MoveT, Record, Rules
from engine.saves import Format
from engine.slices import Sliced, part
from ui.app import settings
from ui.app.phrases import counted, listed
from ui.app.profile import PROFILE, PROFILE_FORMAT, Profile
from ui.app.seats.cards import CARD_FORMAT, CARD_PREFIX, LAST_ORDER, Card
from ui.app.seats.forks import Relation, relation
from ui.app.seats.shelf import AnyShelf, verify
from ui.app.store import OTHER_PREFIX, Store

T = TypeVar("T")

MISFILED = "This backup holds an entry that Stacked did not write."


class Section(Generic[T]):
    """The entries under one key, or under a prefix that ends in a colon.

    `combine` merges this device's value with the backup's. Without it, this device's stands.
    `noun` is what a report calls one entry, if it counts them.
    """

    noun = ""

    def __init__(
        self, prefix: str, form: Format[T], combine: Callable[[T, T], T] | None = None
    ) -> None:
        self.prefix = prefix
        self.form = form
        self._combine = combine

    def holds(self, key: str) -> bool:
        return key.startswith(self.prefix) if self.prefix.endswith(":") else key == self.prefix

    def check(self, key: str, value: T) -> Sliced[None]:
        """Raises `InputError` if the value is well formed but unsound."""
        yield 1

    def merge(self, key: str, here: T | None, arriving: T) -> Mapping[str, str]:
        """What to store. Merging the same value again must store nothing new."""
        if here is not None:
            arriving = self._combine(here, arriving) if self._combine else here
        return {} if arriving == here else {key: self.form.write(arriving)}

    def caches(self, changed: Mapping[str, str]) -> Mapping[str, str]:
        """What else must be stored along with everything that a restore changes."""
        return {}

    def remark(self) -> str:
        """What else the player should know once a restore has changed these entries."""
        return ""

    def called(self, noun: str) -> Self:
        self.noun = noun
        return self


Sections = Sequence[Section[Any]]


class Account(NamedTuple):
    """A game in words. `turns` are only compared, and `stories` tell each of them."""

    title: str
    standing: str
    turns: Sequence[object]
    stories: Sequence[str]


class RecordSection(Section[Record[DealT]], Generic[DealT, GameT, MoveT]):
    """Games. One that extends this device's replaces it, and one that differs is kept beside it.

    `identify` gives what follows the prefix in a deal's key, and `narrate` tells of a game.
    """

    def __init__(
        self,
        prefix: str,
        form: Format[Record[DealT]],
        rules: Rules[DealT, GameT, MoveT],
        identify: Callable[[DealT], str],
        narrate: Callable[[Record[DealT], GameT], Account],
    ) -> None:
        super().__init__(prefix, form)
        self._rules = rules
        self._identify = identify
        self.narrate = narrate

    def holds(self, key: str) -> bool:
        return super().holds(key.removeprefix(OTHER_PREFIX))

    def check(self, key: str, value: Record[DealT]) -> Sliced[None]:
        self.replayed(key, (yield from self.replay(key, value)))

    def replay(self, key: str, record: Record[DealT]) -> Sliced[GameT]:
        """Raises `InputError` if it is unsound, or does not belong under that key."""
        own_key = self.prefix + self._identify(record.deal)
        if key not in (own_key, self._other_key(own_key, record)):
            raise MalformedError(MISFILED)
        return (yield from verify(self._rules, record))[-1]

    def replayed(self, key: str, game: GameT) -> None:
        """Hears what each record that is checked comes to."""

    def merge(
        self, key: str, here: Record[DealT] | None, arriving: Record[DealT]
    ) -> Mapping[str, str]:
        match relation(arriving, here):
            case Relation.NEW | Relation.LATER:
                return {key: self.form.write(arriving)}
            case Relation.DIVERGED:
                return {self._other_key(key, arriving): self.form.write(arriving)}
        return {}

    def _other_key(self, key: str, record: Record[DealT]) -> str:
        return f"{OTHER_PREFIX}{key}:{crc32(ascii(record.moves).encode()):08x}"


class _CardSection(Section[Card]):
    """Restored games queue behind the ones here, so any beyond the free places wait."""

    def __init__(self, prefix: str, next_order: Callable[[], int]) -> None:
        super().__init__(CARD_PREFIX + prefix, CARD_FORMAT)
        self._next_order = next_order
        self._first: int | None = None

    def merge(self, key: str, here: Card | None, arriving: Card) -> Mapping[str, str]:
        self._first = self._first or self._next_order()
        queued = replace(arriving, order=min(self._first - 1 + arriving.order, LAST_ORDER))
        return super().merge(key, here, queued)


class _ShelvedSection(RecordSection[Any, Any, Any]):
    def __init__(self, shelf: AnyShelf) -> None:
        kind = shelf.kind
        super().__init__(kind.prefix, kind.form, kind.rules, kind.identify, self._account)
        self._shelf = shelf

    def replay(self, key: str, record: Record[Any]) -> Sliced[Any]:
        self._shelf.kind.check(record)
        return super().replay(key, record)

    def remark(self) -> str:
        waiting = len(self._shelf.in_progress()[1])
        return f"Waiting for a free place: {counted(waiting, self.noun)}." if waiting else ""

    def _account(self, _: Record[Any], game: Any) -> Account:
        kind, turns = self._shelf.kind, len(game.turns)
        standing = f"{'Finished' if game.is_over else 'In progress'} after {counted(turns, 'move')}"
        stories = [kind.story(game, turn) for turn in range(turns)]
        return Account(kind.summarise(game).title, standing, game.turns, stories)


def shelf_sections(shelf: AnyShelf, noun: str) -> list[Section[Any]]:
    return [_ShelvedSection(shelf).called(noun), _CardSection(shelf.kind.prefix, shelf.next_order)]


@dataclass(frozen=True)
class Backup:
    """`left_out` counts the entries here that are unsound, too large or from a newer release."""

    text: str
    contents: str
    left_out: int


def back_up(store: Store, sections: Sections) -> Sliced[Backup]:
    """Entries are checked as a restore will check them, so one bad one cannot spoil the file."""
    # Read at once, so that a change in another tab is in the file whole or not at all.
    stored = [
        (key, section, store.text(key) or "")
        for key in store.keys("")
        if (section := holder(sections, key))
    ]
    entries = {}
    for done, (key, section, text) in enumerate(stored):
        try:
            work = section.check(key, section.form.parse(text))
            yield from part(work, done / len(stored), (done + 1) / len(stored))
        except InputError:
            continue
        entries[key] = text
    entries = fitting(entries)
    left_out = len(stored) - len(entries)
    return Backup(write_backup(entries), contents(sections, list(entries)), left_out)


def holder(sections: Sections, key: str) -> Section[Any] | None:
    """The games hand in their own sections. The player's and the device's are always there."""
    return next((section for section in (*sections, *_ALWAYS) if section.holds(key)), None)


def contents(sections: Sections, keys: Sequence[str]) -> str:
    """Such as "12 Duels and 3 friends". Empty if there is nothing that a player would count."""
    held = Counter(holder(sections, key) for key in keys if not key.startswith(OTHER_PREFIX))
    counts = [counted(held[each], each.noun) for each in sections if each.noun and held[each]]
    return listed(counts) if counts else ""


_ALWAYS: tuple[Section[Any], ...] = (
    Section(PROFILE, PROFILE_FORMAT, Profile.merged),
    Section(settings.KEY, settings.FORMAT, settings.Settings.merged),
)
