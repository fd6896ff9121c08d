"""Cuts the standard library down to the modules that the page can come to import."""

import zipfile
from collections.abc import Iterable, Iterator, Sequence
from itertools import accumulate
from pathlib import Path

from tools.site.bytecode import STOCK_LIBRARY, Module, bundle, compile_sources, zipped
from tools.site.stand_ins import CHECKED_IMPORTERS, STAND_INS
from tools.site.toolchain import STATIC, cached, fingerprint, zstd

# Python imports these before our importer is there, or in order to run it.
FIRST_IMPORTS = [
    "compression.zstd._zstdfile",
    "encodings.cp437",
    "encodings.utf_8",
    "sitecustomize",
    "warnings",
]

# Imported from C or JavaScript, where no scan of Python source can see it.
HIDDEN_IMPORTS = [
    "_pyodide._future_helper",
    "_pyodide._importhook",
    "_pyodide.docstring",
    "_pyodide.jsbind",
    "_pylong",
    "encodings.ascii",
    "encodings.latin_1",
    "encodings.unicode_escape",
    "encodings.utf_16",
    "encodings.utf_16_be",
    "encodings.utf_16_le",
    "encodings.utf_8_sig",
    "pyodide._package_loader",
    "pyodide.code",
    "pyodide.ffi",
]

# The library imports these inside functions that a page has no use for: command lines, debuggers,
# sockets and archives. They are still shipped if our own code imports them.
UNUSED = {
    *("argparse", "getopt", "optparse", "gettext", "shlex", "code", "rlcompleter", "_pyrepl"),
    *("doctest", "pdb", "pydoc", "unittest", "tracemalloc", "difflib", "pprint", "py_compile"),
    *("email", "http", "urllib.request", "smtplib", "multiprocessing", "ctypes", "webbrowser"),
    *("tarfile", "gzip", "plistlib", "xml", "pickle", "_pydatetime", "_pyio", "statistics"),
    *("importlib.metadata", "importlib.readers", "importlib.resources", "decimal", "fractions"),
    *("concurrent.futures.process", "concurrent.futures.interpreter", "concurrent.interpreters"),
    *("concurrent.futures.thread", "locale", "pathlib", "shutil", "tempfile", "zipfile"),
}

# The interpreter holds these itself, or the library imports them only on other platforms.
NEVER = {
    *("_collections_abc", "abc", "codecs", "genericpath", "io", "ntpath", "os", "posixpath"),
    *("importlib._bootstrap", "importlib._bootstrap_external", "site", "stat", "zipimport"),
    *("_py_abc", "_pydatetime", "asyncio.windows_events", "asyncio.windows_utils"),
    *("encodings._win_cp_codecs", "pyodide._nodesock_transport"),
}

# The library imports these at every start if they are there, and does without them if not.
OPTIONAL = {"bz2", "compression.zstd", "lzma", "ssl"}


def _with_parents(name: str) -> Iterator[str]:
    return accumulate(name.split("."), lambda parent, child: f"{parent}.{child}")


def _without(unwanted: set[str], names: Iterable[str]) -> Iterator[str]:
    return (name for name in names if unwanted.isdisjoint(_with_parents(name)))


class Library:
    """Pyodide's standard library, compiled, with our stand-ins and static/sitecustomize.py."""

    def __init__(self) -> None:
        with zipfile.ZipFile(STOCK_LIBRARY) as stock:
            paths = [path for path in stock.namelist() if path.endswith(".py")]
            sources = {path: stock.read(path).decode() for path in paths}
        sources |= STAND_INS
        sources["sitecustomize.py"] = (STATIC / "sitecustomize.py").read_text("utf-8")
        self.modules = {module.name: module for module in compile_sources(sources, lean=True)}

    def trimmed_for(self, code: Sequence[Module], name: str = "library") -> Path:
        """A zip of what Python needs to run sitecustomize, with the rest as a bundle inside it."""
        first = self._reached_from(FIRST_IMPORTS, follows_late_imports=False)
        rest = [module for module in self.needed_by(code) if module not in first]
        key = fingerprint(Path(__file__), *(module.pyc for module in first + rest))
        return cached(name, key, lambda: zipped(first, {"library.bin": zstd(bundle(rest))}))

    def needed_by(self, code: Sequence[Module]) -> list[Module]:
        own = [name for module in code for name in module.imports + module.late_imports]
        found = self._reached_from(FIRST_IMPORTS + HIDDEN_IMPORTS + own, follows_late_imports=True)
        for module in [*code, *found]:
            self._refuse_unchecked_stand_ins(module)
        return found

    def _reached_from(self, names: Iterable[str], follows_late_imports: bool) -> list[Module]:
        waiting, found = list(names), dict[str, Module]()
        while waiting:
            for name in _with_parents(waiting.pop()):
                if name in self.modules and name not in found and name not in NEVER:
                    module = found[name] = self.modules[name]
                    waiting += _without(OPTIONAL, module.imports)
                    if follows_late_imports:
                        waiting += _without(OPTIONAL | UNUSED, module.late_imports)
        return [found[name] for name in sorted(found)]

    def _refuse_unchecked_stand_ins(self, importer: Module) -> None:
        if importer.name in CHECKED_IMPORTERS:
            return
        for imported in importer.imports + importer.late_imports:
            for name in _with_parents(imported):
                if name in self.modules and self.modules[name].path in STAND_INS:
                    raise SystemExit(
                        f"{importer.name} imports {name}, but the page has only a stand-in for it. "
                        "See tools/site/stand_ins.py."
                    )
