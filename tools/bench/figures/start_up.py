"""What it costs to start, beside the stock PyScript page."""

from collections.abc import Iterator
from datetime import date
from statistics import median

from playwright.sync_api import BrowserContext, Page

from engine.slices import finish
from engine.stacked.deals import daily_deal
from engine.stacked.game import Game
from engine.stacked.rules import StackedRules
from engine.stacked.search.plays import best_play
from engine.stacked.tiles import BLANK
from tools.bench.figure import Figure
from tools.bench.harness import Bench, renderer_memory
from tools.browser.phones import wait_until_ready
from tools.words import load

VISITS = 15
WARM_UPS = 3
FOUR_G = {
    "offline": False,
    "latency": 170,
    "downloadThroughput": 9e6 / 8,
    "uploadThroughput": 1.5e6 / 8,
}

# Notes when each of these attributes of <html> was first set, and the frame that followed.
STOPWATCH = """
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
FIRST_PAINT = 'performance.getEntriesByName("first-contentful-paint")[0].startTime'


def figures(bench: Bench) -> Iterator[Figure]:
    yield from first_visit(bench)
    yield from first_visit_on_4g(bench)
    yield from return_visits(bench)


def _against_stock(name: str, ours: float, stock: float, unit: str, at_most: float) -> Figure:
    note = f"{ours:,.0f} {unit} against {stock:,.0f} {unit}"
    return Figure(name, ours / stock, "×", at_most=at_most, note=note)


def first_visit(bench: Bench) -> Iterator[Figure]:
    stock, ours = bench.stock(), bench.phone(welcomed=False)
    sent = sum(bench.host.sent.values()) / 1000, sum(bench.stock_host.sent.values()) / 1000
    yield _against_stock("First visit: gzipped bytes until playable", *sent, "kB", 1)
    ours.close()
    ours = bench.phone()
    _play_the_duel(ours)
    memory = renderer_memory(ours), renderer_memory(stock)
    yield _against_stock("Memory in play, after a whole Duel", *memory, "MB", 1.3)
    ours.close()
    stock.close()


def _play_the_duel(page: Page) -> None:
    words = load()
    rules = StackedRules(words)
    game = rules.start(daily_deal(date(2027, 3, 1), words))
    while not game.is_over:
        found = finish(best_play(game.board, game.rack.replace(BLANK, ""), words.everyday))
        assert found
        for row, col, tile in found.play:
            page.get_by_role("button", name="Fit whole board").tap()
            page.locator(f'[data-rack] [data-tile="{tile}"]').first.tap()
            page.locator(f'[data-square="{row},{col}"]').tap()
        page.get_by_role("button", name="Play word").tap()
        after = rules.apply(game, found.play)
        assert isinstance(after, Game)
        game = after
    page.locator(".rank[data-rung]").wait_for()


def first_visit_on_4g(bench: Bench) -> Iterator[Figure]:
    page = bench.phone("about:blank", welcomed=False, ready=False, script=STOPWATCH)
    session = page.context.new_cdp_session(page)
    session.send("Network.enable")
    session.send("Network.emulateNetworkConditions", FOUR_G)
    page.goto(bench.host.url)
    wait_until_ready(page)
    note = "9 Mbit/s, 170 ms"
    yield Figure("First visit on 4G: readable", page.evaluate(FIRST_PAINT), "ms", 1000, note=note)
    yield Figure("First visit on 4G: playable", page.evaluate("times.ready"), "ms")
    page.close()


def visit(profile: BrowserContext, url: str) -> dict[str, float]:
    page = profile.new_page()
    # Playwright's own ways of waiting would run a large script in the page that is being timed.
    with page.expect_console_message(lambda message: message.text == "ready", timeout=60_000):
        page.goto(url, wait_until="commit")
    page.wait_for_timeout(500)
    times: dict[str, float] = page.evaluate("times")
    page.close()
    return times


def return_visits(bench: Bench) -> Iterator[Figure]:
    profile = bench.lasting_profile()
    profile.add_init_script(STOPWATCH)
    page = profile.new_page()
    page.goto(bench.host.url)
    page.locator("html[data-offline]").wait_for(state="attached")
    page.keyboard.press("Escape")
    page.wait_for_timeout(2000)
    page.close()
    urls = bench.host.url, bench.stock_host.url
    pairs = [[visit(profile, url) for url in urls] for _ in range(WARM_UPS + VISITS)][WARM_UPS:]
    stock = median(theirs["ready"] for _, theirs in pairs)
    ready = median(ours["ready"] for ours, _ in pairs)
    yield _against_stock("Return visit: ready for input", ready, stock, "ms", 0.5)
    yield _against_stock(
        "Return visit: ready for input, the stricter target", ready, stock, "ms", 0.4
    )
    resting = median(ours["resting drawn"] for ours, _ in pairs)
    yield _against_stock("Return visit: own board drawn", resting, stock, "ms", 0.1)
