"""Keeps the second tap of a double tap from landing on whatever the first one brought up.

Mark `data-once` on every control that reveals, spends or discards. A press is ignored if it comes
just after a tap, in the same spot, and either that tap was on such a control or one has come under
the finger since. The press itself is judged, so it does not matter when or how the control got
there. A press anywhere else, or a key, works at once.
"""

from math import dist
from typing import NamedTuple

from ui.browser.dom import Box, Element, Point, body, clone, element_at
from ui.browser.events import Event
from ui.browser.gestures import PRESSABLE
from ui.browser.scope import Scope
from ui.touch.pointers import SLOP

ONCE = '[data-once], button[data-kind="danger"]'
SECONDS = 0.8
"""Unmeant second taps come up to 650 ms after the first."""
REACH = 28
"""How many pixels a second tap may stray from the first."""


class _Tap(NamedTuple):
    point: Point
    milliseconds: float
    target: Element
    was_once: bool

    @property
    def spot(self) -> Box:
        return Box(self.point.x - REACH, self.point.y - REACH, 2 * REACH, 2 * REACH)


class TapGuard:
    def __init__(self, scope: Scope) -> None:
        self._scope = scope
        self._moment = scope.child()
        self._tap: _Tap | None = None
        self._cover: Element | None = None
        self._is_second_press = False
        self._pressed_at = Point(0, 0)
        scope.on("window", "pointerdown", self._pressed, capture=True)
        scope.on("window", "pointerover", self._approached, capture=True)
        scope.on("window", "pointerup", self._released, capture=True)
        scope.on("window", "click", self._clicked, capture=True)
        scope.on("window", "keydown", self._typed, capture=True)

    def _pressed(self, event: Event) -> None:
        self._pressed_at, self._is_second_press = event.point, self._is_near(event)
        if not self._is_second_press:
            self._forget()
        elif self._is_guarded(event.target):
            event.stop()

    def _released(self, event: Event) -> None:
        """A finger's tap on a tile or a board is followed by no click, so it is noted here."""
        point, target = event.point, event.target
        is_tap = dist(self._pressed_at, point) <= SLOP["touch"] and target.closest(PRESSABLE)
        if is_tap and not (self._is_second_press and self._is_guarded(target)):
            self._tap = _Tap(point, event.milliseconds, target, was_once=False)

    def _clicked(self, event: Event) -> None:
        if not event.is_from_pointer:
            return
        # A control can also arrive between the press and its release.
        if self._is_second_press and self._is_guarded(event.target):
            event.stop()
            return
        self._forget()
        target = event.target
        self._tap = _Tap(event.point, event.milliseconds, target, bool(target.closest(ONCE)))
        if self._tap.was_once:
            self._cover_spot(self._tap, event)

    def _approached(self, event: Event) -> None:
        if self._tap and self._is_near(event) and self._is_guarded(event.target):
            self._cover_spot(self._tap, event)

    def _typed(self, event: Event) -> None:
        if not event.is_repeat:
            self._forget()
        elif event.key == "Enter" and event.target.closest(ONCE):
            event.stop()

    def _is_near(self, event: Event) -> bool:
        """It goes by the events' own times, which a page that is busy loading cannot stretch."""
        tap = self._tap
        if tap is None or event.milliseconds - tap.milliseconds > SECONDS * 1000:
            return False
        return tap.spot.holds(event.point)

    def _is_guarded(self, target: Element) -> bool:
        if self._tap is None:
            return False
        if self._tap.was_once or self._cover:
            return True
        # If what was tapped is still there, this is a press on its neighbour.
        return bool(target.closest(ONCE)) and element_at(self._tap.point) != self._tap.target

    def _cover_spot(self, tap: _Tap, event: Event) -> None:
        """The cover keeps the control from looking pressed, and shows that it is out of reach."""
        if self._cover is None:
            self._cover, self._moment = clone("tap-cover"), self._scope.child()
            elapsed = (event.milliseconds - tap.milliseconds) / 1000
            self._moment.later(SECONDS - elapsed, self._moment.close)
            self._moment.on_close(self._cover.remove)
            for side, pixels in tap.spot._asdict().items():
                self._cover.set_style(side, f"{pixels}px")
        if not self._moment.is_closed and (over := event.target) != self._cover:
            # Nothing outside a modal dialog can lie over it.
            (over.closest("dialog") or body()).append(self._cover)

    def _forget(self) -> None:
        self._moment.close()
        self._tap = self._cover = None
        self._is_second_press = False
