"""Saying why a code cannot be opened."""

from engine.errors import InputError
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog


def refuse(scope: Scope, error: InputError) -> Dialog:
    return Dialog(scope, "refusal", reason=str(error))
