"""Moves an element in every frame of a drag, as cheaply as a browser allows."""

import js
from pyodide.ffi import to_js

from ui.browser.dom import Element

REACH = 10_000


class Mover:
    """Each axis is a paused animation, on which a millisecond is one `unit` of length.

    A new inline transform would have Chromium sort the whole page into layers again.
    """

    def __init__(self, element: Element, unit: str) -> None:
        ends = [f"{end}{unit}" for end in (-REACH, REACH)]
        self._across = _paused(element, [{"translate": end} for end in ends])
        self._down = _paused(element, [{"transform": f"translateY({end})"} for end in ends])

    def move(self, x: float, y: float) -> None:
        self._across.currentTime = REACH + x
        self._down.currentTime = REACH + y

    def stop(self) -> None:
        self._across.cancel()
        self._down.cancel()


def _paused(element: Element, keyframes: list[dict[str, str]]) -> js.Animation:
    animation = element.node.animate(to_js(keyframes), duration=2 * REACH)
    animation.pause()
    return animation
