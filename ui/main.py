"""Wires the parts together, and holds the route table."""

from os import urandom

from engine.chance import Chance
from ui.app.context import App
from ui.app.store import Store
from ui.browser.clock import DeviceClock
from ui.browser.scope import Scope
from ui.browser.storage import LocalStorage
from ui.shell.frame.badge import Badge
from ui.shell.frame.frame import Frame
from ui.shell.frame.safekeeping import Safekeeping
from ui.shell.games import DailyTitle, Games, Title
from ui.shell.router import Router, game_routes, lazily

GAMES = (
    Title(
        "stacked",
        routes=("daily", "test", "practice", "review", "friends", "match"),
        codes=(("MATCH", "games"), ("CHALLENGE", "test")),
        saves=("match:", "test:", "challenge:", "practice:"),
        daily=DailyTitle("daily", "Daily Duel", ""),
    ),
    Title(
        "tile_stack",
        routes=("tile-stack", "cascade"),
        codes=(
            ("TILE_STACK", "tile-stack"),
            ("BLITZ", "tile-stack"),
            ("SOLO_CHALLENGE", "tile-stack/challenge"),
        ),
        saves=("tiles:", "cascade-practice:"),
        is_separate_download=True,
        daily=DailyTitle("cascade", "Daily Cascade", "cascade-"),
    ),
)

PAGES = {
    "games": lazily("ui.pages.games.games_screen", "GamesScreen"),
    "leaderboard": lazily("ui.pages.leaderboard.leaderboard_screen", "LeaderboardScreen"),
    "stats": lazily("ui.pages.stats.stats_screen", "StatsScreen"),
    "open": lazily("ui.pages.open.open_screen", "OpenScreen"),
    "settings": lazily("ui.pages.settings.settings_screen", "SettingsScreen"),
}


def start() -> None:
    app = App(Store(LocalStorage()), DeviceClock(), Chance(urandom(16).hex()))
    games, scope = Games(app, GAMES), Scope()
    Frame(app, scope)
    Router(games, scope, {**PAGES, **game_routes(GAMES)}, home="daily").follow()
    Badge(app.store, scope)
    Safekeeping(games, scope)
    for title in GAMES:
        if title.daily and not title.is_separate_download:
            scope.work(games.plug(title.name).daily().catch_up())
