"""`#/cascade` is today's puzzle, and `#/cascade/DATE` a past date's as practice."""

from datetime import date

from ui.shell.games import Games
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.shell.unavailable import UnknownScreen
from ui.tile_stack.cascade.cascade_screen import PracticeScreen, TodayScreen
from ui.tile_stack.model.cascade.daily import CascadeDaily


def screen_for(games: Games, argument: str) -> Screen:
    daily = games.plug("tile_stack").daily()
    assert isinstance(daily, CascadeDaily)
    today = games.app.clock.today()
    try:
        day = date.fromisoformat(argument) if argument else today
    except ValueError:
        return UnknownScreen(games)
    if daily.can_practise(day):
        return PracticeScreen(games, daily, day)
    if day != today:
        toast(
            "That date has not come yet. Here is today’s Cascade."
            if day > today
            else "You have played that date: it is in your statistics. Here is today’s Cascade."
        )
    return TodayScreen(games, daily)
