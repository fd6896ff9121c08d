"""What it costs to start, beside the stock PyScript page."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import BrowserContext

from tools.bench.figure import Figure
from tools.bench.harness import Bench, renderer_memory
from tools.browser.phones import wait_until_ready

VISITS = 7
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
    memory = renderer_memory(ours), renderer_memory(stock)
    yield _against_stock("Memory in play", *memory, "MB", 1.3)
    ours.close()
    stock.close()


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
    page.goto(url)
    wait_until_ready(page)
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
    yield _against_stock("Return visit: ready for input", ready, stock, "ms", 0.4)
    resting = median(ours["resting drawn"] for ours, _ in pairs)
    yield _against_stock("Return visit: own board drawn", resting, stock, "ms", 0.1)
