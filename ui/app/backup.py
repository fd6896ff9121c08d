"""Backing up and restoring. Each kind of stored entry is handed in as a `Section`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, Generic, TypeVar
from zlib import crc32

from engine.backups import read_backup, write_backup
from engine.errors import InputError, MalformedError, NewerVersionError
from engine.records import DealT, GameT, MoveT, Record, Rules
from engine.saves import Format
from engine.slices import Sliced, part
from ui.app.shelf import (
    CARD_FORMAT,
    CARD_PREFIX,
    Card,
    Relation,
    Shelf,
    SummaryT,
    relation,
    verify,
)
from ui.app.store import Store

T = TypeVar("T")

OTHER_PREFIX = "other:"
MISFILED = "This backup holds an entry that Stacked did not write."


class NoRoomError(InputError):
    def __init__(self) -> None:
        super().__init__("This browser has no room for the backup, or is blocking storage.")


class Section(Generic[T]):
    """The entries under one key, or under a prefix that ends in a colon.

    `combine` merges this device's value with the backup's. Without it, this device's stands.
    """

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

    def check(self, key: str, value: Card) -> Sliced[None]:
        if value.order < 1 or not 0 <= (value.seat or 0) <= 1:
            raise MalformedError(MISFILED)
        yield 1


def shelf_sections(shelf: Shelf[DealT, GameT, MoveT, SummaryT]) -> list[Section[Any]]:
    kind = shelf.kind
    return [
        RecordSection(kind.prefix, kind.form, kind.rules, kind.identify),
        _CardSection(kind.prefix, shelf.next_order),
    ]


@dataclass(frozen=True)
class Backup:
    """`left_out` counts the entries here that are unsound or from a newer release."""

    text: str
    left_out: int


def back_up(store: Store, sections: Sequence[Section[Any]]) -> Sliced[Backup]:
    """Entries are checked as a restore will check them, so one bad one cannot spoil the file."""
    stored = [(key, section) for key in store.keys("") if (section := _holder(sections, key))]
    entries = {}
    for done, (key, section) in enumerate(stored):
        text = store.text(key) or ""
        try:
            work = section.check(key, section.form.parse(text))
            yield from part(work, done / len(stored), (done + 1) / len(stored))
        except InputError:
            continue
        entries[key] = text
    return Backup(write_backup(entries), len(stored) - len(entries))


def restore(store: Store, sections: Sequence[Section[Any]], text: str) -> Sliced[list[str]]:
    """Merge a backup in, and return the keys that changed. An `InputError` changes nothing."""
    entries = read_backup(text)
    holders = {key: section for key in entries if (section := _holder(sections, key))}
    if len(holders) < len(entries):
        raise NewerVersionError
    values = {}
    for done, (key, section) in enumerate(holders.items()):
        values[key] = section.form.parse(entries[key])
        work = section.check(key, values[key])
        yield from part(work, done / len(entries), (done + 1) / len(entries))
    # No slice ends from here on, so no move can come between reading and writing.
    changes: dict[str, str] = {}
    for key, section in holders.items():
        if store.text(key) != entries[key]:
            here = store.read(key, section.form)
            is_from_newer = here is None and store.text(key) is not None
            if not is_from_newer:
                changes.update(section.merge(key, here, values[key]))
    changes = {key: new for key, new in changes.items() if new != store.text(key)}
    caches = {key: new for section in sections for key, new in section.caches(changes).items()}
    if not store.write_all(changes | caches):
        raise NoRoomError
    return list(changes)


def _holder(sections: Sequence[Section[Any]], key: str) -> Section[Any] | None:
    return next((section for section in sections if section.holds(key)), None)
