"""One line for each Daily Duel, so that no screen has to replay history.

The records stay the truth: the ledger is a cache that `catch_up` can rebuild from them.
"""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass
from datetime import date
from typing import NamedTuple

from engine.errors import MalformedError
from engine.records import replay
from engine.saves import Format
from engine.slices import Sliced, finish
from engine.stacked.game import DUEL_MOVES, RECORD_FORMAT, Game
from engine.stacked.rules import StackedRules
from engine.streaks import current_streak
from ui.app.store import Store

KEY = "ledger"
DUEL_PREFIX = "duel:"


class Entry(NamedTuple):
    """`word` is the main word of the Duel's best play, and `word_points` that play's score."""

    score: int
    moves: int
    word: str
    word_points: int

    @classmethod
    def of(cls, game: Game) -> "Entry":
        plays = [(turn.points, turn.score.words[0].text) for turn in game.turns if turn.score]
        points, word = max(plays, default=(0, ""))
        return cls(game.scores[0], len(game.turns), word, points)

    @property
    def is_finished(self) -> bool:
        return self.moves == DUEL_MOVES


@dataclass(frozen=True)
class _Saved:
    # One string: loading thousands of dataclasses would be felt at start-up.
    lines: str


FORMAT = Format(_Saved)


def duel_key(day: date) -> str:
    return f"{DUEL_PREFIX}{day}"


class Ledger:
    def __init__(self, store: Store, rules: StackedRules) -> None:
        self._store = store
        self._rules = rules
        self._text: str | None = None
        self._entries: dict[date, Entry] = {}

    def entries(self) -> Mapping[date, Entry]:
        """Every Duel begun, those dated in the future included."""
        if self._store.text(KEY) != self._text:
            self._entries = self._store.read_with(KEY, _parse) or {}
            self._text = self._store.text(KEY)
        return self._entries

    def streak(self, today: date) -> int:
        finished = {day for day, entry in self.entries().items() if entry.is_finished}
        return current_streak(finished, today)

    def best(self, today: date) -> int:
        """The personal best up to and including that date."""
        return max((e.score for day, e in self.entries().items() if day <= today), default=0)

    def note(self, day: date, game: Game) -> None:
        is_a_stand_in = self._store.is_untouchable(duel_key(day))
        if game.turns and not is_a_stand_in and self.entries().get(day) != Entry.of(game):
            self._write({**self.entries(), day: Entry.of(game)})

    def text_with(self, entries: Mapping[date, Entry]) -> str:
        """What to store under `KEY` along with the records that these entries describe."""
        return FORMAT.write(_saved({**self.entries(), **entries}))

    def catch_up(self) -> Sliced[None]:
        """Enter any stored Duel that the ledger lacks."""
        known = set(map(duel_key, self.entries()))
        missing = [key for key in self._store.keys(DUEL_PREFIX) if key not in known]
        found = {}
        for done, key in enumerate(missing):
            with suppress(ValueError):
                day = date.fromisoformat(key.removeprefix(DUEL_PREFIX))
                if game := self._store.read_with(key, self._replay):
                    found[day] = Entry.of(game)
            yield done / len(missing)
        if found:
            self._write({**found, **self.entries()})

    def _replay(self, text: str) -> Game:
        return finish(replay(self._rules, RECORD_FORMAT.parse(text)))[-1]

    def _write(self, entries: dict[date, Entry]) -> None:
        saved = _saved(entries)
        self._entries, self._text = entries, FORMAT.write(saved)
        self._store.write(KEY, FORMAT, saved)


def _saved(entries: Mapping[date, Entry]) -> _Saved:
    lines = (f"{day},{e[0]},{e[1]},{e[2]},{e[3]}" for day, e in sorted(entries.items()))
    return _Saved(" ".join(lines))


def _parse(text: str) -> dict[date, Entry]:
    lines = [line.split(",") for line in FORMAT.parse(text).lines.split()]
    try:
        return {
            date.fromisoformat(day): Entry(int(score), int(moves), word, int(points))
            for day, score, moves, word, points in lines
        }
    except ValueError as error:
        raise MalformedError("The list of past Duels is damaged.") from error
