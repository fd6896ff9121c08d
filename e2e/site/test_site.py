"""What the build promises."""

import io
import json
import re
import shutil
import subprocess
import sys
from zlib import crc32

import pytest
from PIL import Image

from e2e.site.webassembly import SPY, collected_modules
from tools.browser.host import gzipped
from tools.browser.page_python import run_python
from tools.site import web_files
from tools.site.build import build_site
from tools.site.bytecode import Module
from tools.site.library import Library
from tools.site.toolchain import BUILD, ROOT
from tools.words import LANGUAGES, build_list


def test_every_module_imports_on_the_trimmed_library(phone):
    paths = [path for package in ("engine", "ui") for path in (ROOT / package).rglob("[!_]*.py")]
    names = [".".join(path.relative_to(ROOT).with_suffix("").parts) for path in paths]
    source = """
        from importlib import import_module
        from importlib.util import find_spec
        from zlib import crc32
        from ui.browser import assets

        shipped_at_start = [name for name in ("engine.tile_stack", "unittest") if find_spec(name)]
        await assets.load_bundle("tile_stack")
        imported = [import_module(name).__name__ for name in names]
        shipped_at_start, imported, crc32(assets.StartUpFiles().read("words"))
    """
    words = build_list(BUILD / "words").read_bytes()
    page = phone(script=SPY)
    assert run_python(page, source, names=names) == [[], names, crc32(words)]
    # Off iOS Pyodide does use garbage collection, so the iPhone's test of it can fail.
    assert len(collected_modules(page)) == 2


@pytest.mark.parametrize("language", LANGUAGES[1:])
def test_a_language_downloads_its_whole_list_within_400_kb(phone, site, language):
    source = """
        from zlib import crc32
        from ui.browser.assets import StartUpFiles, load_word_list

        await load_word_list(name)
        crc32(StartUpFiles().read(name))
    """
    words = build_list(BUILD / "words", language)
    assert run_python(phone(), source, name=words.name) == crc32(words.read_bytes())
    files = [*site.glob(f"assets/{language}-words-*"), *site.glob(f"assets/{language}-screens-*")]
    assert sum(len(gzipped(file.read_bytes())) for file in files) <= 400_000


def test_the_build_refuses_a_pyodide_that_its_private_uses_were_not_checked_against(monkeypatch):
    monkeypatch.setattr(web_files, "CHECKED_PYODIDE", "0.1")
    with pytest.raises(SystemExit, match="relies on private parts"):
        web_files.pyodide_files()


@pytest.mark.parametrize("imported", ["logging", "socketserver"], ids=["directly", "indirectly"])
def test_the_build_refuses_a_new_import_of_a_stand_in(site, imported):
    with pytest.raises(SystemExit, match="only a stand-in"):
        Library().needed_by([Module("ui/new.py", b"", [imported], [])])


@pytest.mark.parametrize(
    "holder", ["Meta Platforms", "Emscripten authors", "Rich Felker", "Stefan Krah", "polyscript"]
)
def test_the_credits_carry_the_notices_of_what_the_runtime_embeds(site, holder):
    assert holder in (site / "credits.html").read_text("utf-8")


def test_the_manifest_installs_the_game_under_its_own_path(phone):
    page = phone(ready=False)
    found = page.context.new_cdp_session(page).send("Page.getAppManifest")
    assert found["errors"] == []
    manifest = found["manifest"]
    assert manifest["id"] == manifest["startUrl"] == manifest["scope"] == phone.host.url
    assert {icon["sizes"] for icon in manifest["icons"]} == {"192x192", "512x512"}
    for icon in manifest["icons"]:
        picture = Image.open(io.BytesIO(page.request.get(icon["url"]).body()))
        assert f"{picture.width}x{picture.height}" == icon["sizes"]


def test_the_public_address_gives_the_link_preview_and_the_app_s_id(site, tmp_path):
    build_site(tmp_path, address="https://example.com/stacked")
    (preview,) = re.findall('"og:image" content="(.*?)"', (tmp_path / "index.html").read_text())
    assert preview == "https://example.com/stacked/preview.png"
    assert Image.open(tmp_path / "preview.png").size == (1200, 630)
    assert json.loads((tmp_path / "manifest.webmanifest").read_text())["id"] == "/stacked/"
    assets = [{path.name for path in (each / "assets").iterdir()} for each in (site, tmp_path)]
    assert assets[0] == assets[1]


@pytest.mark.parametrize(
    ("python", "message"),
    [("no-such-python", "needs Python 3.11 or later"), (sys.executable, "needs Node 20 or later")],
    ids=["python", "node"],
)
def test_a_newcomer_is_told_what_is_missing(tmp_path, python, message):
    for name in ("Makefile", "requirements-dev.txt", "package-lock.json"):
        shutil.copy(ROOT / name, tmp_path)
    command = [shutil.which("make"), "play", f"PYTHON={python}"]
    done = subprocess.run(command, cwd=tmp_path, env={"PATH": ""}, capture_output=True, text=True)
    assert done.returncode
    assert message in done.stderr
    assert not (tmp_path / ".venv").exists()


def test_leaving_a_screen_before_its_game_is_downloaded_leaves_no_coroutine_behind(phone):
    """Python complains of a coroutine that was never awaited, but only when it collects it."""
    page = phone("#/nowhere")
    page.evaluate("""() => {
        for (const route of ["#/tile-stack", "#/cascade", "#/nowhere"]) {
            history.replaceState(null, "", route);
            dispatchEvent(new Event("hashchange"));
        }
    }""")
    run_python(page, "import asyncio, gc; await asyncio.sleep(0); gc.collect()")
    assert phone.problems == []
