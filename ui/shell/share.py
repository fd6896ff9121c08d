"""Copy and Share. If the browser will not, the text is shown for the player to select."""

from collections.abc import Coroutine

from ui.browser import sharing
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog
from ui.shell.notices import toast


def copy(scope: Scope, text: str) -> None:
    """Call this inside the tap, before any await."""
    scope.spawn(_report(scope, sharing.copy_text(text), text, "Copied. Paste it into your chat."))


def share(scope: Scope, text: str) -> None:
    """Call this inside the tap, before any await. With no share sheet, it copies."""
    if sharing.can_share():
        scope.spawn(_report(scope, sharing.share_text(text), text, ""))
    else:
        copy(scope, text)


async def _report(
    scope: Scope, attempt: Coroutine[object, object, sharing.Outcome], text: str, done: str
) -> None:
    outcome = await attempt
    if outcome == "failed":
        Dialog(scope, "copy-by-hand", text=text).root.part("text").select_text()
    elif outcome == "done" and done:
        toast(done)
