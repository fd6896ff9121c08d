"""Whether one tab stays level over many turns and screens of Tile Stack."""

from collections.abc import Iterator

from playwright.sync_api import Page

from engine.records import Record
from engine.tile_stack.deals import deal_match
from engine.tile_stack.game import RECORD_FORMAT, Seat
from tools.bench.figure import Figure
from tools.bench.figures.endurance import COUNT, KEEP_INTERPRETER
from tools.bench.harness import Bench, renderer_memory, run_python

ROUNDS = 100
WARM_UP_ROUNDS = 15
TURNS = 10
SCREENS = ("", "/new", "/solo", "/coop/1", "/lesson/line", "/rules")

# Each round plays the opening of a match, and then opens another screen.
PLAY = """async ([rounds, turns, seed, record, screens]) => {
    const key = `stacked:tiles:${seed}`;
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const click = (selector) => document.querySelector(selector).click();
    const visit = async (route) => {
        delete document.documentElement.dataset.ready;
        location.hash = `#/tile-stack${route}`;
        while (!("ready" in document.documentElement.dataset)) await pause();
    };
    for (let round = 0; round < rounds; round++) {
        localStorage[key] = record;
        await visit(`/game/${seed}`);
        for (let turn = 0; turn < turns; turn++) {
            click(`[data-well="${turn % 5}"]`);
            click(`[data-slot="${"abc"[turn % 3]}1"]`);
            click("[data-action=place]");
            await pause();
        }
        if (JSON.parse(localStorage[key]).moves.length !== 2 * turns) throw new Error("No move.");
        await visit(screens[round % screens.length]);
    }
    await visit("/coop");
}"""


def figures(bench: Bench) -> Iterator[Figure]:
    page = bench.phone(reduced_motion="reduce")
    run_python(page, KEEP_INTERPRETER)
    page.evaluate("interpreter._module.enable_pyproxy_allocation_tracing()")
    before, after = _after(page, WARM_UP_ROUNDS), _after(page, ROUNDS)
    names = ("memory", "live proxies", "Python objects")
    for name, was, now in zip(names, before, after, strict=True):
        title = f"Tile Stack, after {2 * TURNS * ROUNDS:,} moves and {2 * ROUNDS} screens: {name}"
        yield Figure(title, now / was, "×", at_most=1.1, note=f"{now:,.0f} against {was:,.0f}")


def _after(page: Page, rounds: int) -> tuple[float, ...]:
    deal = deal_match("0000be7c", (Seat("Ann"), Seat("Bo")))
    page.evaluate(PLAY, [rounds, TURNS, deal.seed, RECORD_FORMAT.write(Record(deal)), SCREENS])
    page.evaluate(COUNT)
    return renderer_memory(page), *page.evaluate(COUNT)
