"""The memory that the page holds after a Duel, beside the stock PyScript page's."""

import subprocess
from collections.abc import Iterator

from playwright.sync_api import Page

from engine.stacked.deals import daily_deal
from tools.bench.figure import Figure, Reading, side_by_side
from tools.bench.harness import Bench
from tools.bench.scenes import FIRST_DAY
from tools.bench.top_plays import top_plays
from tools.words import load

RESULT = ".rank[data-rung], .duel-result:not(:has-text('Ranking')) h2:visible"
"""A ranked result, in the last release's markup or in ours."""


def figures(bench: Bench) -> Iterator[Figure]:
    with bench.stock() as page:
        stock = renderer_memory(bench, page)
    held = {}
    for device in bench.devices:
        with bench.open(device, at=f"{FIRST_DAY} 09:00") as page:
            play_the_duel(page)
            ours = renderer_memory(bench, page)
        held[device] = Reading(ours / stock, f"{ours:.0f} MB against {stock:.0f} MB")
    yield from side_by_side("Memory after a whole Duel", held, "×", 1.15)


def play_the_duel(page: Page) -> None:
    for _, play in top_plays(daily_deal(FIRST_DAY, load())):
        for row, col, tile in play:
            page.get_by_role("button", name="Fit whole board").dispatch_event("click")
            page.locator(f'[data-rack] [data-tile="{tile}"]').first.tap()
            page.locator(f'[data-square="{row},{col}"]').tap()
        page.get_by_role("button", name="Play word").tap()
    page.locator(RESULT).first.wait_for()


def renderer_memory(bench: Bench, page: Page) -> float:
    """Resident megabytes after garbage collection."""
    pages = [each for profile in bench.browser.contexts for each in profile.pages]
    assert pages == [page], "Another page's memory could be taken for this one's."
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(300)
    session.detach()
    processes = bench.browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")
    ids = (str(each["id"]) for each in processes["processInfo"] if each["type"] == "renderer")
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", ",".join(ids)], text=True)
    # Chromium keeps a spare, empty renderer beside the page's.
    return max(map(int, sizes.split())) * 1024 / 1e6
