"""Typed reads and writes of storage. Play goes on whatever happens, and nothing stored is lost.

- What does not fit, or is blocked, is held in memory for as long as the tab lives.
- What a newer release wrote is never overwritten or deleted.
- A damaged save reads as absent, and is moved aside instead of being overwritten.
"""

import sys
from bisect import bisect_left
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, NamedTuple, TypeVar

from engine.errors import InputError, NewerVersionError
from engine.saves import Format
from ui.ports import Storage, StorageError
from ui.storage.atomic import Texts, Writes, checksum, finish_pending, write_all
from ui.storage.keys import AnyKey, Key, Role

T = TypeVar("T")
R = TypeVar("R")

ASIDE = "aside:"
"""Starts the key that a damaged save is moved to. Nothing reads it again."""

Trouble = Literal["unsaved", "newer", "damaged"]


class Change:
    """Writes that belong together. Once its block has ended, `is_saved` says what came of them."""

    def __init__(self) -> None:
        self.texts: dict[str, str | None] = {}
        self.roles: dict[str, Role] = {}
        self.is_saved = True


class _Held(NamedTuple):
    """A write that waits for room. It is stored only along with the keys named in `together`."""

    text: str | None
    replaces: str | None
    together: frozenset[str]
    role: Role


class _Unreadable(NamedTuple):
    text: str
    is_newer: bool
    role: Role


class Store:
    """`spare` names the keys that may be dropped to make room, and `on_saved` hears each save."""

    def __init__(
        self,
        storage: Storage,
        spare: Callable[[], Iterable[str]] = tuple,
        on_saved: Callable[[Writes], object] = lambda _: None,
    ) -> None:
        self._storage = storage
        self._spare = spare
        self._on_saved = on_saved
        self._held: dict[str, _Held] = {}
        self._unreadable: dict[str, _Unreadable] = {}
        self._last_written: dict[Format[Any], tuple[str, Any]] = {}
        """Each format's latest text and value. A draw reads a move back, and parsing is slow."""
        self._change: Change | None = None
        self._snapshot: dict[str, str | None] | None = None
        self._snapshot_names: list[str] | None = None
        self._watchers: list[Callable[[], object]] = []
        self._troubles: set[Trouble] = set()
        finish_pending(storage)

    # Reading

    def get(self, key: Key[T]) -> T | None:
        """The stored value, or None if there is none that this release can read."""
        return self.load(key, lambda value: value)

    def load(self, key: Key[T], build: Callable[[T], R]) -> R | None:
        """What `build` makes of the value. If it raises `InputError`, the value is unreadable."""
        text = self.text(key.name)
        if text is None:
            return None
        last = self._last_written.get(key.format)
        try:
            return build(last[1] if last and last[0] == text else key.format.parse(text))
        except InputError as error:
            is_newer = isinstance(error, NewerVersionError)
            self._unreadable[key.name] = _Unreadable(text, is_newer, key.role)
            if key.role is Role.SAVED:
                self._report("newer" if is_newer else "damaged")
            return None

    def has(self, key: AnyKey) -> bool:
        """Whether anything is there, readable or not."""
        return self.text(key.name) is not None

    def items(self, family: AnyKey) -> list[str]:
        """What follows the family's name in each of its keys, in sorted order."""
        skip = len(family.name)
        return [name[skip:] for name in self.names(family.name)]

    def has_any(self, prefix: str) -> bool:
        """Whether any key starts that way."""
        return bool(self.names(prefix))

    def text(self, name: str) -> str | None:
        """The raw text under a name, which is a cheap way to tell whether a value has changed."""
        if self._change and name in self._change.texts:
            return self._change.texts[name]
        stored = self._stored(name)
        if name in self._held and stored != self._held[name].replaces:
            # Another tab has since saved under this key, and what is stored wins.
            del self._held[name]
        return self._held[name].text if name in self._held else stored

    def names(self, prefix: str = "") -> list[str]:
        """The names of the keys that start that way, in sorted order."""
        unstored = self._unstored(prefix)
        stored = self._stored_names()
        start, end = (bisect_left(stored, prefix + last) for last in ("", chr(sys.maxunicode)))
        if not unstored:
            return stored[start:end]
        removed = {name for name, text in unstored.items() if text is None}
        return sorted({*stored[start:end], *unstored} - removed)

    @contextmanager
    def reading(self) -> Iterator[None]:
        """For drawing: storage is asked each thing only once, and a write is an error."""
        outer = self._snapshot
        self._snapshot = {} if outer is None else outer
        try:
            yield
        finally:
            self._snapshot = outer
            if outer is None:
                self._snapshot_names = None

    # Writing

    def set(self, key: Key[T], value: T) -> None:
        """Later reads may be given this same value, so it must never be changed."""
        text = key.format.write(value)
        self._write(key, text)
        self._last_written[key.format] = text, value

    def delete(self, key: AnyKey) -> None:
        if self.has(key) and not self.is_newer(key):
            self._write(key, None)

    @contextmanager
    def change(self, must_fit: bool = False) -> Iterator[Change]:
        """Store every save that the block writes, or none of them. The block must not await.

        Reads in the block see its writes, and watchers hear once, when it ends. A change that does
        not fit is held in this tab and stored whole once there is room, or with `must_fit` it is
        dropped. One that raises is dropped too. A block within another is part of that one.
        """
        if self._snapshot is not None:
            raise RuntimeError("Reading must not write.")
        if self._change:
            yield self._change
            return
        change = self._change = Change()
        try:
            yield change
        finally:
            self._change = None
        self._commit(change, must_fit)

    def retry(self) -> None:
        """Store the saves that are held in this tab, if there is room by now."""
        groups = (held.together for held in self._held.values() if held.role is Role.SAVED)
        outcomes = [self._save(self._held_with(names)) for names in dict.fromkeys(groups)]
        if any(outcomes):
            self.notify()

    def set_damage_aside(self) -> None:
        """Move away the saves that were found damaged, so that they are reported only once."""
        for name, found in tuple(self._unreadable.items()):
            if found.role is Role.SAVED and not found.is_newer and self._stored(name) == found.text:
                self._save({name: self._held[name].text if name in self._held else None})
        self._troubles.discard("damaged")

    def free_spare(self) -> None:
        """Drop whatever has expired or can be worked out again."""
        with suppress(StorageError):
            for name in self._spare():
                self._storage.put(name, None)

    # What went wrong

    @property
    def trouble(self) -> Trouble | None:
        """The most pressing thing that the player should be told about their saves."""
        if "newer" in self._troubles:
            return "newer"
        if "unsaved" in self._troubles or any(h.role is Role.SAVED for h in self._held.values()):
            return "unsaved"
        return "damaged" if "damaged" in self._troubles else None

    def is_saved(self, key: AnyKey) -> bool:
        """False while what was last written under that key is in this tab alone."""
        return key.name not in self._held

    def is_newer(self, key: AnyKey) -> bool:
        """Whether a newer release wrote what is stored there, so that writes stay in memory."""
        self.get(key)
        found = self._found_unreadable(key.name, self._stored(key.name))
        return found is not None and found.is_newer

    # Change notices

    def watch(self, watcher: Callable[[], object]) -> Callable[[], None]:
        """Call `watcher` after every change but a cache's. Returns a function that stops it."""
        self._watchers.append(watcher)
        return lambda: self._watchers.remove(watcher)

    def notify(self) -> None:
        """Tell the watchers that something has changed, here or in another tab."""
        for watcher in tuple(self._watchers):
            if watcher in self._watchers:
                watcher()

    def _write(self, key: AnyKey, text: str | None) -> None:
        with self.change() as change:
            if text != self.text(key.name) or not self.is_saved(key):
                if key.name not in change.texts:
                    # Reading first finds out whether what is there may be overwritten.
                    self.get(key)
                change.texts[key.name], change.roles[key.name] = text, key.role

    def _commit(self, change: Change, must_fit: bool) -> None:
        saves = {n: text for n, text in change.texts.items() if change.roles[n] is Role.SAVED}
        if saves:
            saves = {**self._held_with(saves), **saves}
            change.is_saved = self._save(saves)
            if change.is_saved:
                self.retry()
            elif must_fit:
                return
            else:
                self._hold(saves, Role.SAVED)
        # The rest only describes saves, so it is written after them, and not ahead of held ones.
        for name, role in change.roles.items():
            texts = {name: change.texts[name]}
            if role is not Role.SAVED and not (change.is_saved and self._put(texts)):
                if role is Role.CACHE:
                    self._put({name: None})
                self._hold(texts, role)
        if any(role is not Role.CACHE for role in change.roles.values()):
            self.notify()

    def _save(self, texts: Texts) -> bool:
        before = {name: self._stored(name) for name in texts}
        if not self._put(texts):
            if any(self._unreadable[name].is_newer for name in self._unreadable.keys() & texts):
                return False
            self.free_spare()
            if not self._put(texts):
                return False
        self._on_saved(Writes.of(texts, before))
        return True

    def _put(self, texts: Texts) -> bool:
        before, asides = {name: self._stored(name) for name in texts}, {}
        for name, text in before.items():
            if found := self._found_unreadable(name, text):
                if found.is_newer:
                    return False
                if found.role is Role.SAVED:
                    asides[f"{ASIDE}{name}:{checksum(text):x}"] = text
        if not write_all(self._storage, {**asides, **texts}, dict.fromkeys(asides) | before):
            return False
        for name in texts:
            self._held.pop(name, None)
            self._unreadable.pop(name, None)
        return True

    def _found_unreadable(self, name: str, text: str | None) -> _Unreadable | None:
        found = self._unreadable.get(name)
        return found if found and found.text == text else None

    def _hold(self, texts: Texts, role: Role) -> None:
        together = frozenset(texts)
        for name, text in texts.items():
            self._held[name] = _Held(text, self._stored(name), together, role)

    def _held_with(self, names: Iterable[str]) -> Texts:
        """The held writes that cannot be parted from these keys."""
        held = [self._held[name] for name in names if name in self._held]
        together = sorted({name for each in held for name in each.together})
        texts = {name: self.text(name) for name in together}
        return {name: text for name, text in texts.items() if name in self._held}

    def _unstored(self, prefix: str) -> Texts:
        """The writes to keys that start that way which are held, or are part of an open change."""
        texts = {name: held.text for name, held in self._held.items()}
        texts.update(self._change.texts if self._change else {})
        return {name: text for name, text in texts.items() if name.startswith(prefix)}

    def _stored(self, name: str) -> str | None:
        seen = {} if self._snapshot is None else self._snapshot
        try:
            if name not in seen:
                seen[name] = self._storage.get(name)
        except StorageError:
            self._report("unsaved")
        return seen.get(name)

    def _stored_names(self) -> list[str]:
        try:
            names = self._snapshot_names or self._storage.keys()
        except StorageError:
            return []
        self._snapshot_names = None if self._snapshot is None else names
        return names

    def _report(self, trouble: Trouble) -> None:
        if trouble not in self._troubles:
            self._troubles.add(trouble)
            self.notify()
