"""The first Python that the page runs. Python imports a module of this name as it starts.

It lets Python import from our bundles. A bundle is a dictionary of files by path, marshalled and
then compressed with Zstandard, and a module's file holds its bytecode. That is about a fifth
smaller than a gzipped zip, and spares Python searching one. tools/site/bundles.py packs them.
"""

import gc
import marshal
import sys
from importlib.machinery import ModuleSpec, PathFinder
from types import ModuleType

from compression.zstd import decompress

FILES: dict[str, bytes] = {}
"""All that has been downloaded. Unlike Pyodide's file system, this is part of a memory snapshot."""


def add_bundle(packed: bytes) -> None:
    FILES.update(marshal.loads(decompress(packed)))


class BundleImporter:
    """A finder and a loader, as `importlib.abc` describes them."""

    def find_spec(self, name: str, *_: object) -> ModuleSpec | None:
        stem = name.replace(".", "/")
        for path, is_package in ((f"{stem}.py", False), (f"{stem}/__init__.py", True)):
            if path in FILES:
                spec = ModuleSpec(name, self, origin=path, is_package=is_package)
                spec.has_location = True
                return spec
        return None

    def create_module(self, _: ModuleSpec) -> None:
        """Python makes its usual kind of module."""

    def exec_module(self, module: ModuleType) -> None:
        exec(marshal.loads(FILES[module.__file__]), vars(module))
        # A module is imported only once, so its bytecode can go.
        FILES[module.__file__] = b""

    def get_data(self, path: str) -> bytes:
        return FILES[path]


# Starting up makes many objects and almost no garbage. static/head.html turns collection on again.
gc.disable()
sys.meta_path.insert(sys.meta_path.index(PathFinder), BundleImporter())
# The library's zip has only this module and its imports, and the rest as a bundle.
add_bundle(__spec__.loader.get_data("library.bin"))
