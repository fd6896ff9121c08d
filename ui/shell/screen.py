"""A screen opens, draws and closes."""

from typing import ClassVar

from ui.browser.dom import clone
from ui.browser.scope import Scope
from ui.shell.games import Games


class Screen:
    """`argument` is the rest of the route: "abc" in `#/match/abc`."""

    template: ClassVar[str]
    title: str

    def __init__(self, games: Games, argument: str = "") -> None:
        self.games = games
        self.app = games.app
        self.argument = argument
        self.scope = Scope()
        self.root = clone(self.template)

    def open(self) -> None:
        """Called once, with `root` in the page. Start listeners and work through `scope`."""

    def stored(self, key: str) -> None:
        """Storage changed, in this tab or another. `key` is "" if anything may have."""

    def new_day(self) -> None:
        """The device's date changed."""
