"""The ledger: a daily game's scores by date, so that no screen has to replay history.

The records are the truth, and the ledger is a cache that may be behind them, as it is after a kill
between two writes. Each entry therefore holds the checksum of its record, and one that does not
match is worked out again as it is read. `catch_up` stores the corrections.

It is stored in two parts. The small `LedgerSummary` answers everything on today's screen, and the
`History` of all earlier dates is read only for statistics.
"""

from bisect import bisect_left
from collections.abc import Callable, Iterable, Mapping
from dataclasses import replace
from datetime import date
from itertools import takewhile
from typing import NamedTuple

from engine.slices import Sliced
from engine.streaks import ONE_DAY, Streak
from ui.app import App
from ui.daily.model.entries import Entry, Tally, date_named
from ui.daily.model.keys import DailyKeys, History, LedgerSummary, UtcOffsets
from ui.storage.atomic import checksum
from ui.storage.keys import AnyKey
from ui.storage.store import Store

RECENT_DAYS = 8
MOST_REPLAYS = 30
"""How many missing entries a read works out at once. The rest wait for `catch_up`."""


class Totals(NamedTuple):
    best: int
    streak: Streak


def noted_entry(store: Store, space: str, day: date) -> Entry | None:
    """A recent date's entry, for a caller that lacks the game's code. It may be behind."""
    keys = DailyKeys.of(space)
    summary = store.get(keys.summary)
    history = summary.recent if summary else store.get(keys.history) or History()
    entry: Entry | None = history.days.get(str(day))
    return entry


class Ledger:
    """`tally_of` replays a date's stored record, and gives None if that cannot be read.

    `others` gives the ledgers of the game's other languages, any of which keeps the streak.
    """

    def __init__(
        self,
        app: App,
        keys: DailyKeys,
        records: AnyKey,
        tally_of: Callable[[date], Tally | None],
        others: Callable[[], list["Ledger"]] = list,
    ) -> None:
        self._store, self._clock = app.store, app.clock
        self._keys = keys
        self._records = records
        self._tally_of = tally_of
        self._others = others
        self._shared_streak: tuple[object, Streak] | None = None
        self._corrections: dict[str, Entry] = {}
        self._remembered: tuple[tuple[date, LedgerSummary], Totals] | None = None

    # Reading

    def entry(self, day: date) -> Entry | None:
        """That date's entry, checked against its record. None if the date has not been played."""
        return self._checked(str(day), self._summary().recent.days.get(str(day)))

    def entries(self) -> dict[date, Entry]:
        """Every date that has been played, oldest first, including any that lie in the future."""
        stored, items = self._stored_entries(), self._items()
        recent = self._summary().recent.days.keys() | self._corrections.keys()
        missing = [item for item in items if item not in stored and item not in recent]
        put_off = set(missing[:-MOST_REPLAYS])
        found = {}
        for item in items:
            entry = stored.get(item)
            if item not in put_off and (item in recent or not (entry and entry.is_over)):
                entry = self._checked(item, entry)
            if entry:
                found[date.fromisoformat(item)] = entry
        return found

    def last_played_before(self, today: date) -> date | None:
        earlier = (item for item in reversed(self._store.items(self._records)) if item < str(today))
        return next(filter(None, map(date_named, earlier)), None)

    def streak(self, today: date) -> int:
        return self._streak_through(today).length_on(today, self._utc_offset_on)

    def longest_streak(self, today: date) -> int:
        return self._streak_through(today).longest

    def best(self, today: date) -> int:
        """The personal best, up to and including that date."""
        return self._totals_through(today).best

    def best_before(self, today: date) -> int:
        return self._totals_before(today).best

    # Writing

    def note(self, day: date, tally: Tally) -> None:
        """Call this with each move, in the same change as the record."""
        store, item = self._store, str(day)
        entry = self._corrections[item] = Entry.of(tally, self._source(item))
        if entry.keeps_streak:
            month = self._keys.utc_offsets.at(item[:7])
            offset = UtcOffsets({item: self._clock.utc_offset()})
            store.set(month, (store.get(month) or offset).merged(offset))
            summary = self._summary()
            recent = History({**summary.recent.days, item: entry})
            store.set(self._keys.summary, replace(summary, recent=recent))

    def refresh(self, tallies: Mapping[date, Tally] | None = None) -> None:
        """Store the ledger as it now reads. A caller that has just replayed records passes them."""
        for day, tally in (tallies or {}).items():
            self._corrections[str(day)] = Entry.of(tally, self._source(str(day)))
        # The recent dates start on the first of a month, so the history changes only monthly.
        since = (self._clock.today() - RECENT_DAYS * ONE_DAY).replace(day=1)
        entries = self.entries()
        earlier = {day: entry for day, entry in entries.items() if day < since}
        best, streak = self._add_up(Totals(0, Streak()), earlier.items())
        summary = LedgerSummary(
            recent=History({str(day): entry for day, entry in entries.items() if day >= since}),
            since=str(since),
            records=len(earlier),
            source=_combined(entry.source for entry in earlier.values()),
            best=best,
            streak=streak.length,
            longest_streak=streak.longest,
            streak_ends=str(streak.last_day) if streak.last_day else None,
        )
        history = History({str(day): entry for day, entry in earlier.items()})
        with self._store.change():
            self._store.set(self._keys.history, history)
            self._store.set(self._keys.summary, summary)
        self._remembered = None

    def catch_up(self) -> Sliced[None]:
        """Compare the ledger with every record, and correct it wherever it is behind."""
        items, sources = self._items(), {}
        for item in items:
            sources[item] = self._source(item)
            yield 0
        if not items or self._is_up_to_date(sources):
            return
        stored = self._stored_entries()
        for done, item in enumerate(items):
            self._checked(item, stored.get(item))
            yield done / len(items)
        self.refresh()
        self._corrections.clear()
        self._store.notify()

    def _is_up_to_date(self, sources: Mapping[str, int]) -> bool:
        summary = self._summary()
        earlier = [source for item, source in sources.items() if item < summary.since]
        recent = {item: source for item, source in sources.items() if item >= summary.since}
        return (
            self._store.has(self._keys.history)
            and summary.since[:7] == str(self._clock.today() - RECENT_DAYS * ONE_DAY)[:7]
            and summary.source == _combined(earlier)
            and recent == {item: entry.source for item, entry in summary.recent.days.items()}
        )

    def _summary(self) -> LedgerSummary:
        return self._store.get(self._keys.summary) or LedgerSummary()

    def _stored_entries(self) -> dict[str, Entry]:
        history = self._store.get(self._keys.history) or History()
        return {**history.days, **self._summary().recent.days}

    def _items(self) -> list[str]:
        return [item for item in self._store.items(self._records) if date_named(item)]

    def _source(self, item: str) -> int:
        return checksum(self._store.text(self._records.at(item).name))

    def _checked(self, item: str, stored: Entry | None) -> Entry | None:
        """The stored entry if it came from the record as that now is, or else a new one."""
        source = self._source(item)
        for entry in (stored, self._corrections.get(item)):
            if entry and entry.source == source:
                return entry
        tally = self._tally_of(date.fromisoformat(item))
        if tally is None or not tally.points:
            return None
        self._corrections[item] = Entry.of(tally, source)
        return self._corrections[item]

    def _streak_through(self, today: date) -> Streak:
        """Other languages' entries are taken as stored, since their words may not be here."""
        with self._store.reading():
            others = [other for other in self._others() if self._store.has_any(other._records.name)]
            if not others:
                return self._totals_through(today).streak
            question = today, self.entry(today), [each._summary() for each in (self, *others)]
            if self._shared_streak is None or self._shared_streak[0] != question:
                entries = [(str(day), entry) for day, entry in self.entries().items()]
                entries += (pair for other in others for pair in other._stored_entries().items())
                kept = {item for item, entry in entries if entry.keeps_streak}
                streak = Streak()
                for day in takewhile(today.__ge__, map(date.fromisoformat, sorted(kept))):
                    streak = streak.then(day, self._utc_offset_on)
                self._shared_streak = question, streak
            return self._shared_streak[1]

    def _totals_through(self, today: date) -> Totals:
        return self._add_up(self._totals_before(today), [(today, self.entry(today))])

    def _totals_before(self, today: date) -> Totals:
        """Remembered until the date or the summary changes, since every draw asks for them."""
        question = today, self._summary()
        if self._remembered is None or self._remembered[0] != question:
            self._remembered = question, self._work_out_totals_before(*question)
        return self._remembered[1]

    def _work_out_totals_before(self, today: date, summary: LedgerSummary) -> Totals:
        items = self._store.items(self._records)
        first, end = bisect_left(items, summary.since), bisect_left(items, str(today))
        unknown = set(items[first:end]) - summary.recent.days.keys()
        if summary.since > str(today) or summary.records != first or len(unknown) > RECENT_DAYS:
            # The clock has gone far back, or many records have arrived that the summary lacks.
            earlier = ((day, entry) for day, entry in self.entries().items() if day < today)
            return self._add_up(Totals(0, Streak()), earlier)
        last_day = date.fromisoformat(summary.streak_ends) if summary.streak_ends else None
        totals = Totals(summary.best, Streak(summary.streak, summary.longest_streak, last_day))
        days = filter(None, map(date_named, items[first:end]))
        return self._add_up(totals, ((day, self.entry(day)) for day in days))

    def _add_up(self, totals: Totals, entries: Iterable[tuple[date, Entry | None]]) -> Totals:
        best, streak = totals
        for day, entry in entries:
            best = max(best, entry.score if entry else 0)
            if entry and entry.keeps_streak:
                streak = streak.then(day, self._utc_offset_on)
        return Totals(best, streak)

    def _utc_offset_on(self, day: date) -> int | None:
        """Until today's game is finished, the device's present offset stands in for today's."""
        for ledger in (self, *self._others()):
            month = self._store.get(ledger._keys.utc_offsets.at(str(day)[:7])) or UtcOffsets()
            if str(day) in month.minutes:
                return month.minutes[str(day)]
        return self._clock.utc_offset() if day == self._clock.today() else None


def _combined(sources: Iterable[int]) -> int:
    return checksum(str(list(sources)))
