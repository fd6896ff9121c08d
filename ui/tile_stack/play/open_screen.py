"""Where a Tile Stack game code lands. It is replayed in full before anything is stored."""

from engine.codes.envelope import Kind, read_code
from engine.errors import InputError, MalformedError
from engine.tile_stack.game import Deal, Game
from engine.tile_stack.payloads import read_game
from ui.app.shelf import Arrival, Relation
from ui.browser.location import go_to
from ui.shell import resting
from ui.shell.arrivals import receive, when_closed
from ui.shell.notices import toast
from ui.shell.refusal import refuse
from ui.shell.screen import Screen
from ui.tile_stack.model.saves import game_shelf
from ui.tile_stack.table.models import game_picture

_STORED = {
    Relation.NEW: "This game is now saved on this device.",
    Relation.LATER: "Your copy of this game has been brought up to date.",
    Relation.DIVERGED: "Your copy of this game has been replaced.",
}
_NOT_STORED = {
    Relation.SAME: "You already have this game, at this very move.",
    Relation.EARLIER: "That code is from earlier in this game. Your later copy is kept.",
}


class OpenScreen(Screen):
    template = "ts-open-screen"
    title = "Opening a game"

    def open(self) -> None:
        try:
            code = read_code(self.argument)
            if code.kind is not Kind.TILE_STACK:
                raise MalformedError("This code is not for a game of Tile Stack.")
            record = read_game(code)
        except InputError as error:
            when_closed(refuse(self.scope, error), self.scope, _go_home)
            return
        shelf = game_shelf(self.app.store, self.app.clock)
        receive(self.scope, shelf, record, None, game_picture, self._arrived, _go_home)

    def _arrived(self, arrival: Arrival[Deal, Game], is_stored: bool) -> None:
        if is_stored:
            resting.forget(self.app.store, "elsewhere")
        told = (_STORED if is_stored else _NOT_STORED).get(arrival.relation)
        toast(told or "Nothing has been changed.", seconds=5)
        if is_stored or arrival.here:
            go_to(f"tile-stack/game/{arrival.seed}", replace=True)
        else:
            _go_home()


def _go_home() -> None:
    go_to("tile-stack", replace=True)
