"""The files that the site build ships beside the page, by name."""

import asyncio
import json
from functools import cache
from typing import Any

import js
from compression.zstd import decompress
from pyodide.ffi import JsException, to_js
from sitecustomize import FILES, add_bundle

from ui.browser.dom import page
from ui.browser.location import site_address
from ui.browser.releases import keep_offline
from ui.ports import MissingFileError


@cache
def _assets() -> dict[str, dict[str, str]]:
    assets: dict[str, dict[str, str]] = json.loads(page().find("#assets").text)
    return assets


def build_id() -> str:
    """It names the screen's language too, since a stored screen suits only one."""
    build = page().find('meta[name="build"]').attribute("content")
    return f"{build}-{page().attribute('lang')}"


class StartUpFiles:
    def read(self, name: str) -> bytes:
        if not has_file(name):
            raise MissingFileError(name)
        return FILES[name]


def has_file(name: str) -> bool:
    return name in FILES


async def load_word_list(name: str) -> bool:
    """Add a list to the start-up files, and keep it offline. False if it cannot be had just now."""
    if not has_file(name) and (content := await fetch_asset(name)):
        add_word_list(name, content)
        keep_offline(name.rpartition("-")[0])
    return has_file(name)


def asset_url(name: str) -> str:
    return f"{site_address().rpartition('/')[0]}/{_assets()[name]['url']}"


async def fetch_asset(name: str) -> bytes | None:
    """None if there is no such asset, or it cannot be had whole just now."""
    if name not in _assets():
        return None
    # PyScript's fetch logs an error if it is cancelled, as it is when a screen closes mid-download.
    return await asyncio.shield(_download(name))


async def _download(name: str) -> bytes | None:
    # Importing `pyscript` brings in all of its modules, which start-up can do without.
    from pyscript import fetch

    try:
        response = await fetch(asset_url(name), integrity=_assets()[name]["integrity"])
        return (await response.arrayBuffer()).tobytes()
    except JsException:
        return None


def add_word_list(name: str, download: bytes) -> None:
    """Turn a downloaded list into the bytes that `WordList` reads. Boot calls this for English."""
    FILES[name] = js.decodeGraph(to_js(decompress(download)).buffer).to_bytes()


def add_catalogue(download: bytes) -> None:
    """Boot calls this for any language but English."""
    FILES["catalogue"] = decompress(download)


def has_bundle(name: str) -> bool:
    return f"engine/{name}/__init__.py" in FILES


async def load_bundle(name: str) -> bool:
    """Make all of `engine.NAME` and `ui.NAME` importable. False if that cannot be had just now."""
    # Another screen may have fetched it meanwhile.
    if (content := await fetch_asset(name)) and not has_bundle(name):
        add_bundle(content)
    return has_bundle(name)


async def import_script(name: str) -> Any:
    """A JavaScript module, or None if it cannot be had just now."""
    # A browser remembers a failed import until the page is reloaded, so make sure of it first.
    if await fetch_asset(name) is None:
        return None
    from pyscript import js_import

    try:
        return (await js_import(asset_url(name)))[0]
    except JsException:
        return None
