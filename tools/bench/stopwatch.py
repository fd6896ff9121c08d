"""Times each touch, from the finger leaving the glass until its answer has been painted."""

from collections.abc import Callable
from functools import partial

from playwright.sync_api import Page

from tools.browser.fingers import Fingers, Point

QUIET_MS = 25
MOST_REST_MS = 1000

# A message posted from a frame's callback is delivered once that frame has been painted. A button
# answers the click, which can come a frame after the finger has left, so the later frame counts.
_WATCH = """() => {
    globalThis.painted = () => new Promise((done) => requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => done(performance.now());
        port2.postMessage(null);
    }));
    let released, frames, latest;
    async function time() {
        const answer = (latest = painted());
        await answer.then(painted).then(painted);
        if (answer === latest) console.debug(`answered ${(await answer) - released}`);
    }
    addEventListener("pointerup", ({ timeStamp }) => {
        released = timeStamp;
        time();
        globalThis.dragFrames = frames;
        frames = null;
    }, true);
    addEventListener("click", ({ isTrusted }) => isTrusted && time(), true);

    const count = (now) => frames?.push(now) && requestAnimationFrame(count);
    addEventListener("pointermove", () => {
        if (!frames) requestAnimationFrame(count);
        frames ??= [];
    }, true);
}"""

# A player takes seconds between touches. This skips to the end of those seconds.
_REST = """async () => {
    const ending = () => document.getAnimations().filter(
        (each) => each.playState === "running" && each.effect.getComputedTiming().endTime < Infinity
    );
    do {
        ending().forEach((each) => each.finish());
        await painted();
        await new Promise(requestIdleCallback);
    } while (ending().length);
}"""
_MIDDLE = """async (selector) => {
    for (const limit = performance.now() + 10_000; performance.now() < limit; await painted()) {
        const target = [...document.querySelectorAll(selector)].find((it) => it.checkVisibility());
        const { x, y, width, height } = target?.getBoundingClientRect() ?? new DOMRect();
        const middle = [x + width / 2, y + height / 2];
        if (target && !document.elementFromPoint(...middle)?.matches(".tap-cover")) return middle;
    }
    throw new Error(`${selector} cannot be touched.`);
}"""


class TimedHand:
    """Its targets are selectors. The processor is throttled only while a touch is timed."""

    def __init__(self, page: Page, throttle: float) -> None:
        self.page = page
        self._fingers, self._throttle = Fingers(page), throttle
        self._session = page.context.new_cdp_session(page)
        self._session.send("Performance.enable")
        page.evaluate(_WATCH)

    def tap(self, target: str) -> float:
        self._rest()
        return self._time(partial(self._fingers.tap, self._middle(target)))

    def drop(self, start: str, end: str, speed: int = 2000) -> float:
        self._rest()
        points = self._middle(start), self._middle(end)
        return self._time(partial(self._fingers.sweep, *points, speed))

    def frame_rate(self) -> float:
        """Frames a second during the last drag."""
        frames: list[float] = self.page.evaluate("dragFrames")
        return 1000 * (len(frames) - 1) / (frames[-1] - frames[0])

    def click(self, target: str) -> None:
        """A click with no pointer, which is not timed. It does nothing if there is no target."""
        self.page.evaluate("target => document.querySelector(target)?.click()", target)

    def count(self, selector: str) -> int:
        return int(self.page.evaluate("it => document.querySelectorAll(it).length", selector))

    def _rest(self) -> None:
        """Until the threads that compile and paint for the page have finished too."""
        self.page.evaluate(_REST)
        used = self._processor_ms()
        for _ in range(MOST_REST_MS // QUIET_MS):
            self.page.wait_for_timeout(QUIET_MS)
            before, used = used, self._processor_ms()
            if used - before < QUIET_MS / 2:
                return

    def _processor_ms(self) -> float:
        metrics = self._session.send("Performance.getMetrics")["metrics"]
        return next(
            1000 * float(each["value"]) for each in metrics if each["name"] == "ProcessTime"
        )

    def _time(self, touch: Callable[[], None]) -> float:
        # Asking the page for its answer would add our own script to the time.
        answer = self.page.expect_console_message(lambda said: said.text.startswith("answered "))
        with self._fingers.throttled(self._throttle), answer as said:
            touch()
        return float(said.value.text.split()[1])

    def _middle(self, target: str) -> Point:
        x, y = self.page.evaluate(_MIDDLE, target)
        return x, y
