"""Times each touch, from the finger leaving the glass until its answer has been painted."""

from collections.abc import Sequence
from statistics import median

from playwright.sync_api import Locator, Page

from tools.bench.figure import Figure, percentile
from tools.browser.fingers import TAP_MILLISECONDS, Fingers, settle

THROTTLE = 4
"""How many times slower the processor runs while a touch is timed."""
RUNS = 3
ANSWER_MS = 70

# A message posted from a frame's callback is delivered once that frame has been painted. A button
# answers the click, which can come a frame after the finger has left, so the later frame counts.
_WATCH = """() => {
    globalThis.answers = [];
    let released;
    const afterPaint = () => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => (answers[answers.length - 1] = performance.now() - released);
        port2.postMessage(null);
    });
    addEventListener("pointerup", ({ timeStamp }) => {
        released = timeStamp;
        answers.push(null);
        afterPaint();
    }, true);
    addEventListener("click", ({ isTrusted }) => isTrusted && afterPaint(), true);
}"""
_UNCOVERED = "() => !document.querySelector('.tap-cover')"


class TimedHand(Fingers):
    def __init__(self, page: Page) -> None:
        super().__init__(page, THROTTLE)
        page.evaluate(_WATCH)

    def timed_tap(self, target: Locator) -> float:
        self._get_ready()
        self.tap(target)
        return self._answer()

    def timed_drop(self, start: Locator, end: Locator) -> float:
        self._get_ready()
        self.sweep(start, end)
        return self._answer()

    def _get_ready(self) -> None:
        self.page.wait_for_function(_UNCOVERED, polling=100)
        settle(self.page)

    def _answer(self) -> float:
        settle(self.page)
        return float(self.page.evaluate("answers.pop()"))


def answered(name: str, runs: Sequence[Sequence[float]]) -> Figure:
    """The median, over several runs, of each run's 95th percentile."""
    worst = sorted(percentile(times, 95) for times in runs)
    usual = median(time for times in runs for time in times)
    note = (
        f"{len(runs)} runs of {len(runs[0])}, {worst[0]:.0f} to {worst[-1]:.0f} ms; "
        f"median touch {usual:.0f} ms; {THROTTLE}× throttle, held {TAP_MILLISECONDS} ms"
    )
    return Figure(f"{name} (p95)", median(worst), "ms", at_most=ANSWER_MS, note=note)
