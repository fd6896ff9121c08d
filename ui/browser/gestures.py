"""Pointer events, sorted into taps, drags and pinches."""

from collections.abc import Callable
from math import dist
from typing import Protocol

from ui.browser.dom import Element, Point
from ui.browser.events import Event
from ui.browser.scope import Scope

SURFACE = "[data-gestures]"
SLOP = {"mouse": 4, "pen": 6, "touch": 9}
"""How many pixels a tap may wander."""
CLICK_ECHO_MILLISECONDS = 500


class Drag(Protocol):
    def move(self, point: Point) -> None: ...

    def drop(self, point: Point) -> None: ...

    def cancel(self) -> None: ...


class Pinch(Protocol):
    def pinch(self, factor: float, before: Point, after: Point) -> None:
        """The fingers spread by `factor`, and the point between them moved."""

    def cancel(self) -> None: ...


class Gestures:
    """One gesture at a time, begun on any descendant of `root` that is marked `data-gestures`.

    `grab` is asked for a drag once a pointer has moved; `spread` for a pinch when a second finger
    comes down. A second finger is ignored while `spread` declines.
    """

    def __init__(
        self,
        scope: Scope,
        root: Element,
        tap: Callable[[Element], object],
        grab: Callable[[Element, Point], Drag | None],
        spread: Callable[[Element], Pinch | None] = lambda _: None,
    ) -> None:
        self.pointer_type = "touch"
        """What made the latest gesture: "mouse", "pen", "touch", or "" for a key or a reader."""
        self._tap, self._grab, self._spread = tap, grab, spread
        self._fingers: dict[int, Point] = {}
        self._pressed: tuple[Element, Point] | None = None
        self._drag: Drag | None = None
        self._pinch: Pinch | None = None
        self._released_at = -float("inf")
        scope.on(root, "pointerdown", self._down)
        scope.on("window", "pointermove", self._move)
        scope.on("window", "pointerup", self._up)
        scope.on("window", "pointercancel", self._lost)
        scope.on("window", "orientationchange resize blur", lambda _: self.cancel())
        scope.on(root, "click", self._click)
        # Without this a tap that opens a dialog also clicks whatever appears under the finger,
        # a long press opens a menu, and Chrome takes the tap after a quick drag to stop a fling.
        scope.on(root, "touchstart contextmenu dragstart", self._keep_from_browser)
        scope.on_close(self.cancel)

    def cancel(self) -> None:
        """End the gesture with no effect. Fingers that are still down are ignored from here."""
        self._fingers.clear()
        gestures = (self._drag, self._pinch)
        self._pressed = self._drag = self._pinch = None
        for gesture in gestures:
            if gesture:
                gesture.cancel()

    def _down(self, event: Event) -> None:
        target = event.target
        if event.raw.button or not target.closest(SURFACE):
            return
        if event.raw.isPrimary:
            self.cancel()
        if not self._fingers:
            self.pointer_type = event.raw.pointerType
            self._pressed = target, event.point
            self._fingers[event.raw.pointerId] = event.point
        elif len(self._fingers) == 1 and (pinch := self._spread(target)):
            if self._drag:
                self._drag.cancel()
            self._pressed, self._drag, self._pinch = None, None, pinch
            self._fingers[event.raw.pointerId] = event.point

    def _move(self, event: Event) -> None:
        if not self._fingers or (finger := event.raw.pointerId) not in self._fingers:
            return
        before = list(self._fingers.values())
        self._fingers[finger] = point = event.point
        if self._pinch:
            after = list(self._fingers.values())
            factor = max(dist(*after), 1) / max(dist(*before), 1)
            self._pinch.pinch(factor, _between(*before), _between(*after))
            return
        if self._pressed and dist(self._pressed[1], point) > SLOP.get(self.pointer_type, 9):
            pressed, self._pressed = self._pressed, None
            self._drag = self._grab(*pressed)
        if self._drag:
            self._drag.move(point)

    def _up(self, event: Event) -> None:
        self._released_at = event.milliseconds
        if event.raw.pointerId not in self._fingers:
            return
        pressed, drag, self._drag = self._pressed, self._drag, None
        self.cancel()
        if drag:
            drag.drop(event.point)
        elif pressed:
            self._tap(pressed[0])

    def _lost(self, event: Event) -> None:
        if event.raw.pointerId in self._fingers:
            self.cancel()

    def _click(self, event: Event) -> None:
        # Keys and screen readers click without a pointer. A pointer's own click is an echo.
        is_fresh = event.milliseconds - self._released_at > CLICK_ECHO_MILLISECONDS
        if (is_fresh or not event.raw.detail) and event.target.closest(SURFACE):
            self.pointer_type = ""
            self._tap(event.target)

    def _keep_from_browser(self, event: Event) -> None:
        if event.target.closest(SURFACE):
            event.prevent_default()


def _between(one: Point, other: Point) -> Point:
    return Point((one.x + other.x) / 2, (one.y + other.y) / 2)
