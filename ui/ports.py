"""What the models need from the outside world. The browser provides it, or a test does."""

from collections.abc import Sequence
from datetime import date
from typing import Literal, Protocol


class StorageError(OSError):
    """Storage is full or blocked."""


class Storage(Protocol):
    """This app's own keys in a store of text. Any call may raise `StorageError`."""

    def get(self, key: str) -> str | None: ...

    def put(self, key: str, text: str | None) -> None:
        """None removes the key."""

    def keys(self) -> list[str]:
        """In sorted order. The caller must not change the list."""


class Log(Protocol):
    """Numbered texts that reach the disk promptly. A log that is blocked is simply empty."""

    def append(self, number: int, text: str, keep: int) -> None:
        """Add a text, and drop those whose numbers are `keep` or more below its own."""

    async def read(self) -> list[str]:
        """Every text, in the order of their numbers."""

    def clear(self) -> None: ...


class Clock(Protocol):
    def today(self) -> date:
        """The device's local date."""

    def now(self) -> float:
        """Seconds since 1970."""

    def seconds_to_midnight(self) -> float: ...

    def utc_offset(self) -> int:
        """How many minutes the device's time zone is ahead of UTC."""


class MissingFileError(Exception):
    """A file must be fetched first. It is no `InputError`, so nothing takes it for damage."""

    def __init__(self, name: str) -> None:
        super().__init__(name)
        self.name = name


class Files(Protocol):
    def read(self, name: str) -> bytes:
        """One of the site's files, such as a word list. It may raise `MissingFileError`."""


DateStyle = Literal["short", "long", "month", "initial"]


class Formats(Protocol):
    """How the screen's locale writes things. `ui.language` says what each is for."""

    def number(self, value: int) -> str: ...

    def date(self, day: date, style: DateStyle) -> str: ...

    def list(self, items: Sequence[str]) -> str: ...

    def language(self, code: str) -> str: ...

    def ordinal_category(self, place: int) -> str:
        """One of Unicode's plural categories, such as "one" for 1st and "few" for 3rd."""
