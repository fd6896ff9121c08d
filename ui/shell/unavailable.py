"""Shown in place of a screen whose code could not be fetched."""

from ui.browser.location import reopen
from ui.shell.screen import Screen


class UnavailableScreen(Screen):
    template = "unavailable-screen"
    title = "Not downloaded yet"

    def open(self) -> None:
        self.scope.actions(self.root, retry=reopen)
