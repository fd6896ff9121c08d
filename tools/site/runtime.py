"""The parts of PyScript and Pyodide that the page loads."""

import json
import re
from pathlib import Path

from tools.site import exports
from tools.site.workshop import PACKAGES, cached, fingerprint

PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript" / "core" / "dist"

# PyScript imports its plugins even when the configuration turns them off.
PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", path.read_bytes())


def _interpreter() -> bytes:
    module = PYODIDE / "pyodide.asm.wasm"
    callers = PYODIDE / "pyodide.mjs", PYODIDE / "pyodide.asm.mjs"

    def trimmed() -> bytes:
        scripts = b"\n".join(path.read_bytes() for path in callers)
        return exports.without_unused_exports(module.read_bytes(), scripts)

    key = fingerprint(module, *callers, Path(exports.__file__))
    return cached("interpreter", key, trimmed).read_bytes()


def pyodide_files() -> dict[str, bytes]:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.mjs": _script(PYODIDE / "pyodide.mjs"),
        "pyodide.asm.mjs": _script(PYODIDE / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": _interpreter(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def pyscript_files() -> dict[str, bytes]:
    chunks = [path for name in ["core", *PLUGINS] for path in PYSCRIPT.glob(f"{name}-*.js")]
    return {path.name: _script(path) for path in [PYSCRIPT / "core.js", *chunks]}
