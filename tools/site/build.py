"""Puts a release of the site together. Start reading at `build_site`."""

import base64
import hashlib
import json
import re
import shutil
import tomllib
import zlib
from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from gettext import GNUTranslations
from io import BytesIO
from pathlib import Path, PurePosixPath
from urllib.parse import urlsplit

from markupsafe import Markup

from engine.stacked.words.word_list import list_asset
from tools.catalogues import compiled, own_name, read_catalogue, translated_languages
from tools.site.bundles import python_bundles
from tools.site.pages import render, screen_templates, third_party_credits
from tools.site.toolchain import BUILD, PACKAGES, ROOT, STATIC, cached, fingerprint, zstd
from tools.site.web_files import (
    icons,
    link_preview,
    pyodide_files,
    pyscript_files,
    script,
    stylesheet,
)
from tools.site.word_graph import encode_graph
from tools.words import LANGUAGES, build_every_language

ASSETS = "assets/"
SCRIPTS = STATIC / "js"
PLAIN_STYLES = STATIC / "app" / "credits.css"
FAILURE_STYLES = STATIC / "app" / "failure.css"
DESCRIPTION = (
    "A daily word game where tiles stack and the board grows. Three moves a day, offline too."
)
# The build id is a hash of the page, so it is filled in after the page is rendered.
BUILD_ID = "BUILD-ID-GOES-HERE"
EXTRA = re.compile(rf"{ASSETS}(definitions|[a-z]+-(?:screens|words|definitions))-")
"""Matches a file that is kept offline only for players who need it, and gives its extra's name."""


class Release:
    """The site's files by URL. Assets are named after their content, so releases never mix."""

    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Add an asset, and return its URL relative to the page."""
        file = PurePosixPath(name)
        url = f"{ASSETS}{file.stem}-{fingerprint(content)}{file.suffix}"
        self.files[url] = content
        return url

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> dict[str, str]:
        """Add files that find each other by name. The hash goes in the folder's name instead."""
        folder = f"{ASSETS}{name}-{fingerprint(*files, *files.values())}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return {file: f"{folder}/{file}" for file in files}

    def describe(self, url: str) -> dict[str, object]:
        """What the page needs to download a file, show its progress and check it."""
        return {"url": url, "size": len(self.files[url]), "integrity": integrity(self.files[url])}

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        for url, content in self.files.items():
            (folder / url).parent.mkdir(parents=True, exist_ok=True)
            (folder / url).write_bytes(content)


def integrity(content: bytes) -> str:
    """A hash in the form that `integrity` attributes and the content security policy take."""
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


def build_site(
    folder: Path, address: str = "", catalogues: Mapping[str, bytes] | None = None
) -> str:
    """Write the site and return its build id.

    The site works under any path. Its public `address` is needed only for link previews, the link
    on the 404 page and the manifest's `id`. `catalogues` are `.mo` files by language, and are
    those of `locales/` unless given.
    """
    address = address and address.rstrip("/") + "/"
    release = Release()
    pyscript = release.add_folder("pyscript", pyscript_files())
    urls = pyscript | release.add_folder("pyodide", pyodide_files()) | _add_assets(release)
    if catalogues is None:
        catalogues = {each: compiled(read_catalogue(each)) for each in translated_languages()}
    render_page = partial(
        render,
        "index.html",
        build=BUILD_ID,
        description=DESCRIPTION,
        address=address,
        languages={language: own_name(language) for language in ("en", *catalogues)},
        templates=screen_templates(),
        urls=urls,
        fonts=[url for url in release.files if url.endswith(".woff2")],
        failure_style=_inline(FAILURE_STYLES.read_bytes()),
        pyscript_config=json.dumps(_pyscript_config(urls)),
    )
    assets = {name: release.describe(url) for name, url in urls.items()}
    for language, catalogue in catalogues.items():
        translated = render_page(GNUTranslations(BytesIO(catalogue)), assets=assets)
        body = translated.partition(b"<body>")[2].rpartition(b"</body>")[0]
        for file, content in {"page.html": body, "catalogue.bin": zstd(catalogue)}.items():
            name = f"{language}-screens-{file}"
            assets[Path(name).stem] = release.describe(release.add(name, content))
    page = render_page(assets=assets)
    build = fingerprint(page)
    release.files["index.html"] = page.replace(BUILD_ID.encode(), build.encode())
    release.files["manifest.webmanifest"] = render(
        "static/app/manifest.webmanifest",
        urls=urls,
        description=DESCRIPTION,
        site_path=urlsplit(address).path,
    )
    release.files["credits.html"] = render(
        "static/app/credits.html", urls=urls, credits=third_party_credits()
    )
    release.files["404.html"] = render(
        "static/app/404.html",
        address=address,
        script=_inline(script(SCRIPTS / "not-found.js", "iife")),
        style=_inline(PLAIN_STYLES.read_bytes()),
    )
    release.files["service-worker.js"] = _service_worker(release)
    # Only other sites show the preview, so it is added after the list of what to keep offline.
    release.files["preview.png"] = link_preview()
    release.write(folder)
    return build


def _add_assets(release: Release) -> dict[str, str]:
    """Add our own assets. Returns each one's URL, by its name without the extension."""

    def add_beside_stylesheet(file: Path) -> str:
        return release.add(file.name, file.read_bytes()).removeprefix(ASSETS)

    files = {
        "head.js": script(SCRIPTS / "head.js", "iife"),
        "boot.js": script(SCRIPTS / "boot.js", "esm"),
        "fake-indexeddb.js": script(PACKAGES / "fake-indexeddb" / "auto" / "index.mjs", "esm"),
        "uqr.js": script(PACKAGES / "uqr" / "dist" / "index.mjs", "esm"),
        "styles.css": stylesheet(add_beside_stylesheet),
        "credits-styles.css": PLAIN_STYLES.read_bytes(),
        **icons(),
        **{f"{name}.bin": content for name, content in _data_files().items()},
    }
    return {Path(name).stem: release.add(name, content) for name, content in files.items()}


def _data_files() -> dict[str, bytes]:
    """The Python and the words. We compress them, since hosts skip types that they do not know."""
    # In a first build both are slow, and the bundles' work is done in Node.
    with ThreadPoolExecutor() as pool:
        bundles = pool.submit(python_bundles)
        words = build_every_language(BUILD / "words")
    data = bundles.result() | {name: path.read_bytes() for name, path in words.items()}
    for name in ("app", "tile_stack"):
        data[name] = _compressed(name, data[name], zstd)
    lists = set(map(list_asset, LANGUAGES))
    for name in words:
        if name in lists:
            data[name] = _compressed(name, data[name], lambda graph: zstd(encode_graph(graph)))
        else:
            data[name] = _compressed(name, data[name], zlib.compress)
    return data


def _compressed(name: str, content: bytes, compress: Callable[[bytes], bytes]) -> bytes:
    key = fingerprint(content, Path(__file__), Path(__file__).with_name("word_graph.py"))
    return cached(f"packed-{name}", key, lambda: compress(content)).read_bytes()


def _inline(content: bytes) -> dict[str, str]:
    """A script or style to put inside a page, with the hash that lets it past the page's policy."""
    return {"text": Markup(content.decode()), "hash": integrity(content)}


def _pyscript_config(urls: dict[str, str]) -> dict[str, object]:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return config | {"interpreter": urls[config["interpreter"]]}


def _service_worker(release: Release) -> bytes:
    """The worker's script, with the lists of the files that it is to keep."""
    files = [
        {
            "url": url,
            "revision": None if url.startswith(ASSETS) else fingerprint(content),
            "integrity": integrity(content),
        }
        for url, content in sorted(release.files.items())
    ]
    matches = [(file, EXTRA.match(str(file["url"]))) for file in files]
    extras = [file | {"extra": match[1]} for file, match in matches if match]
    precache = [file for file, match in matches if not match]
    return (
        script(SCRIPTS / "service-worker.js", "iife")
        .replace(b"self.__WB_MANIFEST", json.dumps(precache).encode())
        .replace(b"self.__EXTRAS", json.dumps(extras).encode())
    )
