"""The clipboard, the share sheet and files.

Safari allows these only inside the tap itself, so each makes its call before it returns, and
hands back something to await for the outcome.
"""

from collections.abc import Awaitable, Callable, Coroutine
from math import inf
from time import monotonic
from typing import Literal

import js
from pyodide.ffi import JsException, JsNull, JsProxy, to_js

from ui.browser.dom import Element
from ui.browser.scope import Scope

Outcome = Literal["shared", "copied", "cancelled", "refused"]
Attempt = Coroutine[object, object, Outcome]

SHEET_SECONDS = 3
"""How long a share sheet may take to cover the page."""

_sheet_asked_at = -inf


def can_share() -> bool:
    return bool(getattr(js.navigator, "share", None))


def can_share_files() -> bool:
    can = getattr(js.navigator, "canShare", None)
    return can_share() and bool(can and can(files=_as_text_files("", "")))


def copy_text(text: str) -> Attempt:
    return _outcome(_call(lambda: js.navigator.clipboard.writeText(text)), "copied")


def share_text(text: str) -> Attempt:
    """A link goes in the text: given apart, iOS's Copy and some chat apps keep only one of them."""
    return _open_sheet(lambda: js.navigator.share(text=text))


def share_file(name: str, text: str) -> Attempt:
    """It goes as a `.txt` file, because Chrome refuses to share a `.json` one."""
    return _open_sheet(lambda: js.navigator.share(files=_as_text_files(name, text)))


def read_clipboard() -> Coroutine[object, object, str | None]:
    """None if the browser will not say."""
    promise = _call(lambda: js.navigator.clipboard.readText())

    async def text() -> str | None:
        try:
            return str(await promise) if promise else None
        except JsException:
            return None

    return text()


def save_file(scope: Scope, name: str, text: str, kind: str = "application/json") -> None:
    """Starts a download. No browser says whether the file was then kept."""
    url = js.URL.createObjectURL(js.Blob.new(to_js([text]), type=kind))
    link = Element(js.document.createElement("a"))
    link.set_attribute("href", url).set_attribute("download", name).click()
    # Safari reads the address after the click has returned.
    scope.later(60, lambda: js.URL.revokeObjectURL(url))


def chosen_file_size(chooser: Element) -> int | None:
    """In bytes, or None if no file is chosen in this `<input type="file">`."""
    file = chooser.node.files.item(0)
    # An empty file is falsy.
    return None if isinstance(file, JsNull) else file.size


async def read_chosen_file(chooser: Element) -> str | None:
    file = chooser.node.files.item(0)
    try:
        return None if isinstance(file, JsNull) else await file.text()
    except JsException:
        return None


def _call(call: Callable[[], Awaitable[object]]) -> Awaitable[object] | None:
    try:
        return call()
    except (AttributeError, TypeError, JsException):
        return None


def _as_text_files(name: str, text: str) -> JsProxy:
    file = js.File.new(to_js([text]), f"{name.removesuffix('.json')}.txt", type="text/plain")
    return to_js([file])


def _open_sheet(call: Callable[[], Awaitable[object]]) -> Attempt:
    global _sheet_asked_at
    is_opening, _sheet_asked_at = monotonic() - _sheet_asked_at < SHEET_SECONDS, monotonic()
    # A second tap is turned down because the first one's sheet is on its way, which is no fault.
    harmless = ("AbortError", "InvalidStateError") if is_opening else ("AbortError",)
    return _outcome(_call(call), "shared", harmless)


async def _outcome(
    promise: Awaitable[object] | None, done: Outcome, cancellations: tuple[str, ...] = ()
) -> Outcome:
    if promise is None:
        return "refused"
    try:
        await promise
    except JsException as error:
        return "cancelled" if error.name in cancellations else "refused"
    return done
