"""Where a Tile Stack game code lands. It is replayed in full before anything is stored."""

from ui.shell.codes.arrivals import receive
from ui.shell.screen import Screen


class OpenScreen(Screen):
    template = "ts-open-screen"
    title = "Opening a game"

    def open(self) -> None:
        receive(self.scope, self.games.plug("tile_stack"), self.argument, home="tile-stack")
