"""Two helpers for drawing state: once a frame, and only where it differs."""

from collections.abc import Callable, Sequence
from typing import Generic, TypeVar

from ui.browser.dom import Element

T = TypeVar("T")


class Redraw:
    """Call it any number of times, and `draw` runs once.

    `schedule` says when, as a scope's `before_paint` and `after_paint` do.
    """

    def __init__(
        self, schedule: Callable[[Callable[[], None]], None], draw: Callable[[], object]
    ) -> None:
        self._schedule = schedule
        self._draw = draw
        self._is_due = False

    def __call__(self) -> None:
        if not self._is_due:
            self._is_due = True
            self._schedule(self.flush)

    def flush(self) -> None:
        """Draw now, if a draw is due."""
        if self._is_due:
            self._is_due = False
            self._draw()


class Rows(Generic[T]):
    """An element's children, one for each value. A row is made again only if its value changes.

    The other rows stay as they are, so they keep the focus and cost no layout.
    """

    def __init__(self, parent: Element, make: Callable[[T], Element]) -> None:
        self._parent = parent
        self._make = make
        self._rows: list[tuple[T, Element]] = []

    def draw(self, values: Sequence[T]) -> None:
        while len(self._rows) > len(values):
            self._rows.pop()[1].remove()
        for index, value in enumerate(values):
            if index == len(self._rows):
                self._rows.append((value, self._make(value)))
                self._parent.append(self._rows[index][1])
            elif self._rows[index][0] != value:
                old, self._rows[index] = self._rows[index][1], (value, self._make(value))
                old.put_after(self._rows[index][1])
                old.remove()
