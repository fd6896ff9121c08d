"""The parts of PyScript and Pyodide that the page loads."""

import json
import re
from pathlib import Path

from tools.site.workshop import PACKAGES

PYODIDE = PACKAGES / "pyodide"
PYSCRIPT = PACKAGES / "@pyscript" / "core" / "dist"

# PyScript imports its plugins even when the configuration turns them off.
PLUGINS = ["deprecations-manager", "donkey", "error", "py-editor", "py-game", "py-terminal"]


def _script(path: Path) -> bytes:
    return re.sub(rb"\n//# sourceMappingURL=\S+\s*$", b"\n", path.read_bytes())


def pyodide_files() -> dict[str, bytes]:
    lock = json.loads((PYODIDE / "pyodide-lock.json").read_bytes())
    return {
        "pyodide.mjs": _script(PYODIDE / "pyodide.mjs"),
        "pyodide.asm.mjs": _script(PYODIDE / "pyodide.asm.mjs"),
        "pyodide.asm.wasm": (PYODIDE / "pyodide.asm.wasm").read_bytes(),
        "pyodide-lock.json": json.dumps(lock | {"packages": {}}).encode(),
    }


def pyscript_files() -> dict[str, bytes]:
    chunks = [path for name in ["core", *PLUGINS] for path in PYSCRIPT.glob(f"{name}-*.js")]
    return {path.name: _script(path) for path in [PYSCRIPT / "core.js", *chunks]}
