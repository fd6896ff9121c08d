"""The backup file: stored texts by key, under a checksum."""

import json
import re
from collections.abc import Mapping
from dataclasses import dataclass
from zlib import crc32

from engine.errors import InputError, MalformedError, TooLargeError
from engine.saves import MAX_CHARACTERS, Format, parse_json

TITLE = "Stacked backup"
MAX_ENTRIES = 100_000
MAX_ENTRY = 200_000
"""Characters in one entry."""

_CONTROLS = re.compile(r"[\x00-\x1f]+")
_TOO_LARGE = "This file is too large to be a Stacked backup."
_ALTERED = "This backup was altered after it was saved. Use the original file."


@dataclass(frozen=True)
class _File:
    title: str
    entries: dict[str, str]
    checksum: str


_FORMAT = Format(_File)


def write_backup(entries: Mapping[str, str]) -> str:
    """ASCII only, so that no editor's choice of encoding can change it."""
    return _FORMAT.write(_File(TITLE, dict(sorted(entries.items())), _checksum(entries))) + "\n"


def read_backup(text: str) -> dict[str, str]:
    """The entries of the backup in the text. Raises an `InputError` that says what is wrong."""
    if len(text) > MAX_CHARACTERS:
        raise TooLargeError(_TOO_LARGE)
    # A backup is written with no control characters, so an editor or a mail program added any.
    text = _CONTROLS.sub("", text)
    body = text[max(text.find("{"), 0) : text.rfind("}") + 1]
    try:
        file = _FORMAT.load(_titled(parse_json(body)))
    except MalformedError as error:
        raise _diagnose(text) from error
    if any(len(entry) > MAX_ENTRY for entry in file.entries.values()):
        raise TooLargeError(_TOO_LARGE)
    if file.checksum != _checksum(file.entries):
        raise MalformedError(_ALTERED)
    return file.entries


def _titled(data: object) -> object:
    if not isinstance(data, dict) or data.get("title") != TITLE:
        raise MalformedError(TITLE)
    if isinstance(data.get("entries"), dict) and len(data["entries"]) > MAX_ENTRIES:
        raise TooLargeError(_TOO_LARGE)
    return data


def _diagnose(text: str) -> InputError:
    if not text.strip():
        return MalformedError("This file is empty.")
    if TITLE not in text and not ('"entries"' in text and '"checksum"' in text):
        return MalformedError("This is not a Stacked backup.")
    if "}" not in text.partition('"checksum"')[2]:
        return MalformedError("This backup is cut off. Save or send the whole file again.")
    return MalformedError(_ALTERED)


def _checksum(entries: Mapping[str, str]) -> str:
    return f"{crc32(json.dumps(sorted(entries.items())).encode()):08x}"
