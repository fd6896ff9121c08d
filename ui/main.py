"""Wires the parts together, and holds the route table."""

from collections.abc import Callable
from importlib import import_module

from engine.stacked.words import WordList
from ui.app.context import App
from ui.browser import assets
from ui.browser.clock import DeviceClock
from ui.browser.scope import Scope
from ui.browser.storage import LocalStorage
from ui.shell.frame import Frame
from ui.shell.router import Route, Router
from ui.shell.screen import Screen


def _lazily(module: str, name: str) -> Callable[[App, str], Screen]:
    """A screen's code is imported when it is first opened, so start-up pays for only one."""

    def route(app: App, argument: str) -> Screen:
        screen: Screen = getattr(import_module(module), name)(app, argument)
        return screen

    return route


async def _tile_stack(app: App, argument: str) -> Screen:
    if await assets.load_bundle("tile_stack"):
        return _lazily("ui.tile_stack.routes", "screen_for")(app, argument)
    return _lazily("ui.shell.unavailable", "UnavailableScreen")(app, argument)


ROUTES: dict[str, Route] = {
    "daily": _lazily("ui.stacked.daily_screen", "DailyScreen"),
    "test": _lazily("ui.stacked.trial_screen", "TrialScreen"),
    "practice": _lazily("ui.stacked.practice_screen", "PracticeScreen"),
    "review": _lazily("ui.stacked.review_screen", "ReviewScreen"),
    "friends": _lazily("ui.stacked.friends_screen", "FriendsScreen"),
    "match": _lazily("ui.stacked.match_screen", "MatchScreen"),
    "games": _lazily("ui.stacked.games_screen", "GamesScreen"),
    "leaderboard": _lazily("ui.stacked.leaderboard_screen", "LeaderboardScreen"),
    "stats": _lazily("ui.common.stats_screen", "StatsScreen"),
    "open": _lazily("ui.common.open_screen", "OpenScreen"),
    "settings": _lazily("ui.common.settings_screen", "SettingsScreen"),
    "tile-stack": _tile_stack,
}


def start() -> None:
    app = App(LocalStorage(), DeviceClock(), WordList(assets.word_list()))
    scope = Scope()
    Frame(app, scope)
    Router(app, scope, ROUTES, home="daily").follow()
    scope.work(app.ledger.catch_up())
