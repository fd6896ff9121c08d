"""Putting a new game on the shelf, and going to it."""

from engine.tile_stack.game import Deal
from ui.app.context import App
from ui.app.seats import seeds
from ui.app.seats.cards import Seats
from ui.browser.scope import Scope
from ui.shell.codes.arrivals import start_game
from ui.tile_stack.model.saves import game_shelf
from ui.tile_stack.plug import TileStackPlug


def new_seed(app: App) -> str:
    return seeds.new_seed(game_shelf(app.store, app.clock), app.chance)


def start(
    app: App, scope: Scope, deal: Deal, seats: Seats = (), replacing: str | None = None
) -> None:
    """The screen that is left is not one to go back to."""
    start_game(scope, TileStackPlug(app), deal, seats, replacing, in_place=True)
