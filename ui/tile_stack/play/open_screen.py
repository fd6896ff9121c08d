"""Where a Tile Stack game code lands. It is replayed in full before anything is stored."""

from ui.shell.codes.arrivals import receive
from ui.shell.screen import Screen


class OpenScreen(Screen):
    template = "ts-open-screen"
    title = "Opening a game"

    def open(self) -> None:
        plug = self.games.plug("tile_stack")
        receive(self.scope, plug, self.argument, "tile-stack", staying=self._checked)

    def _checked(self) -> None:
        self.root.fill(heading=self.title).part("spinner").show(False)
