"""Players who have been here before, and whose browser has the game for offline play."""

from collections.abc import Iterator, Mapping
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from functools import cache
from typing import NamedTuple

from playwright.sync_api import BrowserContext, Page

from tools.bench.builds import fixture
from tools.bench.harness import Bench, Device
from tools.browser.identities import IPHONE
from tools.browser.phones import PREFIX

WARM_UPS = 2
"""A browser keeps the code that it has compiled only once it has seen a file a few times."""

# Notes when each of these attributes of <html> was first set, and the frame that followed.
_STOPWATCH = """
globalThis.times = {};
new MutationObserver(() => {
    for (const name of ["resting", "ready"]) {
        if (!(name in times) && name in (document.documentElement?.dataset ?? {})) {
            times[name] = performance.now();
            console.debug(name);
            const drawn = () => (times[`${name} drawn`] = performance.now());
            requestAnimationFrame(() => setTimeout(drawn));
        }
    }
}).observe(document, { subtree: true, attributeFilter: ["data-resting", "data-ready"] });
"""
_FILL = "items => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text))"


class Player(NamedTuple):
    profile: BrowserContext
    url: str

    @contextmanager
    def visit(self, linger: int = 0) -> Iterator[Page]:
        """The page, once it has been ready for so many milliseconds."""
        with self.profile.new_page() as page:
            # Playwright's own ways of waiting would run a large script in the page being timed.
            with page.expect_console_message(lambda said: said.text == "ready", timeout=60_000):
                page.goto(self.url, wait_until="commit")
            page.wait_for_timeout(linger)
            yield page

    def timed_visit(self, linger: int = 0) -> dict[str, float]:
        """Milliseconds until "ready" and, if a stored screen was shown, until "resting drawn"."""
        with self.visit(linger) as page:
            times: dict[str, float] = page.evaluate("times")
            return times

    def warmed_up(self) -> "Player":
        for _ in range(WARM_UPS):
            self.timed_visit(linger=500)
        return self


@cache
def stock_visitor(bench: Bench) -> Player:
    player = Player(_profile(bench, is_iphone=False), bench.stock.host.url)
    player.timed_visit(linger=500)
    return player.warmed_up()


@cache
def newcomer(bench: Bench, device: Device) -> Player:
    return _returning(bench, device, {})


@cache
def veteran(bench: Bench, device: Device) -> Player:
    """Someone with ten years of Duels, and ten friends who played as long."""
    # Ten years take half a minute to play, so both builds play theirs at once.
    with ThreadPoolExecutor() as pool:
        for build in bench.builds:
            pool.submit(fixture, build, "ten_years")
    return _returning(bench, device, fixture(device.build, "ten_years")["storage"])


def _returning(bench: Bench, device: Device, storage: Mapping[str, str]) -> Player:
    player = Player(_profile(bench, is_iphone=device.is_iphone), bench.serve(device.build.site).url)
    with player.visit() as page:
        page.locator("html[data-offline]").wait_for(state="attached")
        page.keyboard.press("Escape")
        page.evaluate(_FILL, {PREFIX + key: text for key, text in storage.items()})
        page.wait_for_timeout(2000)
    return player.warmed_up()


@cache
def _profile(bench: Bench, is_iphone: bool) -> BrowserContext:
    profile = bench.lasting_profile(**IPHONE if is_iphone else {})
    profile.add_init_script(_STOPWATCH)
    return profile
