"""A phone with both games on it, whose tab can be killed and whose storage fills at any write."""

from typing import NamedTuple

from engine.chance import Chance
from tests.fakes import FakeClock, FakeStorage
from ui.app.context import App
from ui.app.store import Store
from ui.league.backup import daily_sections
from ui.league.leaderboard import Leaderboard
from ui.stacked.model.backup import stacked_sections
from ui.stacked.model.context import StackedApp
from ui.stacked.model.duel.contest import duel_league
from ui.stacked.model.match.match import Match
from ui.stacked.model.match.matches import match_shelf
from ui.tile_stack.model.backup import sections as tile_sections
from ui.tile_stack.model.cascade.contest import CascadeContest
from ui.tile_stack.model.cascade.daily import CascadeDaily
from ui.tile_stack.model.saves import game_shelf
from ui.tile_stack.model.seated import TileGame

ROOMY = 5_000_000
PLACES = 2
"""Few, so that games must often be replaced."""


class FillingStorage(FakeStorage):
    """After `fuse` more writes, only `slack` more characters fit. With no slack, none is taken."""

    fuse = slack = None

    def put(self, key, text):
        if self.fuse == 0:
            used = sum(map(len, self.items.values()))
            self.room = 0 if self.slack is None else used + self.slack
        if self.fuse is not None:
            self.fuse -= 1
        super().put(key, text)


class Seating(NamedTuple):
    shelf: object
    seated: type


class Phone:
    def __init__(self, name, words, moment, seed):
        self.name, self.words = name, words
        self.storage, self.clock, self.chance = FillingStorage(), FakeClock(moment), Chance(*seed)
        self.start()

    def start(self):
        """Whatever the last tab held in memory is gone."""
        self.store = store = Store(self.storage)
        self.app = StackedApp(App(store, self.clock, self.chance), self.words)
        self.games = (
            Seating(match_shelf(store, self.clock, self.words), Match),
            Seating(game_shelf(store, self.clock), TileGame),
        )
        for shelf, _ in self.games:
            shelf.kind.places = PLACES
        self.boards = (duel_league(self.app), Leaderboard(CascadeContest(CascadeDaily(self.app))))

    def sections(self):
        tiles = [*tile_sections(self.store, self.clock), *daily_sections(self.boards[1])]
        return [*stacked_sections(self.app), *tiles]
