"""Real touches, through Chromium's own input pipeline, with the processor slowed to a quarter."""

from playwright.sync_api import Locator, Page

THROTTLE = 4
TAP_MILLISECONDS = 60
STILL = """async () => {
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    await Promise.allSettled(document.getAnimations().map((animation) => animation.finished));
}"""


class Finger:
    """A locator's own tap would run Playwright's checks in the page that is being timed."""

    def __init__(self, page: Page) -> None:
        self.page = page
        self._session = page.context.new_cdp_session(page)
        self._session.send("Emulation.setCPUThrottlingRate", {"rate": THROTTLE})

    def tap(self, target: Locator) -> None:
        x, y = _middle(target)
        self._touch("touchStart", {"x": x, "y": y})
        self.page.wait_for_timeout(TAP_MILLISECONDS)
        self._touch("touchEnd")
        self.wait_until_still()

    def drag(self, start: Locator, end: Locator, speed: int = 2000) -> None:
        (x, y), (to_x, to_y) = _middle(start), _middle(end)
        path = {"x": x, "y": y, "xDistance": to_x - x, "yDistance": to_y - y, "speed": speed}
        self._session.send("Input.synthesizeScrollGesture", path | {"gestureSourceType": "touch"})
        self.wait_until_still()

    def wait_until_still(self) -> None:
        self.page.evaluate(STILL)

    def _touch(self, kind: str, *points: dict[str, float]) -> None:
        self._session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [*points]})


def _middle(target: Locator) -> tuple[float, float]:
    box = target.bounding_box()
    assert box
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
