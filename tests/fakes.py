"""Stand-ins for what the browser hands to the app."""

from datetime import datetime, time, timedelta

from ui.app.ports import StorageError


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
        return list(self.items)

    def _check(self):
        if self.blocked:
            raise StorageError("blocked")


class FakeClock:
    def __init__(self, moment="2027-03-01 09:00"):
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
