"""Puts a release together."""

import gzip
import json
import tomllib
import zlib
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import zstandard
from markupsafe import Markup

from engine.stacked.words.definitions import ASSETS as DEFINITIONS
from tools.site.bundles import python_bundles
from tools.site.credits import third_party_credits
from tools.site.front import script, stylesheet
from tools.site.output import ASSETS, Release, integrity
from tools.site.pages import render, screen_templates
from tools.site.pictures import icons, link_preview
from tools.site.runtime import pyodide_files, pyscript_files
from tools.site.word_graph import folded
from tools.site.workshop import BUILD, PACKAGES, ROOT, STATIC, cached, fingerprint
from tools.words import build_assets

SCRIPTS = STATIC / "js"
PLAIN_STYLES = STATIC / "app" / "credits.css"
DESCRIPTION = (
    "A daily word game where tiles stack and the board grows. Three moves a day, offline too."
)
BUILD_ID = "BUILD-ID-GOES-HERE"


def build_site(folder: Path, address: str = "") -> str:
    """Write the site and return its build id. Only previews and 404s need the `address`."""
    address = address and address.rstrip("/") + "/"
    release = Release()
    pyscript = release.add_folder("pyscript", pyscript_files())
    urls = pyscript | release.add_folder("pyodide", pyodide_files()) | _add_assets(release)
    page = render(
        "index.html",
        build=BUILD_ID,
        description=DESCRIPTION,
        address=address,
        templates=screen_templates(),
        urls=urls,
        assets={name: release.describe(url) for name, url in urls.items()},
        fonts=[url for url in release.files if url.endswith(".woff2")],
        pyscript_config=json.dumps(_pyscript_config(urls)),
    )
    build = fingerprint(page)
    release.files["index.html"] = page.replace(BUILD_ID.encode(), build.encode())
    release.files["manifest.webmanifest"] = render(
        "static/app/manifest.webmanifest", urls=urls, description=DESCRIPTION
    )
    release.files["credits.html"] = render(
        "static/app/credits.html", urls=urls, credits=third_party_credits()
    )
    release.files["404.html"] = _not_found_page(address)
    release.files["service-worker.js"] = _service_worker(release)
    # Only other sites show the preview, so it comes after the list of what to keep offline.
    release.files["preview.png"] = link_preview()
    release.write(folder)
    return build


def _add_assets(release: Release) -> dict[str, str]:
    """Returns each file's address, by its name without the extension."""
    scripts = {
        "head": script(SCRIPTS / "head.js", "iife"),
        "boot": script(SCRIPTS / "boot.js", "esm"),
        "fake-indexeddb": script(PACKAGES / "fake-indexeddb" / "auto" / "index.mjs", "esm"),
        "uqr": script(PACKAGES / "uqr" / "dist" / "index.mjs", "esm"),
    }
    # In a first build both are slow, and the bundles' work is done in Node.
    with ThreadPoolExecutor() as beside:
        bundles = beside.submit(python_bundles)
        words = build_assets(BUILD / "words")
    data = bundles.result() | {name: path.read_bytes() for name, path in words.items()}
    # Hosts compress only the types of file that they know, so these come compressed already.
    data["library"] = _packed("library", data["library"], _gzipped)
    data["words"] = _packed("words", data["words"], lambda words: _gzipped(folded(words)))
    data |= {name: _packed(name, data[name], zlib.compress) for name in DEFINITIONS}
    data["app"] = _packed("app", data["app"], lambda app: zstandard.compress(app, 19))
    files = {
        **{f"{name}.bin": content for name, content in data.items()},
        **{f"{name}.js": code for name, code in scripts.items()},
        **icons(),
        "styles.css": stylesheet(release),
        "credits-styles.css": PLAIN_STYLES.read_bytes(),
    }
    return {Path(name).stem: release.add(name, content) for name, content in files.items()}


def _gzipped(content: bytes) -> bytes:
    return gzip.compress(content, mtime=0)


def _packed(name: str, content: bytes, pack: Callable[[bytes], bytes]) -> bytes:
    key = fingerprint(content, Path(__file__), Path(__file__).with_name("word_graph.py"))
    return cached(f"packed-{name}", key, lambda: pack(content)).read_bytes()


def _pyscript_config(urls: dict[str, str]) -> dict[str, object]:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return config | {
        "interpreter": urls[config["interpreter"]],
        "files": {urls[name]: place for name, place in config["files"].items()},
    }


def _not_found_page(address: str) -> bytes:
    code, style = script(SCRIPTS / "not-found.js", "iife"), PLAIN_STYLES.read_bytes()
    return render(
        "static/app/404.html",
        address=address,
        script=Markup(code.decode()),
        script_hash=integrity(code),
        style=Markup(style.decode()),
        style_hash=integrity(style),
    )


def _service_worker(release: Release) -> bytes:
    files = [
        {
            "url": url,
            "revision": None if url.startswith(ASSETS) else fingerprint(content),
            "integrity": integrity(content),
        }
        for url, content in sorted(release.files.items())
    ]
    definitions = [file for file in files if f"{ASSETS}definitions-" in str(file["url"])]
    precache = [file for file in files if file not in definitions]
    return (
        script(SCRIPTS / "service-worker.js", "iife")
        .replace(b"self.__WB_MANIFEST", json.dumps(precache).encode())
        .replace(b"self.__DEFINITIONS", json.dumps(definitions).encode())
    )
