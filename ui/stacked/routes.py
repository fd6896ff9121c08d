"""Stacked's addresses."""

from ui.shell.games import Games
from ui.shell.router import lazily
from ui.shell.screen import Screen

_SCREENS = {
    "daily": lazily("ui.stacked.duel.daily_screen", "DailyScreen"),
    "test": lazily("ui.stacked.duel.trial_screen", "TrialScreen"),
    "practice": lazily("ui.stacked.duel.practice_screen", "PracticeScreen"),
    "review": lazily("ui.stacked.review.routes", "screen_for"),
    "friends": lazily("ui.stacked.match.friends_screen", "FriendsScreen"),
    "match": lazily("ui.stacked.match.match_screen", "MatchScreen"),
}


def screen_for(games: Games, route: str, argument: str) -> Screen:
    if route in ("daily", "practice") and argument[:1].isdigit():
        return lazily("ui.stacked.duel.past_screen", "PastScreen")(games, argument)
    return _SCREENS[route](games, argument)
