"""Stand-ins for what the browser hands to the app."""

from datetime import datetime, time, timedelta

from engine.chance import Chance
from tools.catalogues import speak_english
from tools.word_files import WordFiles
from ui.app import App
from ui.ports import StorageError
from ui.schema import schema_with, spare
from ui.stacked.model import keys as stacked_keys
from ui.storage.store import Store
from ui.tile_stack.model import keys as tile_keys

speak_english()

GAME_KEYS = (stacked_keys.keys, tile_keys.keys)
SCHEMA = schema_with(GAME_KEYS)


class FakeStorage:
    def __init__(self, items=None, room=5_000_000):
        self.items = dict(items or {})
        self.room = room
        self.blocked = False

    def get(self, key):
        self._check()
        return self.items.get(key)

    def put(self, key, text):
        self._check()
        if text is None:
            self.items.pop(key, None)
            return
        growth = len(text) - len(self.items.get(key, ""))
        if growth > 0 and sum(map(len, self.items.values())) + growth > self.room:
            raise StorageError("full")
        self.items[key] = text

    def keys(self):
        self._check()
        return sorted(self.items)

    def _check(self):
        if self.blocked:
            raise StorageError("blocked")


class Killed(BaseException):
    """The tab is gone. Nothing in the app can catch this."""


class MortalStorage(FakeStorage):
    """It kills the tab in place of the write of that number, counted from 0."""

    def __init__(self, items, fatal_write=None):
        super().__init__(items)
        self.fatal_write, self.writes = fatal_write, 0

    def put(self, key, text):
        if self.writes == self.fatal_write:
            raise Killed
        self.writes += 1
        super().put(key, text)


class FakeClock:
    def __init__(self, moment="2027-03-01 09:00"):
        self.offset = 0
        self.set(moment)

    def set(self, moment):
        self.moment = datetime.fromisoformat(moment)

    def advance(self, **span):
        self.moment += timedelta(**span)

    def today(self):
        return self.moment.date()

    def now(self):
        return self.moment.timestamp()

    def seconds_to_midnight(self):
        return (datetime.combine(self.today() + timedelta(1), time()) - self.moment).total_seconds()

    def utc_offset(self):
        return self.offset


class FakeApp(App):
    """One tab. Give another the same storage, and it is a second tab or the next visit."""

    def __init__(self, storage=None, clock=None, chance=None):
        self.storage = storage or FakeStorage()
        store = Store(self.storage, lambda: spare(self, GAME_KEYS))
        super().__init__(store, clock or FakeClock(), chance or Chance("fake"), WordFiles())
