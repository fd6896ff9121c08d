"""Putting a new game on the shelf, and going to it."""

from dataclasses import replace
from os import urandom

from engine.tile_stack.deals import deal_match
from engine.tile_stack.game import Deal
from ui.app.context import App
from ui.browser.location import go_to
from ui.browser.scope import Scope
from ui.shell.arrivals import make_room
from ui.tile_stack.model.saves import game_shelf
from ui.tile_stack.table.models import game_picture


def new_seed() -> str:
    return urandom(4).hex()


def redeal(deal: Deal) -> Deal:
    """A rematch, which the next seat starts, or the same card again."""
    if deal.mode != "match":
        return replace(deal, seed=new_seed())
    first = (deal.first + 1) % len(deal.seats)
    return deal_match(new_seed(), deal.seats, deal.variant, deal.options, first)


def start(app: App, scope: Scope, deal: Deal) -> None:
    """The screen that is left is not one to go back to."""
    shelf = game_shelf(app.store, app.clock)

    def begin(replacing: str | None) -> None:
        if shelf.start(deal, replacing=replacing):
            go_to(f"tile-stack/game/{deal.seed}", replace=True)

    make_room(scope, shelf, game_picture, begin)
