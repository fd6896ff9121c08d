"""A screen of Stacked."""

from typing import cast

from ui.shell.games import Games
from ui.shell.screen import Screen
from ui.stacked.model.context import StackedApp
from ui.stacked.plug import StackedPlug


class StackedScreen(Screen):
    app: StackedApp

    def __init__(self, games: Games, argument: str = "") -> None:
        super().__init__(games, argument)
        self.plug = cast(StackedPlug, games.plug("stacked"))
        self.app = self.plug.app
