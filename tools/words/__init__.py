"""Builds the word list that the site ships."""

import hashlib
from functools import cache
from pathlib import Path

from engine.stacked.words import WordList
from tools.words.sources import LISTS, ROOT, packed_list

BUILD = ROOT / "build" / "words"
LIST_ASSET = "words-1"
LIST_SHA256 = "0c85f40beabcf667d384463c1db75ea31cbd0d7780f29911e6c40103d99a6eba"
"""Deals and stored games depend on every byte of list 1. A change to it is a new list."""


def build_assets(out: Path) -> dict[str, Path]:
    """Write each asset into `out`, unless it is already up to date. Returns their paths by name."""
    return {LIST_ASSET: _build_list(out)}


@cache
def load() -> WordList:
    """The list that the game ships, built first if need be."""
    return WordList(_build_list(BUILD).read_bytes())


def _build_list(out: Path) -> Path:
    path = _folder(out, *LISTS.iterdir()) / LIST_ASSET
    if not path.exists():
        packed = packed_list()
        if (checksum := hashlib.sha256(packed).hexdigest()) != LIST_SHA256:
            raise ValueError(f"Word list 1 is frozen, but its sources now give {checksum}.")
        _write(path, packed)
    return path


def _folder(out: Path, *inputs: Path) -> Path:
    """Where to keep what is built from these files, the pinned packages and this code."""
    code = (*Path(__file__).parent.glob("*.py"), ROOT / "engine" / "stacked" / "packing.py")
    files = sorted((*inputs, *code, ROOT / "package-lock.json"))
    return out / hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]


def _write(path: Path, data: bytes) -> None:
    """All or nothing, so that an interrupted build leaves no half of a file to be trusted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(".draft")
    draft.write_bytes(data)
    draft.replace(path)
