"""What ten years of Duels and ten friends a day cost, and what importing a game does."""

from collections.abc import Iterator
from datetime import UTC, datetime
from statistics import median

from playwright.sync_api import BrowserContext, Page

from engine.stacked.deals import match_deal
from engine.stacked.game import Player
from engine.stacked.payloads import write_match
from tools.bench.figure import Figure
from tools.bench.figures.start_up import VISITS, WARM_UPS, returning_profile, visit
from tools.bench.harness import WAITS, Bench
from tools.bench.veteran import history, play_out
from tools.browser.phones import PREFIX, wait_until_ready
from tools.words import load

DAYS = 3653
ROUTES = (
    *("leaderboard", "stats", "games", "friends", "settings", "review/match:00000000"),
    *("cascade", "leaderboard/cascade", "stats/cascade", "tile-stack", "daily"),
)
ROUNDS = 5
SCREEN_MS = 150

FILL = "items => Object.entries(items).forEach(([key, text]) => localStorage.setItem(key, text))"
SIZE = "Object.entries(localStorage).flat().join('').length"
OPEN = """async ([route, sign]) => {
    const began = performance.now();
    await visit(route, sign);
    return performance.now() - began;
}"""


def figures(bench: Bench) -> Iterator[Figure]:
    items = history(load(), datetime.now(UTC).date(), DAYS)
    newcomer = _profile(bench, {})
    veteran = _profile(bench, items)
    pairs = [
        [visit(profile, bench.host.url)["ready"] for profile in (veteran, newcomer)]
        for _ in range(WARM_UPS + VISITS)
    ][WARM_UPS:]
    old, new = map(median, zip(*pairs, strict=True))
    note = f"{old:,.0f} ms against a new player's {new:,.0f} ms"
    yield Figure("Ten years: start-up", old / new, "×", at_most=1.1, note=note)
    yield from _screens(bench, veteran)
    yield _import(bench, veteran)


def _profile(bench: Bench, items: dict[str, str]) -> BrowserContext:
    profile = returning_profile(bench)
    page = _open(bench, profile)
    page.evaluate(FILL, {PREFIX + key: text for key, text in items.items()})
    page.close()
    return profile


def _open(bench: Bench, profile: BrowserContext) -> Page:
    page = profile.new_page()
    page.goto(bench.host.url)
    wait_until_ready(page)
    page.evaluate(WAITS)
    page.wait_for_timeout(500)
    return page


def _screens(bench: Bench, profile: BrowserContext) -> Iterator[Figure]:
    """Each is timed on its first opening after a start, which is its slowest."""
    times: dict[str, list[float]] = {route: [] for route in ROUTES}
    for _ in range(ROUNDS):
        page = _open(bench, profile)
        characters = page.evaluate(SIZE)
        for route in ROUTES:
            times[route].append(page.evaluate(OPEN, [route]))
            page.wait_for_timeout(300)
        page.close()
    note = f"{characters:,} characters at two bytes each, of 5 MiB"
    yield Figure("Ten years: storage", 2 * characters / 2**20, "MiB", at_most=2.5, note=note)
    for route in ROUTES:
        yield Figure(f"Ten years: opening #/{route}", median(times[route]), "ms", at_most=SCREEN_MS)


def _import(bench: Bench, profile: BrowserContext) -> Figure:
    words, times, moves = load(), [], []
    for number in range(ROUNDS):
        deal = match_deal(f"f{number:07x}", (Player("Amara"), Player("Bo")))
        record, _ = play_out(words, deal, rank=5)
        page = _open(bench, profile)
        # Until it has been checked, stored and painted. A finished game asks no question first.
        times.append(page.evaluate(OPEN, [f"open/{write_match(record)}", "main [data-phase=over]"]))
        moves.append(len(record.moves))
        page.close()
    note = f"{min(moves)} to {max(moves)} moves, from opening the link until shown"
    return Figure("Importing a whole game", median(times), "ms", at_most=SCREEN_MS, note=note)
