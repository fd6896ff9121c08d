"""Keeps a second tap from landing on whatever has just come under the finger.

Mark `data-once` on every control that reveals, spends or discards. For a moment after a tap on
one, or after any tap that leaves one under the finger, that spot of the screen is covered. A tap
anywhere else, or a key, works at once and lifts the cover.
"""

from ui.browser.dom import Box, Point, body, clone, element_at
from ui.browser.events import Event
from ui.browser.scope import Scope

ONCE = '[data-once], button[data-kind="danger"]'
SECONDS = 0.8
"""Unmeant second taps come up to 650 ms after the first."""
LOOK_SECONDS = 0.2
REACH = 28
"""How many pixels a second tap may stray from the first."""


class _TapGuard:
    """The cover is a real element, so whatever waits for a control to be in reach waits for it."""

    def __init__(self) -> None:
        self._moment = Scope()
        self._covered: Box | None = None
        self._is_swallowing = False

    def watch(self, scope: Scope) -> None:
        scope.on("window", "pointerdown", self._pressed, capture=True)
        scope.on("window", "click", self._clicked, capture=True)
        scope.on("window", "click", self._handled)
        scope.on("window", "keydown", self._typed, capture=True)

    def _pressed(self, event: Event) -> None:
        self._is_swallowing = self._covered is not None and self._covered.holds(event.point)
        if self._is_swallowing:
            event.stop()
        else:
            self._moment.close()

    def _clicked(self, event: Event) -> None:
        if self._is_swallowing and event.is_from_pointer:
            self._is_swallowing = False
            event.stop()

    def _handled(self, event: Event) -> None:
        if not event.is_from_pointer or self._covered:
            return
        point = event.point
        self._moment.close()
        self._moment = Scope()
        self._moment.later(SECONDS, self._moment.close)
        if event.target.closest(ONCE):
            self._cover(point)
        else:
            self._look(point)

    def _typed(self, event: Event) -> None:
        if not event.is_repeat:
            self._moment.close()
        elif event.key == "Enter" and event.target.closest(ONCE):
            event.stop()

    def _look(self, point: Point) -> None:
        # More than once, because a dialog slides in and a screen may have to load.
        under = element_at(point)
        if under and under.closest(ONCE):
            self._cover(point)
        else:
            self._moment.later(LOOK_SECONDS, lambda: self._look(point))

    def _cover(self, point: Point) -> None:
        box = Box(point.x - REACH, point.y - REACH, 2 * REACH, 2 * REACH)
        cover = clone("tap-cover")
        for side, pixels in box._asdict().items():
            cover.set_style(side, f"{pixels}px")

        def put_on_top() -> None:
            # Nothing outside a modal dialog can lie over it.
            [body(), *body().all("dialog[open]")][-1].append(cover)

        def lift() -> None:
            self._covered = None
            cover.remove()

        self._covered = box
        self._moment.on_close(lift)
        self._moment.on("window", "focusin", lambda _: put_on_top())
        self._moment.every(LOOK_SECONDS, put_on_top)
        put_on_top()


tap_guard = _TapGuard()
