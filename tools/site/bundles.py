"""Packs the Python that the page runs into three downloads.

`app` and `library` (the standard library) are downloaded at the start. `tile_stack` is downloaded
when a player first opens that game.
"""

import json
from pathlib import Path

import dacite

from tools.site.bytecode import COMPILER, bundle, compile_sources
from tools.site.library import Library
from tools.site.toolchain import ROOT, cached, node

TILE_STACK = ("engine/tile_stack/", "ui/tile_stack/")
DEFINITION = ("ui/tile_stack/__init__.", "ui/tile_stack/game.")
UNUSED_PYSCRIPT = {"fs.py", "media.py", "web.py"}
NOT_DATA = {".py", ".pyc", ".html", ".jinja", ".md", ".typed"}


def _files(package: Path) -> dict[str, Path]:
    paths = (path for path in package.rglob("[!.]*") if path.is_file())
    return {path.relative_to(package.parent).as_posix(): path for path in paths}


def _is_separate(path: str) -> bool:
    """Whether it is in Tile Stack's own download. The app needs the game's definition to start."""
    return path.startswith(TILE_STACK) and not path.startswith(DEFINITION)


def _pyscript_sources() -> dict[str, str]:
    saved = cached("pyscript", "", lambda: json.dumps(node("pyscript")).encode())
    sources = json.loads(saved.read_bytes())
    return {f"pyscript/{name}": sources[name] for name in sources if name not in UNUSED_PYSCRIPT}


def python_bundles() -> dict[str, bytes]:
    files = _files(ROOT / "engine") | _files(ROOT / "ui") | _files(Path(dacite.__file__).parent)
    sources = {
        name: path.read_text("utf-8") for name, path in files.items() if path.suffix == ".py"
    }
    data = {name: path.read_bytes() for name, path in files.items() if path.suffix not in NOT_DATA}
    for name in list(sources):
        # The page finds a package only by its __init__.
        sources.setdefault(f"{name.rpartition('/')[0]}/__init__.py", "")

    library = Library()
    # Pyodide starts three times sooner on a compiled library, which makes a rebuild quick.
    compiler = compile_sources({COMPILER.name: COMPILER.read_text("utf-8")})
    quick_start = library.trimmed_for(compiler, "compiler-library")
    code = compile_sources(sources | _pyscript_sources(), library=quick_start)

    def part(tile_stack: bool) -> bytes:
        return bundle(
            (module for module in code if _is_separate(module.path) == tile_stack),
            {name: data[name] for name in data if _is_separate(name) == tile_stack},
        )

    return {
        "app": part(tile_stack=False),
        "tile_stack": part(tile_stack=True),
        "library": library.trimmed_for(code).read_bytes(),
    }
