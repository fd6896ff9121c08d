"""One tab through 2,000 moves and 200 changes of screen: what it holds should stay level."""

from collections.abc import Iterator

from playwright.sync_api import Page

from engine.records import Record, replay
from engine.slices import finish
from engine.stacked.coaching.lines import target_line
from engine.stacked.deals import trial_deal
from engine.stacked.rules import StackedRules
from tools.bench.figure import Figure
from tools.bench.harness import Bench, renderer_memory, run_python
from tools.browser.plays import MAKE_PLAY
from tools.words import load

MOVES = 2000
WARM_UP_MOVES = 150
DEALS = 10
SCREENS = ("daily", "friends", "games", "leaderboard", "stats", "settings", "tile-stack")

# Each round plays a test game, and then opens another screen: two changes of screen.
PLAY = """async ([rounds, games, screens]) => {
    const pause = () => new Promise((resolve) => setTimeout(resolve));
    const visit = async (route) => {
        delete document.documentElement.dataset.ready;
        location.hash = `#/${route}`;
        while (!("ready" in document.documentElement.dataset)) await pause();
    };
    for (let round = 0; round < rounds; round++) {
        const [seed, plays] = games[round % games.length];
        localStorage.removeItem(`stacked:test:${seed}`);
        await visit(`test/${seed}`);
        for (const play of plays) {
            makePlay(play);
            await pause();
        }
        if (!document.querySelector(".table[data-over]")) throw new Error("The game did not end.");
        await visit(screens[round % screens.length]);
    }
    await visit("practice");
}"""
# Pyodide has no public count of the proxies that JavaScript holds. `run_python` would add its own.
KEEP_INTERPRETER = "import js, pyodide_js; js.interpreter = pyodide_js"
COUNT = """() => {
    const objects = interpreter.runPython("import gc; gc.collect(); len(gc.get_objects())");
    return [interpreter._module.pyproxy_alloc_map.size, objects];
}"""


def figures(bench: Bench) -> Iterator[Figure]:
    page, games = bench.phone(reduced_motion="reduce"), _games()
    page.evaluate(f"() => {{ window.makePlay = {MAKE_PLAY} }}")
    run_python(page, KEEP_INTERPRETER)
    page.evaluate("interpreter._module.enable_pyproxy_allocation_tracing()")
    before = _after(page, WARM_UP_MOVES, games)
    after = _after(page, MOVES, games)
    names = ("memory", "live proxies", "Python objects", "DOM nodes", "listeners")
    for name, was, now in zip(names, before, after, strict=True):
        note = f"{now:,.0f} against {was:,.0f} after the first {WARM_UP_MOVES}"
        yield Figure(f"After {MOVES:,} moves: {name}", now / was, "×", at_most=1.1, note=note)


def _after(page: Page, moves: int, games: list[object]) -> tuple[float, ...]:
    page.evaluate(PLAY, [-(-moves // 3), games, SCREENS])
    page.evaluate(COUNT)
    memory = renderer_memory(page)
    counters = page.context.new_cdp_session(page).send("Memory.getDOMCounters")
    return memory, *page.evaluate(COUNT), counters["nodes"], counters["jsEventListeners"]


def _games() -> list[object]:
    words = load()
    games: list[object] = []
    for number in range(DEALS):
        deal = trial_deal(f"{number:08x}", words)
        record = Record(deal, finish(target_line(deal, words)).moves)
        turns = finish(replay(StackedRules(words), record))[-1].turns
        plays = [list(map(list, turn.move)) for turn in turns if isinstance(turn.move, tuple)]
        games.append([deal.seed, plays])
    return games
