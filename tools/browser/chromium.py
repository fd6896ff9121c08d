"""Finds Chromium and starts it. Run as a script, it installs one if there is none."""

import os
import shutil
import subprocess
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Browser, BrowserType, Playwright, sync_playwright

NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]
HEADLESS_SHELL = "chromium-headless-shell"
# Even headless, each profile would build an address bar at as much cost as starting the game.
ADDRESS_BAR = "AimEnabled,InitialWebUI,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,WebUIOmniboxPopup"
# The flag replaces Playwright's own list, so this repeats the part of it that matters here.
BACKGROUND = (
    "DestroyProfileOnBrowserClose,LensOverlay,MediaRouter,NetworkTimeServiceQuerying,"
    "OptimizationHints,PaintHolding,PreconnectToSearch"
)
FLAGS = ["--disable-gpu", "--disable-quic", f"--disable-features={ADDRESS_BAR},{BACKGROUND}"]
# Most pages are too short-lived to repay optimising more than the interpreter's busiest parts.
THRIFT = (
    "--wasm-tiering-budget=100000000 --no-wasm-inlining --no-wasm-loop-unrolling"
    " --no-wasm-loop-peeling --wasm-lazy-validation --min-semi-space-size=16 --single-threaded-gc"
)


def find_chromium(engine: BrowserType, names: Sequence[str] = NAMES) -> str | None:
    if chosen := os.environ.get("CHROMIUM"):
        if found := shutil.which(chosen):
            return found
        raise SystemExit(f"CHROMIUM is set to {chosen}, which is not a program.")
    places = [*map(shutil.which, names), engine.executable_path]
    return next((place for place in places if place and Path(place).exists()), None)


def launch(playwright: Playwright, *flags: str) -> Browser:
    program = find_chromium(playwright.chromium)
    return playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])


@contextmanager
def chromium() -> Iterator[Browser]:
    """The browser that costs least to run, which is not the one to time the game in."""
    with sync_playwright() as playwright:
        program = find_chromium(playwright.chromium, [HEADLESS_SHELL, *NAMES])
        # Left to itself the shell hints fonts, which makes text wider than on a phone.
        flags = [*FLAGS, "--font-render-hinting=none", f"--js-flags={THRIFT}"]
        with playwright.chromium.launch(
            executable_path=program, args=flags, env={**os.environ, "TZ": "UTC"}
        ) as browser:
            yield browser


def install() -> None:
    with sync_playwright() as playwright:
        if find_chromium(playwright.chromium):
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
