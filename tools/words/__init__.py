"""Builds the word list and the definitions that the site ships."""

import hashlib
import os
from functools import cache
from pathlib import Path

from engine.stacked.words.definitions import ASSETS
from engine.stacked.words.word_list import WordList
from tools.words.definitions import definition_assets
from tools.words.sources import LISTS, ROOT, packed_list

BUILD = ROOT / "build" / "words"
LIST_ASSET = "words-1"
LIST_SHA256 = "88ba5af7f56a1008ae013ecfd5814990edb089e37cf6ed59cd51e645a1e08433"
"""Deals and stored games depend on every byte of list 1. A change to it is a new list."""


def build_assets(out: Path) -> dict[str, Path]:
    """Write each asset into `out`, unless it is already up to date. Returns their paths by name."""
    word_list = _build_list(out)
    paths = {name: word_list.with_name(name) for name in ASSETS}
    if not all(path.exists() for path in paths.values()):
        for name, data in definition_assets(WordList(word_list.read_bytes())).items():
            _write(paths[name], data)
    return {LIST_ASSET: word_list, **paths}


@cache
def load() -> WordList:
    """The list that the game ships, built first if need be."""
    return WordList(_build_list(BUILD).read_bytes())


def _build_list(out: Path) -> Path:
    path = _folder(out) / LIST_ASSET
    if not path.exists():
        packed = packed_list()
        if (checksum := hashlib.sha256(packed).hexdigest()) != LIST_SHA256:
            raise ValueError(f"Word list 1 is frozen, but its sources now give {checksum}.")
        _write(path, packed)
    return path


def _folder(out: Path) -> Path:
    """Where to keep what is built from today's lists, pinned packages and code."""
    code = (
        *Path(__file__).parent.glob("*.py"),
        ROOT / "engine" / "stacked" / "words" / "packing.py",
    )
    files = sorted((*LISTS.glob("*.txt"), *code, ROOT / "package-lock.json"))
    return out / hashlib.sha256(b"".join(map(Path.read_bytes, files))).hexdigest()[:12]


def _write(path: Path, data: bytes) -> None:
    """All or nothing, so that an interrupted build leaves no half of a file to be trusted."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
