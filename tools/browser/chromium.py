"""Finds Chromium and starts it. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Playwright, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
FLAGS = ["--disable-gpu", "--disable-quic"]


def find_chromium(playwright: Playwright) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise SystemExit(f"CHROMIUM is set to {chosen}, which is not a program.")
    places = [*map(shutil.which, NAMES), playwright.chromium.executable_path]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    program = find_chromium(playwright)
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


@contextmanager
def chromium(*flags: str) -> Iterator[Browser]:
    with sync_playwright() as playwright, launch(playwright, *flags) as browser:
        yield browser


def install() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright):
            return
    print("Installing Chromium for the browser tests.", flush=True)
    as_root = hasattr(os, "geteuid") and os.geteuid() == 0
    own = [sys.executable, "-m", "playwright", "install", "--no-shell", "chromium"]
    if _succeeds(*own, *(["--with-deps"] if as_root else [])):
        return
    if (
        as_root
        and _succeeds("apt-get", "update")
        and _succeeds("apt-get", "install", "-y", "chromium")
    ):
        return
    raise SystemExit(
        "Chromium could not be installed. Put one on PATH, or set CHROMIUM to its path."
    )


def _succeeds(*command: str) -> bool:
    return shutil.which(command[0]) is not None and subprocess.run(command).returncode == 0


if __name__ == "__main__":
    install()
