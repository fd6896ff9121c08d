"""What ten years of Duels in three groups cost: storage, each screen, and opening a link."""

from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from tools.bench.builds import fixture
from tools.bench.figure import Figure, Reading, side_by_side
from tools.bench.harness import Bench, Device
from tools.bench.returning import veteran

ROUTES = (
    *("leaderboard", "stats", "games", "friends", "settings", "review/match:00000000"),
    *("cascade", "leaderboard/cascade", "stats/cascade", "tile-stack", "daily"),
)
ROUNDS = 3
SCREEN_MS = 150

_SIZE = "Object.entries(localStorage).flat().join('').length"
_STORED = "JSON.stringify(localStorage)"
_RESTORE = """stored => {
    const items = JSON.parse(stored);
    for (const key of Object.keys(localStorage)) if (!(key in items)) localStorage.removeItem(key);
    Object.assign(localStorage, items);
}"""
# From a rested page until the screen that has that sign has been painted.
_OPEN = """async ([route, sign]) => {
    await new Promise(requestIdleCallback);
    const began = performance.now();
    delete document.documentElement.dataset.ready;
    location.hash = `#/${route}`;
    do {
        if (performance.now() > began + 30_000) throw new Error(`${sign} never came.`);
        await new Promise(requestAnimationFrame);
    } while (!document.querySelector(sign));
    await new Promise((done) => setTimeout(done));
    return performance.now() - began;
}"""


def figures(bench: Bench) -> Iterator[Figure]:
    rounds = [{each: _round(bench, each, n) for each in bench.devices} for n in range(ROUNDS)]

    def medians(name: str) -> dict[Device, Reading]:
        return {each: Reading(median(one[each][name] for one in rounds)) for each in bench.devices}

    yield from side_by_side("Ten years: storage", medians("storage"), "MiB", 2.5)
    yield from side_by_side("Opening a group's link", medians("link"), "ms", SCREEN_MS)
    yield from side_by_side("Importing a whole game", medians("import"), "ms", SCREEN_MS)
    screens = {route: medians(route) for route in ROUTES}
    slowest = {
        device: max(Reading(times[device].value, f"#/{route}") for route, times in screens.items())
        for device in bench.devices
    }
    yield from side_by_side(f"The slowest of {len(ROUTES)} screens", slowest, "ms", SCREEN_MS)


def _round(bench: Bench, device: Device, number: int) -> dict[str, float]:
    """A link and a game each get a new start, and a screen is timed on its first opening."""
    player, given, found = veteran(bench, device), fixture(device.build, "ten_years"), {}
    with player.visit(linger=500) as page:
        found["storage"] = 2 * page.evaluate(_SIZE) / 2**20
        before = page.evaluate(_STORED)
        found["link"] = _open(page, f"open/{given['group_link']}", ".boast:not([hidden])")
        # The same link has to be news in the next round.
        page.evaluate(_RESTORE, before)
    with player.visit(linger=500) as page:
        # Until it has been checked, stored and painted. A finished game asks no question first.
        found["import"] = _open(page, f"open/{given['matches'][number]}", "main [data-phase=over]")
        found |= {route: _open(page, route, "html[data-ready]") for route in ROUTES}
    return found


def _open(page: Page, route: str, sign: str) -> float:
    return float(page.evaluate(_OPEN, [route, sign]))
