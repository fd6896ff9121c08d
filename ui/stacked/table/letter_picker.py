"""Asks which letter a blank should be."""

from collections.abc import Callable

from engine.stacked.tiles import ALPHABET
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog


def pick_letter(scope: Scope, letters: str, then: Callable[[str], object]) -> Dialog:
    dialog = Dialog(scope, "letter-picker")
    for letter in set(ALPHABET) - set(letters):
        dialog.root.find(f'[data-letter="{letter}"]').enable(False)

    def picked(letter: str) -> None:
        if letter in set(letters):
            dialog.close()
            then(letter)

    def typed(event: Event) -> None:
        if not event.is_shortcut:
            picked(event.key.upper())

    dialog.scope.on_click(dialog.root, "[data-letter]", lambda button: picked(button.text))
    dialog.scope.on(dialog.root, "keydown", typed)
    return dialog
