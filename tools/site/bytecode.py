"""Compiles Python source to bytecode with Pyodide, and packs it so that the page can import it."""

import base64
import io
import json
import marshal
import zipfile
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from pathlib import Path

from tools.site.toolchain import BUILD, PACKAGES, STEPS, fingerprint, node, write

STOCK_LIBRARY = PACKAGES / "pyodide" / "python_stdlib.zip"
COMPILER = Path(__file__).with_name("compiler.py")
PYC_HEADER = 16
TOOLCHAIN = (COMPILER, STEPS, PACKAGES / "pyodide" / "package.json")


@dataclass(frozen=True)
class Module:
    """A compiled module. Its `late_imports` are those inside functions, which may never run."""

    path: str
    pyc: bytes
    imports: list[str]
    late_imports: list[str]

    @property
    def name(self) -> str:
        return self.path.removesuffix(".py").removesuffix("/__init__").replace("/", ".")


def compile_sources(
    sources: Mapping[str, str], *, lean: bool = False, library: Path = STOCK_LIBRARY
) -> list[Module]:
    """Compile what is not cached yet. Lean modules lose assertions and line numbers."""
    folder = BUILD / "bytecode" / fingerprint(*TOOLCHAIN)
    jobs = [(path, source, int(lean)) for path, source in sorted(sources.items())]
    places = {folder / fingerprint(*map(str, job)): job for job in jobs}
    if missing := {place: job for place, job in places.items() if not place.exists()}:
        answers = node("compile", {"library": str(library), "sources": list(missing.values())})
        for place, answer in zip(missing, answers, strict=True):
            write(place, json.dumps(answer).encode())
    return [_read(place, job[0]) for place, job in places.items()]


def _read(place: Path, path: str) -> Module:
    saved = json.loads(place.read_bytes())
    return Module(path, base64.b64decode(saved["pyc"]), saved["imports"], saved["late_imports"])


def bundle(modules: Iterable[Module], data: Mapping[str, bytes] | None = None) -> bytes:
    """What static/sitecustomize.py imports from, before it is compressed."""
    files = {module.path: module.pyc[PYC_HEADER:] for module in modules} | dict(data or {})
    # Later versions of the format depend on reference counts, so the same files could differ.
    return marshal.dumps(dict(sorted(files.items())), 2)


def zipped(modules: Iterable[Module], data: Mapping[str, bytes]) -> bytes:
    """A zip that Python can import. It has no dates, so the same input gives the same bytes."""
    packed = io.BytesIO()
    with zipfile.ZipFile(packed, "w") as archive:
        for module in modules:
            archive.writestr(zipfile.ZipInfo(f"{module.path}c"), module.pyc, zipfile.ZIP_DEFLATED)
        for path, content in data.items():
            archive.writestr(zipfile.ZipInfo(path), content)
    return packed.getvalue()
