"""Builds the site into the wheel, so that nobody who installs the wheel needs Node."""

import shutil
import subprocess
import sys
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class SiteHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        root = Path(self.root)
        npm = shutil.which("npm")
        if not (npm and shutil.which("node") and _node_version() >= 20):
            sys.exit("Building Stacked needs Node 20 or later, with npm: https://nodejs.org")
        installed, lock = root / "node_modules" / ".package-lock.json", root / "package-lock.json"
        if not installed.exists() or installed.stat().st_mtime < lock.stat().st_mtime:
            subprocess.run([npm, "ci", "--include=dev"], cwd=root, check=True)
        sys.path.insert(0, self.root)
        from tools.site.build import build_site

        site = root / "build" / "wheel-site"
        build_site(site)
        build_data["force_include"][str(site)] = "stacked/site"


def _node_version() -> int:
    return int(subprocess.check_output(["node", "-p", "parseInt(process.versions.node) + ''"]))
