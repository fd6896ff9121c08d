"""What the app is handed by the browser, or by a test."""

from datetime import date
from typing import Protocol


class StorageError(OSError):
    """Storage is full or blocked."""


class Storage(Protocol):
    """This app's own keys in a store of text. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""

    def keys(self) -> list[str]: ...


class Clock(Protocol):
    def today(self) -> date:
        """The device's local date."""

    def now(self) -> float:
        """Seconds since 1970."""

    def seconds_to_midnight(self) -> float: ...
