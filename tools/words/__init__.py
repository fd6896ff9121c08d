"""Builds the word lists and the definitions that the site ships, and opens them for other programs.

>>> "CAT" in load(), define("CATS").headword
(True, 'CAT')
"""

import gc
import hashlib
import os
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from importlib.metadata import version
from multiprocessing import get_context
from pathlib import Path
from typing import NamedTuple

from engine.stacked.tiles import ENGLISH, TileSet
from engine.stacked.words import definitions
from engine.stacked.words.definitions import Definition, asset_for, assets_of
from engine.stacked.words.word_list import Contents, WordList, list_asset, pack
from tools.words import dictionary, sources
from tools.words.languages import dictionary as folder_dictionary
from tools.words.languages import marks
from tools.words.languages.language import CODES, Language
from tools.words.languages.vocabulary import vocabulary_of
from tools.words.sources import ROOT

BUILD = ROOT / "build" / "words"
LANGUAGES = (ENGLISH.language, *CODES)


class Recipe(NamedTuple):
    """How one language's assets are made. A change to `inputs` or `packages` rebuilds them."""

    tiles: TileSet
    checksums: Sequence[str]
    inputs: Sequence[Path]
    packages: Sequence[str]
    contents: Callable[[], Contents]
    definitions: Callable[[WordList], dict[str, bytes]]


def load(language: str = "en") -> WordList:
    """The newest word list of a language, as the game ships it. The first call may build it."""
    return _word_list(language)


def define(word: str, language: str = "en") -> Definition | None:
    """The definition that the game shows for a word, or None if it has none."""
    word = _recipe(language).tiles.fold(word)
    return definitions.define(word, _definitions(language).get(asset_for(word, language), b""))


def build_list(out: Path, language: str = "en") -> Path:
    """Write a language's packed word list into `out`, unless it is already up to date."""
    recipe = _recipe(language)
    path = out / _folder_name(recipe) / list_asset(language)
    if not path.exists():
        words = recipe.contents()
        _check_frozen(words, recipe.checksums)
        _write(path, pack(words))
    return path


def build_assets(out: Path, language: str = "en") -> dict[str, Path]:
    """The same for the list and the definitions together. Returns their paths by name."""
    recipe = _recipe(language)
    word_list = build_list(out, language)
    paths = {name: word_list.with_name(name) for name in assets_of(recipe.tiles)}
    if not all(path.exists() for path in paths.values()):
        for name, data in recipe.definitions(WordList(word_list.read_bytes())).items():
            _write(paths[name], data)
    return {word_list.name: word_list, **paths}


def build_every_language(out: Path) -> dict[str, Path]:
    """Each takes many seconds the first time, so each gets a process of its own."""
    if not all(_is_built(out, each) for each in LANGUAGES):
        # A build keeps nearly all that it makes, so collecting garbage would only waste time.
        with ProcessPoolExecutor(len(LANGUAGES), get_context("spawn"), gc.disable) as pool:
            list(pool.map(partial(build_assets, out), LANGUAGES))
    return {name: path for each in LANGUAGES for name, path in build_assets(out, each).items()}


def _is_built(out: Path, language: str) -> bool:
    return (out / _folder_name(_recipe(language)) / list_asset(language)).exists()


def checksums(words: Contents) -> list[str]:
    """A hash of each version of a list, so that the build can stop if one changes by accident.

    Saved games depend on each version's words. Deals also depend on the first version's marks and
    seed words, and on the tiles. The English tiles are part of the engine, not of their list.
    """
    first = [words.words, words.everyday, words.crude, words.seeds]
    if words.tiles != ENGLISH:
        first.append({str(words.tiles)})
    versions = [first, *([added] for added in words.additions)]
    texts = ("\n".join(" ".join(sorted(part)) for part in parts) for parts in versions)
    return [hashlib.sha256(text.encode()).hexdigest() for text in texts]


def _check_frozen(words: Contents, pinned: Sequence[str]) -> None:
    for number, checksum in enumerate(checksums(words), 1):
        if checksum not in pinned[number - 1 : number]:
            raise ValueError(f"Word list {number} is frozen, but its sources now give {checksum}.")


@cache
def _recipe(code: str) -> Recipe:
    if code not in LANGUAGES:
        known = ", ".join(map(repr, LANGUAGES))
        raise ValueError(f"There is no word list for the language {code!r}. Use {known}.")
    if code == ENGLISH.language:
        return Recipe(
            ENGLISH,
            sources.CHECKSUMS,
            sources.inputs(),
            sources.PYTHON_PACKAGES,
            sources.contents,
            dictionary.definition_assets,
        )
    language = Language.read(code)
    return Recipe(
        language.tiles,
        language.checksums,
        language.inputs(),
        language.python_packages(),
        lambda: marks.contents(vocabulary_of(language)),
        lambda _: folder_dictionary.definition_assets(vocabulary_of(language)),
    )


@cache
def _word_list(language: str) -> WordList:
    return WordList(build_list(BUILD, language).read_bytes())


@cache
def _definitions(language: str) -> dict[str, bytes]:
    return {name: path.read_bytes() for name, path in build_assets(BUILD, language).items()}


def _folder_name(recipe: Recipe) -> str:
    """A hash of all that the build reads, so that a change to any of it builds a new folder."""
    engine = ROOT / "engine" / "stacked"
    files = sorted((*recipe.inputs, engine / "tiles.py", engine / "words" / "word_list.py"))
    versions = " ".join(map(version, recipe.packages)).encode()
    digest = hashlib.sha256(b"".join(map(Path.read_bytes, files)) + versions)
    return f"{recipe.tiles.language}-{digest.hexdigest()[:12]}"


def _write(path: Path, data: bytes) -> None:
    """Write by renaming, so that an interrupted build cannot leave a partly written asset."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_suffix(f".{os.getpid()}")
    draft.write_bytes(data)
    draft.replace(path)
