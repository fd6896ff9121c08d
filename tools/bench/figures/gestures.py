"""How quickly each game answers a finger, with the processor slowed to a quarter."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import ExitStack
from statistics import median
from typing import Any

from tools.bench import scenes
from tools.bench.builds import Build
from tools.bench.figure import Figure, Reading, percentile, side_by_side
from tools.bench.harness import Bench, Device
from tools.bench.scenes import Open, Touches
from tools.bench.stopwatch import TimedHand
from tools.bench.throttle import calibrate

RUNS = 3
"""For this build in Chromium. There is time for only one run on each other device."""
TAP_MS = 80
PLAY_MS = 120
FRAMES_A_SECOND = 59

Scene = Callable[[Open, Build, int], Touches]

SCENES: dict[str, tuple[Scene, str]] = {
    "Duel": (scenes.duel, "Play word"),
    "Spanish Duel": (scenes.spanish_duel, "Play word"),
    "Full 15×15 board": (scenes.full_board, "Play word"),
    "Tile Stack": (scenes.tile_stack, "Place"),
    "Cascade": (scenes.cascade, "Place"),
}
NOT_RELEASED = {scenes.spanish_duel}


def figures(bench: Bench) -> Iterator[Figure]:
    with bench.open(bench.devices[0]) as page:
        setting, slowdown = calibrate(page)
    yield Figure("What the throttle slows Python by", slowdown, "×", note=f"set to {setting:.2f}")
    for name, (scene, button) in SCENES.items():
        main, *others = bench.devices
        devices = [main, *others, *[main] * (RUNS - 1)]
        runs: dict[Device, list[Touches]] = {}
        for device in devices:
            if not (device.is_released and scene in NOT_RELEASED):
                done = runs.setdefault(device, [])
                done.append(play(bench, device, scene, len(done), setting))
        laying = {device: _p95([run.laying for run in each]) for device, each in runs.items()}
        yield from side_by_side(f"{name}: tap or drop (p95)", laying, "ms", TAP_MS)
        playing = {device: _p95([run.playing for run in each]) for device, each in runs.items()}
        yield from side_by_side(f"{name}: {button} (p95)", playing, "ms", PLAY_MS)
        rates = {
            device: Reading(round(median(rates)), f"drags: {_listed(rates)}")
            for device, each in runs.items()
            if (rates := [rate for run in each for rate in run.frame_rates])
        }
        yield from side_by_side(f"{name}: a drag", rates, "frames/s", at_least=FRAMES_A_SECOND)


def play(bench: Bench, device: Device, scene: Scene, run: int, throttle: float) -> Touches:
    with ExitStack() as pages:

        def open_game(route: str = "", **options: Any) -> TimedHand:
            return TimedHand(pages.enter_context(bench.open(device, route, **options)), throttle)

        return scene(open_game, device.build, run)


def _p95(runs: Sequence[Sequence[float]]) -> Reading:
    """The median, over the runs, of each run's 95th percentile."""
    worst = sorted(percentile(times, 95) for times in runs)
    usual = median(time for times in runs for time in times)
    note = f"runs of {len(runs[0])}: {_listed(worst)}; median touch {usual:.0f} ms"
    return Reading(median(worst), note)


def _listed(values: Sequence[float]) -> str:
    return ", ".join(f"{value:.0f}" for value in values)
