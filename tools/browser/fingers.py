"""Real touch input, through Chromium's own pipeline, for the browser tests and the benchmark."""

from collections.abc import Iterator
from contextlib import contextmanager
from weakref import WeakKeyDictionary

from playwright.sync_api import CDPSession, Locator, Page

Point = tuple[float, float]

TAP_MILLISECONDS = 60
_STILL = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const ending = document.getAnimations()
        .filter((a) => a.playState !== "paused")
        .filter((a) => a.effect.getComputedTiming().endTime < Infinity);
    await Promise.allSettled(ending.map((a) => a.finished));
}"""
_TAP_AGAIN = """milliseconds => {
    const tapAgain = ({ clientX, clientY }) => {
        const tap = { clientX, clientY, bubbles: true, cancelable: true, isPrimary: true };
        const target = document.elementFromPoint(clientX, clientY);
        for (const kind of ["pointerdown", "pointerup", "click"]) {
            target.dispatchEvent(new PointerEvent(kind, { ...tap, detail: 1 }));
        }
    };
    window.secondTap = new Promise((done) => {
        const wait = (first) => setTimeout(() => done(tapAgain(first)), milliseconds);
        addEventListener("click", wait, { once: true, capture: true });
    });
}"""

_sessions: WeakKeyDictionary[Page, CDPSession] = WeakKeyDictionary()


def middle(locator: Locator) -> Point:
    box = locator.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page: Page) -> None:
    """Wait for every animation that is heading for an end."""
    page.evaluate(_STILL)


def mean_it(control: Locator) -> Locator:
    """Spares the wait under the cover that takes second taps, which any key lifts."""
    control.page.keyboard.press("Shift")
    return control


def tap_twice(control: Locator, milliseconds: int = 650, at: Point | None = None) -> None:
    """The page itself makes the second tap, so that a busy machine cannot put it off.

    With `at`, the taps land on that point of the page, whatever is there.
    """
    control.page.evaluate(_TAP_AGAIN, milliseconds)
    if at:
        control.page.touchscreen.tap(*at)
    else:
        control.tap()
    control.page.evaluate("secondTap")


class Fingers:
    """Unlike a locator's own tap, these run none of Playwright's checks in the page."""

    def __init__(self, page: Page) -> None:
        self.page = page
        if page not in _sessions:
            _sessions[page] = page.context.new_cdp_session(page)
        self._session = _sessions[page]
        self._down: dict[int, Point] = {}

    @contextmanager
    def throttled(self, rate: float) -> Iterator[None]:
        """Slow the page's processor, by about that many times, while the block lasts."""
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": rate})
        yield
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": 1})

    def down(self, point: Point, finger: int = 0) -> None:
        self._down[finger] = point
        self._send("touchStart", self._down)

    def move(self, point: Point, finger: int = 0, steps: int = 4) -> None:
        (x, y), (to_x, to_y) = self._down[finger], point
        for step in range(1, steps + 1):
            self._down[finger] = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._send("touchMove", self._down)
        # Moves are delivered with the next frame.
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def up(self, finger: int = 0) -> None:
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self) -> None:
        self._down.clear()
        self._send("touchCancel", {})

    def drag(self, start: Point, end: Point) -> None:
        self.down(start)
        self.move(end)
        self.up()

    def tap(self, point: Point) -> None:
        self.down(point)
        self.page.wait_for_timeout(TAP_MILLISECONDS)
        self.up()

    def sweep(self, start: Point, end: Point, speed: int) -> None:
        """A drag at so many pixels a second, with a move in each frame."""
        (x, y), (to_x, to_y) = start, end
        path = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y, "speed": speed}
        self._session.send("Input.synthesizeScrollGesture", path | {"gestureSourceType": "touch"})

    def _send(self, kind: str, fingers: dict[int, Point]) -> None:
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
