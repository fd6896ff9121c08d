"""localStorage, under a prefix: every site of one owner on a static host shares an origin."""

import json
from bisect import bisect_left, bisect_right
from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple, TypeVar

import js
from pyodide.ffi import JsException

from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.ports import StorageError

T = TypeVar("T")

PREFIX = "stacked:"


class _Listing(NamedTuple):
    """Our keys, in order, when localStorage had that `length`."""

    length: int
    ours: list[str]

    def after_write(self, key: str, is_there: bool) -> "_Listing":
        start, end = bisect_left(self.ours, key), bisect_right(self.ours, key)
        if is_there == (end > start):
            return self
        ours = self.ours[:start] + [key] * is_there + self.ours[end:]
        return _Listing(self.length + len(ours) - len(self.ours), ours)


class LocalStorage:
    def __init__(self) -> None:
        self._storage: js.Storage | None = None
        self._keys: _Listing | None = None

    def get(self, key: str) -> str | None:
        text = self._use(lambda storage: storage.getItem(PREFIX + key))
        return text if isinstance(text, str) else None

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            self._use(lambda storage: storage.removeItem(PREFIX + key))
        else:
            self._use(lambda storage: storage.setItem(PREFIX + key, text))
        if self._keys:
            self._keys = self._keys.after_write(key, is_there=text is not None)

    def keys(self) -> list[str]:
        """Years of play make thousands, so only another tab's write has them listed again."""
        count = self._use(lambda storage: storage.length)
        if self._keys is None or self._keys.length != count:
            # As JSON they cross from JavaScript in one call.
            keys: list[str] = json.loads(js.JSON.stringify(self._use(js.Object.keys)))
            skip = len(PREFIX)
            self._keys = _Listing(
                count, sorted([key[skip:] for key in keys if key[:skip] == PREFIX])
            )
        return self._keys.ours

    def _use(self, use: Callable[[js.Storage], T]) -> T:
        try:
            # With site data blocked, merely naming localStorage throws, or gives null.
            if self._storage is None:
                self._storage = js.window.localStorage
            return use(self._storage)
        except (JsException, AttributeError) as error:
            raise StorageError(str(error)) from error

    def watch_other_tabs(self, scope: Scope, changed: Callable[[], None]) -> None:
        """Call `changed` when another tab writes one of our keys, or may have."""

        def heard(event: Event) -> None:
            # Clearing storage names no key. Nor does waking, and a frozen tab hears no writes.
            key: object = getattr(event.raw, "key", None)
            self._keys = None
            if not isinstance(key, str) or key.startswith(PREFIX):
                changed()

        scope.on("window", "storage pageshow", heard)
        scope.on("document", "visibilitychange", heard)


async def is_persistent() -> bool:
    """Whether the browser has already agreed. Unlike asking, this never prompts the player."""
    return await _answer("persisted")


async def ask_to_persist() -> bool:
    """Ask the browser not to wipe our storage when it runs short. True if it agrees."""
    return await _answer("persist")


async def _answer(question: str) -> bool:
    with suppress(AttributeError, JsException):
        return bool(await getattr(js.navigator.storage, question)())
    return False
