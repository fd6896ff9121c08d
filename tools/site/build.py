"""Puts a release together."""

import json
import tomllib
from pathlib import Path

from tools.site.bundles import python_bundles
from tools.site.front import script, stylesheet
from tools.site.output import ASSETS, Release
from tools.site.pages import render, screen_templates
from tools.site.runtime import pyodide_files, pyscript_files
from tools.site.workshop import BUILD, PACKAGES, ROOT, STATIC, fingerprint
from tools.words import build_assets

SCRIPTS = STATIC / "js"
BUILD_ID = "BUILD-ID-GOES-HERE"


def build_site(folder: Path, address: str = "") -> str:
    """Write the site and return its build id. Only link previews need the public `address`."""
    release = Release()
    pyscript = release.add_folder("pyscript", pyscript_files())
    urls = pyscript | release.add_folder("pyodide", pyodide_files()) | _add_assets(release)
    page = render(
        "index.html",
        build=BUILD_ID,
        address=address and address.rstrip("/") + "/",
        templates=screen_templates(),
        urls=urls,
        assets={name: release.describe(url) for name, url in urls.items()},
        pyscript_modules=pyscript.values(),
        pyscript_config=json.dumps(_pyscript_config(urls)),
    )
    build = fingerprint(page)
    release.files["index.html"] = page.replace(BUILD_ID.encode(), build.encode())
    release.files["service-worker.js"] = _service_worker(release)
    release.write(folder)
    return build


def _add_assets(release: Release) -> dict[str, str]:
    urls = {name: release.add(f"{name}.zip", zip_) for name, zip_ in python_bundles().items()}
    for name, path in build_assets(BUILD / "words").items():
        urls[name] = release.add(name + path.suffix, path.read_bytes())
    scripts = {
        "first-paint": script(SCRIPTS / "first-paint.js", "iife"),
        "boot": script(SCRIPTS / "boot.js", "esm"),
        "fake-indexeddb": script(PACKAGES / "fake-indexeddb" / "auto" / "index.mjs", "esm"),
        "uqr": script(PACKAGES / "uqr" / "dist" / "index.mjs", "esm"),
    }
    urls |= {name: release.add(f"{name}.js", code) for name, code in scripts.items()}
    urls["styles"] = release.add("styles.css", stylesheet(release))
    return urls


def _pyscript_config(urls: dict[str, str]) -> dict[str, object]:
    config = tomllib.loads((ROOT / "pyscript.toml").read_text("utf-8"))
    return config | {
        "interpreter": urls[config["interpreter"]],
        "files": {urls[name]: place for name, place in config["files"].items()},
    }


def _service_worker(release: Release) -> bytes:
    precache = [
        {
            "url": url,
            "revision": None if url.startswith(ASSETS) else fingerprint(content),
            "integrity": release.integrity(url),
        }
        for url, content in sorted(release.files.items())
    ]
    worker = script(SCRIPTS / "service-worker.js", "iife")
    return worker.replace(b"self.__WB_MANIFEST", json.dumps(precache).encode())
