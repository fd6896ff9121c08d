"""Versioned JSON, read strictly into frozen dataclasses."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import lru_cache
from itertools import accumulate
from typing import Any, Generic, TypeVar, cast

from dacite import Config, DaciteError, from_dict

from engine.errors import InputError, MalformedError, NewerVersionError, TooLargeError

T = TypeVar("T")
Fields = dict[str, Any]

MAX_CHARACTERS = 10_000_000
MAX_DEPTH = 16
MAX_NUMBER = 2**53
"""What a float, and so JavaScript, holds exactly."""

_TRIPS = (DaciteError, TypeError, ValueError, LookupError, AttributeError, ArithmeticError)
_DAMAGED = "This data is damaged."
_STRING = re.compile(r'"(?:[^"\\]++|\\.)*+"?', re.DOTALL)
_SURROGATE = re.compile(r"[\ud800-\udfff]")
_BRACKET = re.compile(r"[\[\]{}]")


@dataclass(frozen=True, eq=False)
class Format(Generic[T]):
    """How one kind of value is written. `migrations[0]` turns version 1 into 2, and so on.

    Only the newest version is ever written, and every earlier one is read.
    """

    kind: type[T]
    migrations: tuple[Callable[[Fields], Fields], ...] = ()

    @property
    def version(self) -> int:
        return 1 + len(self.migrations)

    def write(self, value: T) -> str:
        fields = {"v": self.version, **_fields(value)}
        return json.dumps(fields, default=_fields, separators=(",", ":"))

    def dump(self, value: T) -> Fields:
        """What `load` takes, for a value that is to be stored inside another."""
        return cast(Fields, _frozen(json.loads(self.write(value))))

    def parse(self, text: str) -> T:
        """The latest texts are remembered, since every draw reads the same few again."""
        return cast(T, _remembered(self, text))

    def load(self, data: object) -> T:
        """Take a value that has already been read as JSON.

        Whatever a migration or the kind's `__post_init__` trips over is bad shape too.
        """
        if not isinstance(data, dict) or type(data.get("v")) is not int or data["v"] < 1:
            raise MalformedError(_DAMAGED)
        if data["v"] > self.version:
            raise NewerVersionError
        fields = {name: value for name, value in data.items() if name != "v"}
        try:
            for migrate in self.migrations[data["v"] - 1 :]:
                fields = migrate(fields)
            return from_dict(self.kind, _frozen(fields), _STRICT)
        except InputError:
            raise
        except _TRIPS as error:
            raise MalformedError(_DAMAGED) from error


def only_added_fields(fields: Fields) -> Fields:
    """The migration to a version that does no more than add fields with defaults."""
    return fields


@lru_cache(maxsize=256)
def _remembered(form: Format[Any], text: str) -> object:
    return form.load(parse_json(text))


def parse_json(text: str) -> object:
    """JSON within the limits. Depth is checked first: the parser would overflow the stack."""
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError("This data is too large to be from Stacked.")
    if text.count("[") + text.count("{") > MAX_DEPTH and _is_too_deep(text):
        raise TooLargeError("This data is nested too deeply to be from Stacked.")
    try:
        return json.loads(text)
    except ValueError as error:
        raise MalformedError(_DAMAGED) from error


def _is_too_deep(text: str) -> bool:
    steps = (1 if each[0] in "[{" else -1 for each in _BRACKET.finditer(_STRING.sub("", text)))
    return any(depth > MAX_DEPTH for depth in accumulate(steps))


def _fields(value: Any) -> Fields:
    return {name: getattr(value, name) for name in value.__dataclass_fields__}


def _frozen(data: Any) -> Any:
    """With tuples for lists. It refuses numbers that overflow, and text that cannot be encoded."""
    if isinstance(data, str):
        if not data.isascii() and _SURROGATE.search(data):
            raise ValueError(data)
    elif isinstance(data, list):
        return tuple(map(_frozen, data))
    elif isinstance(data, dict):
        return {_frozen(name): _frozen(value) for name, value in data.items()}
    elif isinstance(data, int | float) and not abs(data) < MAX_NUMBER:
        raise OverflowError
    return data


def _whole_number(value: object) -> object:
    # dacite would take `true` for an integer.
    if isinstance(value, bool):
        raise TypeError(value)
    return value


_STRICT = Config(strict=True, type_hooks={int: _whole_number})
