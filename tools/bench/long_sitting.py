"""What one tab holds as it goes on: the slope through samples taken over the whole sitting."""

from collections.abc import Callable, Iterator
from statistics import linear_regression

from playwright.sync_api import Page

from tools.bench.figure import Figure
from tools.bench.harness import WAITS, renderer_memory, run_python

MOVES = 2000
SAMPLES = 10
WARM_UP_MOVES = 200

# Pyodide has no public count of the proxies that JavaScript holds. `run_python` would add its own.
_KEEP_INTERPRETER = "import js, pyodide_js; js.interpreter = pyodide_js"
_COUNT = """() => ({
    "Python objects": interpreter.runPython("import gc; gc.collect(); len(gc.get_objects())"),
    "live proxies": interpreter._module.pyproxy_alloc_map.size,
    "kB of WebAssembly heap": interpreter._module.HEAPU8.length / 1000,
})"""


def long_sitting(game: str, page: Page, play: Callable[[int], object]) -> Iterator[Figure]:
    """`play` makes about that many moves, and comes to rest on the same screen each time."""
    page.evaluate(WAITS)
    run_python(page, _KEEP_INTERPRETER)
    page.evaluate("interpreter._module.enable_pyproxy_allocation_tracing()")
    play(WARM_UP_MOVES)
    samples = [_sample(page)]
    for _ in range(SAMPLES):
        play(MOVES // SAMPLES)
        samples.append(_sample(page))
    moves = range(0, MOVES + 1, MOVES // SAMPLES)
    for name in samples[0]:
        slope, start = linear_regression(moves, [sample[name] for sample in samples])
        if name == "MB":
            note = f"{slope * 1000:+.1f} MB for each 1,000 moves, from {start:.0f} MB"
            growth = 1 + slope * MOVES / start
            yield Figure(f"{game}: memory over {MOVES:,} moves", growth, "×", 1.1, note=note)
        else:
            title = f"{game}: {name} gained in 1,000 moves"
            yield Figure(title, round(slope * 1000), note=f"from {start:,.0f}")


def _sample(page: Page) -> dict[str, float]:
    page.evaluate(_COUNT)
    memory = renderer_memory(page)
    session = page.context.new_cdp_session(page)
    dom, heap = session.send("Memory.getDOMCounters"), session.send("Runtime.getHeapUsage")
    session.detach()
    return {
        "MB": memory,
        **page.evaluate(_COUNT),
        "kB of JavaScript heap": heap["usedSize"] / 1000,
        "DOM nodes": dom["nodes"],
        "listeners": dom["jsEventListeners"],
    }
