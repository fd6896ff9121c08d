"""Telling the player something without stopping them."""

from collections.abc import Callable

from ui.browser.dom import Element, clone, page
from ui.browser.events import Event
from ui.browser.scope import Scope

_toast = Scope()


def toast(text: str, seconds: float = 3.5) -> Callable[[], None]:
    """A line that shows for a moment, and is read out. It outlives the screen.

    Call what this returns to take it away early.
    """
    _toast.close()
    line = clone("toast").set_text(text)
    post(line)
    _toast.on_close(line.remove)
    _toast.later(seconds, _toast.close)
    return line.remove


def post(notice: Element) -> None:
    """Put a notice at the top of the page, over whatever is there."""
    # Everything outside an open dialog is behind it, and silent.
    dialogs = page().all("dialog[open] [data-toasts]")
    (dialogs[-1] if dialogs else page().find("#toasts")).append(notice)


def offer(scope: Scope, notice: Element) -> None:
    """Post a notice that has a button. Doing anything else closes `scope`, which takes it away."""

    def pressed(event: Event) -> None:
        if not notice.contains(event.target):
            scope.close()

    post(notice)
    scope.on_close(notice.remove)
    scope.on("window", "pointerdown click", pressed)


def announce(text: str) -> None:
    """Say something to a screen reader alone."""
    page().find("#announcer").replace_children(clone("announcement").set_text(text))
