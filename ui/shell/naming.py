"""Asking for the player's name at their first share."""

from collections.abc import Callable

from ui.app.profile import player_id, read_profile, set_name
from ui.app.store import Store
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog


def with_name(scope: Scope, store: Store, verb: str, then: Callable[[], object]) -> None:
    """`then` is always called inside a tap, so it may copy or share. `verb` labels the button."""
    profile = read_profile(store)
    # Someone with an id has shared before, and chose to go without a name.
    if profile.name or profile.ids:
        then()
        return
    dialog = Dialog(scope, "name-prompt", verb=verb)

    def named() -> None:
        set_name(store, dialog.root.part("name").value)
        player_id(store)
        dialog.close()
        then()

    dialog.on_submit(named)
    dialog.root.part("name").focus()
