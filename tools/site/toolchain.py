"""Where the build finds things, how it runs Node, and how it avoids doing slow work twice."""

import hashlib
import json
import subprocess
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zstandard

ROOT = Path(__file__).resolve().parents[2]
STEPS = Path(__file__).resolve().with_name("steps.js")
BUILD = ROOT / "build"
DIST = ROOT / "dist"
STATIC = ROOT / "static"
PACKAGES = ROOT / "node_modules"


def fingerprint(*parts: bytes | str | Path) -> str:
    """A short hash of some content. For a path, it is the file's content that counts."""
    digest = hashlib.sha256()
    for part in parts:
        content = part.read_bytes() if isinstance(part, Path) else part
        data = content.encode() if isinstance(content, str) else content
        digest.update(hashlib.sha256(data).digest())
    return digest.hexdigest()[:12]


def cached(name: str, key: str, make: Callable[[], bytes]) -> Path:
    """A file holding what `make` returns. It is remade when `key` or a pinned package changes."""
    path = BUILD / "site" / f"{name}-{fingerprint(key, ROOT / 'package-lock.json')}"
    if not path.exists():
        content = make()
        for stale in path.parent.glob(f"{name}-{'?' * 12}"):
            stale.unlink()
        write(path, content)
    return path


def zstd(content: bytes) -> bytes:
    return zstandard.compress(content, 19)


def write(path: Path, content: bytes) -> None:
    """Write all of a file or none of it, so that an interrupted build leaves no bad cache."""
    path.parent.mkdir(parents=True, exist_ok=True)
    draft = path.with_name(f"{path.name}.draft")
    draft.write_bytes(content)
    draft.replace(path)


def node(step: str, job: object = None) -> Any:
    """Run one of the steps in steps.js on `job`, and return its answer."""
    done = subprocess.run(
        ["node", str(STEPS), step],
        input=json.dumps(job).encode(),
        stdout=subprocess.PIPE,
        cwd=ROOT,
    )
    if done.returncode:
        raise SystemExit(f"The site's {step} step failed.")
    return json.loads(done.stdout)
