"""Feeds the page's pointer events to `Pointers`."""

from collections.abc import Callable
from functools import partial

from ui.browser.dom import Element, Point
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.touch.pointers import Drag, Pinch, Pointers

SURFACE = "[data-gestures]"
PRESSABLE = '[data-gestures="pressable"]'


class Gestures(Pointers[Element]):
    """Gestures begun on any descendant of `root` that is marked `data-gestures`.

    `touch` is told as soon as a pointer comes down on one. The browser gets no part in a touch
    there, unless the attribute has a value: with "pressable" it applies `:active` but sends no
    click, and with "scrolls" a swipe scrolls the page.
    """

    def __init__(
        self,
        scope: Scope,
        root: Element,
        tap: Callable[[Element], object],
        grab: Callable[[Element, Point], Drag | None],
        spread: Callable[[Element], Pinch | None] = lambda _: None,
        touch: Callable[[], object] = lambda: None,
    ) -> None:
        super().__init__(tap, grab, spread)
        self._touch = touch
        scope.on(root, "pointerdown", self._went_down)
        scope.on("window", "pointermove", self._moved)
        scope.on("window", "pointerup", self._came_up)
        scope.on("window", "pointercancel", lambda event: self.lose(event.raw.pointerId))
        scope.on("window", "orientationchange resize blur", lambda _: self.cancel())
        scope.on(root, "click", self._clicked)
        # Without this a tap that opens a dialog also clicks whatever appears under the finger,
        # a long press opens a menu, and Chrome takes the tap after a quick drag to stop a fling.
        scope.on(root, "touchstart", partial(_keep_from_browser, '[data-gestures=""]'))
        # The tap has been answered by the time it ends. A click would only cost another frame.
        scope.on(root, "touchmove touchend", partial(_keep_from_browser, PRESSABLE))
        scope.on(root, "contextmenu dragstart", partial(_keep_from_browser, SURFACE))
        scope.on_close(self.cancel)

    def _went_down(self, event: Event) -> None:
        raw, target = event.raw, event.target
        if not raw.button and target.closest(SURFACE):
            self._touch()
            self.down(raw.pointerId, target, event.point, raw.pointerType, raw.isPrimary)

    def _moved(self, event: Event) -> None:
        # A mouse that is only passing over costs no crossing into JavaScript.
        if self._fingers:
            self.move(event.raw.pointerId, event.point)

    def _came_up(self, event: Event) -> None:
        self.up(event.raw.pointerId, event.point, event.milliseconds)

    def _clicked(self, event: Event) -> None:
        if (target := event.target).closest(SURFACE):
            self.click(target, event.milliseconds, event.is_from_pointer)


def _keep_from_browser(surface: str, event: Event) -> None:
    if event.target.closest(surface):
        event.prevent_default()
