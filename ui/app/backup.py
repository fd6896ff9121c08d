"""What goes into a backup. Each kind of stored entry is handed in as a `Section`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, Self, TypeVar
from zlib import crc32

from engine.backups import fitting, write_backup
from engine.errors import InputError, MalformedError
from engine.records import DealT, GameT, MoveT, Record, Rules
from engine.saves import Format
from engine.slices import Sliced, part
from ui.app import settings
from ui.app.cards import CARD_FORMAT, CARD_PREFIX, Card
from ui.app.forks import Relation, relation
from ui.app.phrases import counted, listed
from ui.app.profile import PROFILE, PROFILE_FORMAT, Profile
from ui.app.shelf import AnyShelf, verify
from ui.app.store import Store

T = TypeVar("T")

OTHER_PREFIX = "other:"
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

    def called(self, noun: str) -> Self:
        self.noun = noun
        return self


Sections = Sequence[Section[Any]]


class RecordSection(Section[Record[DealT]], Generic[DealT, GameT, MoveT]):
    """Games. One that extends this device's replaces it, and one that differs is kept beside it.

    `identify` gives what follows the prefix in a deal's key.
    """

    def __init__(
        self,
        prefix: str,
        form: Format[Record[DealT]],
        rules: Rules[DealT, GameT, MoveT],
        identify: Callable[[DealT], str],
    ) -> None:
        super().__init__(prefix, form)
        self._rules = rules
        self._identify = identify

    def holds(self, key: str) -> bool:
        return super().holds(key.removeprefix(OTHER_PREFIX))

    def check(self, key: str, value: Record[DealT]) -> Sliced[None]:
        own_key = self.prefix + self._identify(value.deal)
        if key not in (own_key, self._other_key(own_key, value)):
            raise MalformedError(MISFILED)
        games = yield from verify(self._rules, value)
        self.replayed(key, games[-1])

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
        queued = replace(arriving, order=self._first - 1 + arriving.order)
        return super().merge(key, here, queued)


def shelf_sections(shelf: AnyShelf, noun: str) -> list[Section[Any]]:
    kind = shelf.kind
    return [
        RecordSection(kind.prefix, kind.form, kind.rules, kind.identify).called(noun),
        _CardSection(kind.prefix, shelf.next_order),
    ]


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
    counts: dict[str, int] = {}
    for section in sections:
        held = sum(section.holds(key) and not key.startswith(OTHER_PREFIX) for key in keys)
        if section.noun and held:
            counts[section.noun] = counts.get(section.noun, 0) + held
    return listed([counted(count, noun) for noun, count in counts.items()]) if counts else ""


_ALWAYS: tuple[Section[Any], ...] = (
    Section(PROFILE, PROFILE_FORMAT, Profile.merged),
    Section(settings.KEY, settings.FORMAT, settings.Settings.merged),
)
