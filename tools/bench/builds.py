"""The two builds that are timed side by side: this checkout's, and the last release's."""

import json
import os
import subprocess
import sys
from dataclasses import dataclass
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from tools.site.toolchain import BUILD, PACKAGES, ROOT, cached, fingerprint

RELEASE = "f4737e9"
FIXTURES = Path(__file__).with_name("fixtures.py")


@dataclass(frozen=True)
class Build:
    """A checkout whose site has been built."""

    name: str
    folder: Path

    @property
    def site(self) -> Path:
        return self.folder / "dist"


@cache
def fixture(build: Build, name: str) -> Any:
    """What that function of fixtures.py returns today, when it runs on that build's own code."""
    today = str(datetime.now(UTC).date())

    def make() -> bytes:
        command = [sys.executable, "-P", str(FIXTURES), name, today]
        return subprocess.check_output(command, env=os.environ | {"PYTHONPATH": str(build.folder)})

    key = fingerprint(today, FIXTURES, build.site / "index.html")
    return json.loads(cached(f"{build.name}-{name}", key, make).read_bytes())


CURRENT = Build("current", ROOT)


def build_release() -> Build:
    """The first call takes the release out of git's history, and builds it with our packages."""
    release = Build(RELEASE, BUILD / RELEASE)
    if not (release.site / "service-worker.js").exists():
        release.folder.mkdir(parents=True, exist_ok=True)
        archive = subprocess.check_output(["git", "archive", RELEASE], cwd=ROOT)
        subprocess.run(["tar", "-x"], input=archive, cwd=release.folder, check=True)
        (release.folder / PACKAGES.name).unlink(missing_ok=True)
        (release.folder / PACKAGES.name).symlink_to(PACKAGES)
        subprocess.run([sys.executable, "-m", "tools.site"], cwd=release.folder, check=True)
    return release
