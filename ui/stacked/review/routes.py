"""Which of a review's screens an address opens."""

from ui.shell.games import Games
from ui.shell.router import lazily
from ui.shell.screen import Screen
from ui.stacked.model.review.reviews import Place


def screen_for(games: Games, argument: str) -> Screen:
    place = Place.parse(argument)
    name = "summary" if place.is_summary else "retry" if place.is_retry else "review"
    return lazily(f"ui.stacked.review.{name}_screen", f"{name.title()}Screen")(games, argument)
