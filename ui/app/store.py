"""Typed, guarded storage: play goes on whatever happens, and nothing stored is ever lost."""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from typing import Literal, NamedTuple, TypeVar
from zlib import crc32

from engine.errors import InputError, NewerVersionError
from engine.saves import Format
from ui.app.ports import Storage, StorageError

T = TypeVar("T")

ASIDE = "aside:"
OTHER_PREFIX = "other:"
"""Before the key of a restored game that differs from this device's, and a checksum after it."""
Trouble = Literal["unsaved", "newer", "damaged"]
Texts = Mapping[str, str | None]
"""By key. None removes a key."""

_FEW_KEYS = 8


class Change:
    """Writes that belong together. Once its block has ended, `is_saved` says what came of them."""

    def __init__(self) -> None:
        self.texts: dict[str, str | None] = {}
        self.is_saved = True


class _Held(NamedTuple):
    """A write that waits for room, and is stored only along with the keys `together`."""

    text: str | None
    replaces: str | None
    together: frozenset[str]


class Store:
    """What cannot be written is kept in memory for as long as the tab lives."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._held: dict[str, _Held] = {}
        self._change: Change | None = None
        self._seen: dict[str, str | None] | None = None
        self._seen_keys: list[str] | None = None
        self._untouchable: set[str] = set()
        self._watchers: list[Callable[[str], None]] = []
        self._met: set[Trouble] = set()

    @property
    def trouble(self) -> Trouble | None:
        """The most pressing thing that the player should be told about their saves."""
        if "newer" in self._met:
            return "newer"
        if self._held or "unsaved" in self._met:
            return "unsaved"
        return "damaged" if "damaged" in self._met else None

    def text(self, key: str) -> str | None:
        if self._change and key in self._change.texts:
            return self._change.texts[key]
        stored = self._stored(key)
        if key in self._held and stored != self._held[key].replaces:
            # Another tab has since saved under this key, and what is stored wins.
            del self._held[key]
        return self._held[key].text if key in self._held else stored

    def keys(self, prefix: str = "") -> list[str]:
        """In sorted order."""
        unstored = {key: held.text for key, held in self._held.items()}
        unstored.update(self._change.texts if self._change else {})
        stored = self._stored_keys()
        start, end = (bisect_left(stored, prefix + last) for last in ("", chr(sys.maxunicode)))
        keys = {*stored[start:end], *(key for key in unstored if key.startswith(prefix))}
        return sorted(keys - {key for key, text in unstored.items() if text is None})

    def read(self, key: str, form: Format[T]) -> T | None:
        """None if there is nothing usable under that key."""
        return self.read_with(key, form.parse)

    def read_with(self, key: str, parse: Callable[[str], T]) -> T | None:
        """Text that `parse` refuses is set aside, or left alone if a newer release wrote it."""
        text = self.text(key)
        if text is None:
            return None
        try:
            return parse(text)
        except NewerVersionError:
            self._untouchable.add(key)
            self._meet("newer")
        except InputError:
            if not self._put_all(
                {f"{ASIDE}{key}:{crc32(ascii(text).encode()):x}": text, key: None}
            ):
                self._untouchable.add(key)
            self._meet("damaged")
        return None

    def write(self, key: str, form: Format[T], value: T) -> None:
        # Reading first keeps a caller from overwriting what it never looked at.
        self.read(key, form)
        self.replace(key, form.write(value))

    def replace(self, key: str, text: str | None) -> None:
        """For a caller that has just read what is there."""
        with self.change(or_hold=True) as change:
            change.texts[key] = text

    def remove(self, key: str) -> None:
        if self.text(key) is not None and key not in self._untouchable:
            self.replace(key, None)

    @contextmanager
    def change(self, or_hold: bool = False) -> Iterator[Change]:
        """Store everything that the block writes, or none of it. The block must not await.

        Reads in the block see its writes, and watchers hear of them when it ends. A change that
        does not fit is dropped, as is one that raises. With `or_hold` it is kept in this tab
        instead, and stored whole once there is room. A block within another is part of that one.
        """
        if self._change:
            yield self._change
            return
        change = self._change = Change()
        try:
            yield change
        finally:
            self._change = None
        if not change.texts:
            return
        texts = {**self._held_with(change.texts), **change.texts}
        change.is_saved = self._put_all(texts)
        if change.is_saved:
            self._store_held()
        elif or_hold:
            self._hold(texts)
        else:
            return
        for key in change.texts if len(change.texts) <= _FEW_KEYS else ("",):
            self.notify(key)

    @contextmanager
    def steady(self) -> Iterator[None]:
        """For drawing: storage is asked each thing only once. The block must not await."""
        outer = self._seen
        self._seen = {} if outer is None else outer
        try:
            yield
        finally:
            self._seen = outer
            if outer is None:
                self._seen_keys = None

    def write_all(self, texts: Texts) -> bool:
        """Store every one of these or, returning False, none."""
        with self.change() as change:
            change.texts.update(texts)
        return change.is_saved

    def write_quietly(self, key: str, text: str | None) -> bool:
        """For what can be made again: nobody is told of the change, or of a failure."""
        if self._put_all({key: text}):
            return True
        self._put_all({key: None})
        return False

    def is_saved(self, key: str) -> bool:
        """False while what was last written under that key is in this tab alone."""
        return key not in self._held

    def try_again(self, key: str) -> bool:
        """Store what is held under that key, if there is room by now. True if it is saved."""
        text = self.text(key)
        return self.is_saved(key) or self.write_all({key: text})

    def is_untouchable(self, key: str) -> bool:
        """Whether what is stored there must be left alone, so that writes stay in memory."""
        return key in self._untouchable

    def watch(self, watcher: Callable[[str], None]) -> Callable[[], None]:
        """Call `watcher` with each key that changes, or "" for many. Returns how to stop."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def notify(self, key: str) -> None:
        """Also how the store hears of a change made in another tab."""
        for watcher in tuple(self._watchers):
            if watcher in self._watchers:
                watcher(key)

    def _stored(self, key: str) -> str | None:
        seen = {} if self._seen is None else self._seen
        try:
            if key not in seen:
                seen[key] = self._storage.get(key)
        except StorageError:
            self._meet("unsaved")
        return seen.get(key)

    def _stored_keys(self) -> list[str]:
        try:
            keys = self._seen_keys or sorted(self._storage.keys())
        except StorageError:
            return []
        self._seen_keys = None if self._seen is None else keys
        return keys

    def _hold(self, texts: Texts) -> None:
        together = frozenset(texts)
        for key, text in texts.items():
            self._held[key] = _Held(text, self._stored(key), together)

    def _held_with(self, keys: Iterable[str]) -> Texts:
        """The held writes that cannot be parted from these keys."""
        together = {
            other for key in keys if key in self._held for other in self._held[key].together
        }
        texts = {key: self.text(key) for key in sorted(together)}
        return {key: text for key, text in texts.items() if key in self._held}

    def _store_held(self) -> None:
        for together in dict.fromkeys(held.together for held in self._held.values()):
            self._put_all(self._held_with(together))

    def _put_all(self, texts: Texts) -> bool:
        if not self._untouchable.isdisjoint(texts):
            return False
        try:
            before = {key: self._storage.get(key) for key in texts}
        except StorageError:
            return False

        def order(key: str) -> tuple[bool, bool, int]:
            # Nothing is given up until all that grows is stored, so an undoing needs no room.
            text, old = texts[key], before[key]
            return text is None, old is not None, len(old or "") - len(text or "")

        keys = sorted(texts, key=order)
        for done, key in enumerate(keys):
            if not self._put(key, texts[key]):
                lost = [key for key in reversed(keys[:done]) if not self._put(key, before[key])]
                self._hold({key: before[key] for key in lost})
                return False
        for key in keys:
            self._held.pop(key, None)
        return True

    def _put(self, key: str, text: str | None) -> bool:
        self._seen_keys = None
        if self._seen:
            self._seen.clear()
        try:
            self._storage.put(key, text)
        except StorageError:
            return False
        return True

    def _meet(self, trouble: Trouble) -> None:
        if trouble not in self._met:
            self._met.add(trouble)
            self.notify(ASIDE)
