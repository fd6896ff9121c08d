"""Real touch input, through Chromium's own pipeline."""

from weakref import WeakKeyDictionary

_sessions = WeakKeyDictionary()


def middle(locator):
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def settle(page):
    """Wait for every animation that is heading for an end."""
    page.evaluate(
        """async () => {
            await new Promise(requestAnimationFrame);
            const ending = document.getAnimations()
                .filter((a) => a.playState !== "paused")
                .filter((a) => a.effect.getComputedTiming().endTime < Infinity);
            await Promise.allSettled(ending.map((a) => a.finished));
        }"""
    )


class Fingers:
    def __init__(self, page):
        self.page = page
        if page not in _sessions:
            _sessions[page] = page.context.new_cdp_session(page)
        self._session = _sessions[page]
        self._down = {}

    def down(self, point, finger=0):
        self._down[finger] = point
        self._send("touchStart", self._down)

    def move(self, point, finger=0, steps=4):
        (x, y), (to_x, to_y) = self._down[finger], point
        for step in range(1, steps + 1):
            self._down[finger] = x + (to_x - x) * step / steps, y + (to_y - y) * step / steps
            self._send("touchMove", self._down)
        # Moves are delivered with the next frame.
        self.page.evaluate("() => new Promise(requestAnimationFrame)")

    def up(self, finger=0):
        self._send("touchEnd", {finger: self._down.pop(finger)})

    def cancel(self):
        self._down.clear()
        self._send("touchCancel", {})

    def drag(self, start, end):
        self.down(start)
        self.move(end)
        self.up()

    def _send(self, kind, fingers):
        points = [{"x": x, "y": y, "id": finger} for finger, (x, y) in fingers.items()]
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": points})
