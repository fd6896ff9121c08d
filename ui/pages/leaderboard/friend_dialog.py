"""Renaming a friend, removing them, or bringing them back."""

from ui.browser.scope import Scope
from ui.league.roster import Roster
from ui.shell.dialogs import Dialog
from ui.shell.notices import toast


def edit_friend(scope: Scope, roster: Roster, player: str) -> None:
    friend = roster.get(player)
    dialog = Dialog(scope, "friend-dialog", title=friend.label)
    name = dialog.root.part("name").set_value(friend.nickname or friend.name)
    name.set_attribute("placeholder", friend.name)
    dialog.root.control("remove").show(not friend.is_removed)
    dialog.root.control("bring_back").show(friend.is_removed)

    def rename() -> None:
        typed = name.value
        dialog.close()
        roster.rename(player, typed)

    def remove() -> None:
        roster.set_removed(player, True)
        toast(f"Removed {friend.label}.")

    dialog.on_submit(rename)
    dialog.choices(remove=remove, bring_back=lambda: roster.set_removed(player, False))
