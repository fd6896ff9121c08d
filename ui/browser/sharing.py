"""The clipboard, the share sheet and files.

Safari allows these only inside the tap itself, so each makes its call before it returns, and
hands back something to await for the outcome.
"""

from collections.abc import Awaitable, Callable, Coroutine
from typing import Literal

import js
from pyodide.ffi import JsException, to_js

from ui.browser.dom import Element
from ui.browser.scope import Scope

Outcome = Literal["done", "cancelled", "failed"]


def can_share() -> bool:
    return bool(getattr(js.navigator, "share", None))


def copy_text(text: str) -> Coroutine[object, object, Outcome]:
    return _attempt(lambda: js.navigator.clipboard.writeText(text))


def share_text(text: str) -> Coroutine[object, object, Outcome]:
    return _attempt(lambda: js.navigator.share(text=text))


def read_clipboard() -> Coroutine[object, object, str | None]:
    """None if the browser will not say."""
    promise = _call(lambda: js.navigator.clipboard.readText())

    async def text() -> str | None:
        try:
            return str(await promise) if promise else None
        except JsException:
            return None

    return text()


def save_file(scope: Scope, name: str, text: str) -> None:
    url = js.URL.createObjectURL(js.Blob.new(to_js([text]), type="application/json"))
    link = Element(js.document.createElement("a"))
    link.set_attribute("href", url).set_attribute("download", name).click()
    # Safari reads the address after the click has returned.
    scope.later(60, lambda: js.URL.revokeObjectURL(url))


def chosen_file_size(chooser: Element) -> int | None:
    """In bytes, or None if no file is chosen in this `<input type="file">`."""
    file = chooser.node.files.item(0)
    return file.size if file else None


async def read_chosen_file(chooser: Element) -> str | None:
    file = chooser.node.files.item(0)
    try:
        return await file.text() if file else None
    except JsException:
        return None


def _call(call: Callable[[], Awaitable[object]]) -> Awaitable[object] | None:
    try:
        return call()
    except (AttributeError, TypeError, JsException):
        return None


def _attempt(call: Callable[[], Awaitable[object]]) -> Coroutine[object, object, Outcome]:
    promise = _call(call)

    async def outcome() -> Outcome:
        if promise is None:
            return "failed"
        try:
            await promise
        except JsException as error:
            return "cancelled" if error.name == "AbortError" else "failed"
        return "done"

    return outcome()
