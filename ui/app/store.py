"""Typed, guarded storage: play goes on whatever happens, and nothing stored is ever lost."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from typing import Literal, TypeVar
from zlib import crc32

from engine.errors import InputError, NewerVersionError
from engine.saves import Format
from ui.app.ports import Storage, StorageError

T = TypeVar("T")

ASIDE = "aside:"
Trouble = Literal["unsaved", "newer", "damaged"]


class Store:
    """What cannot be written is kept in memory for as long as the tab lives."""

    def __init__(self, storage: Storage) -> None:
        self._storage = storage
        self._unsaved: dict[str, str | None] = {}
        self._replaces: dict[str, str | None] = {}
        self._untouchable: set[str] = set()
        self._watchers: list[Callable[[str], None]] = []
        self._met: set[Trouble] = set()

    @property
    def trouble(self) -> Trouble | None:
        """The most pressing thing that the player should be told about their saves."""
        if "newer" in self._met:
            return "newer"
        if self._unsaved or "unsaved" in self._met:
            return "unsaved"
        return "damaged" if "damaged" in self._met else None

    def text(self, key: str) -> str | None:
        stored = self._stored(key)
        if key in self._unsaved and stored != self._replaces[key]:
            # Another tab has since saved under this key, and what is stored wins.
            del self._unsaved[key]
        return self._unsaved.get(key, stored)

    def keys(self, prefix: str = "") -> list[str]:
        """In sorted order."""
        keys = set(self._unsaved)
        with suppress(StorageError):
            keys.update(self._storage.keys())
        gone = {key for key, text in self._unsaved.items() if text is None}
        return sorted(key for key in keys - gone if key.startswith(prefix))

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
        self._unsaved[key], self._replaces[key] = text, self._stored(key)
        # Whatever failed earlier is tried again, since there may be room by now.
        for waiting, value in tuple(self._unsaved.items()):
            if (
                waiting not in self._untouchable
                and self._stored(waiting) == self._replaces[waiting]
            ):
                with suppress(StorageError):
                    self._storage.put(waiting, value)
                    del self._unsaved[waiting]
        self.notify(key)

    def remove(self, key: str) -> None:
        if self.text(key) is not None:
            self.replace(key, None)

    def write_all(self, texts: Mapping[str, str | None]) -> bool:
        """Store every one of these or, returning False, none. None removes a key."""
        if not self._untouchable.isdisjoint(texts) or not self._put_all(texts):
            return False
        if texts:
            self.notify("")
        return True

    def write_quietly(self, key: str, text: str | None) -> bool:
        """For what can be made again: nobody is told of the change, or of a failure."""
        if key in self._untouchable:
            return False
        if self._put_all({key: text}):
            return True
        self._put_all({key: None})
        return False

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
        try:
            return self._storage.get(key)
        except StorageError:
            self._meet("unsaved")
            return None

    def _put_all(self, texts: Mapping[str, str | None]) -> bool:
        before: dict[str, str | None] = {}
        try:
            for key, text in texts.items():
                old = self._storage.get(key)
                self._storage.put(key, text)
                before[key] = old
        except StorageError:
            for key in reversed(before):
                self._storage.put(key, before[key])
            return False
        for key in texts:
            self._unsaved.pop(key, None)
        return True

    def _meet(self, trouble: Trouble) -> None:
        if trouble not in self._met:
            self._met.add(trouble)
            self.notify(ASIDE)
