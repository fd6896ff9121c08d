"""Friends' and the computer's scores, kept for ever, and friends' moves, kept for a while.

Ten years of ten friends must fit in storage and be read at a tap, so scores go a month to a key.
"""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta
from typing import NamedTuple

from engine.errors import MalformedError
from engine.saves import Format
from engine.stacked.game import require_list
from engine.stacked.words.word_list import FIRST_LIST
from ui.app.store import Store

SCORES_PREFIX = "scores:"
MOVES_PREFIX = "moves:"
MOVES_KEPT_DAYS = 60

_DAY = re.compile(r"([0-3]?[0-9]);([0-4]);([0-9]{0,4});((?:[0-9]{0,4},)*+[0-9]{0,4})")
_DAMAGED = "A month of friends' scores is damaged."


class Scores(NamedTuple):
    """One date's. `level` is the computer's, or 0 while it is open, and `computer` its score."""

    friends: Mapping[str, int] = {}
    level: int = 0
    computer: int | None = None

    def merged(self, later: "Scores") -> "Scores":
        """Whatever was here first stands."""
        is_news = not self.level or (self.level == later.level and self.computer is None)
        rival = later if is_news else self
        return Scores({**later.friends, **self.friends}, rival.level, rival.computer)


@dataclass(frozen=True)
class Month:
    """Each of `days` is `day;level;computer;score,score`, with scores in the order of `players`."""

    players: str
    days: str

    @classmethod
    def of(cls, days: Mapping[int, Scores]) -> "Month":
        players = sorted({player for scores in days.values() for player in scores.friends})
        lines = []
        for day, (friends, level, computer) in sorted(days.items()):
            row = ",".join(str(friends.get(player, "")) for player in players).rstrip(",")
            lines.append(f"{day};{level};{'' if computer is None else computer};{row}")
        return cls(" ".join(players), " ".join(lines))

    def by_day(self) -> dict[int, Scores]:
        players, days = self.players.split(), {}
        for line in self.days.split():
            if not (fields := _DAY.fullmatch(line)):
                raise MalformedError(_DAMAGED)
            day, level, computer, row = fields.groups()
            pairs = zip(players, row.split(","), strict=False)
            friends = {player: int(score) for player, score in pairs if score}
            days[int(day)] = Scores(friends, int(level), int(computer) if computer else None)
        return days

    def by_date(self, key: str) -> dict[date, Scores]:
        try:
            first = date.fromisoformat(f"{key.removeprefix(SCORES_PREFIX)}-01")
            return {date(first.year, first.month, day): s for day, s in self.by_day().items()}
        except ValueError as error:
            raise MalformedError(_DAMAGED) from error

    def merged(self, later: "Month") -> "Month":
        days = self.by_day()
        for day, scores in later.by_day().items():
            days[day] = days.get(day, Scores()).merged(scores)
        return Month.of(days)


@dataclass(frozen=True)
class DayMoves:
    """Each friend's moves on one date, by player id, and the word list that they need."""

    moves: dict[str, tuple[str, ...]]
    words: int = FIRST_LIST

    def __post_init__(self) -> None:
        require_list(self.words)

    def merged(self, later: "DayMoves") -> "DayMoves":
        moves = dict(sorted({**later.moves, **self.moves}.items()))
        return DayMoves(moves, max(self.words, later.words))


MONTH_FORMAT = Format(Month)
MOVES_FORMAT = Format(DayMoves, added=("words",))


class ScoreBook:
    def __init__(self, store: Store) -> None:
        self._store = store
        self._months: dict[str, tuple[str | None, dict[date, Scores]]] = {}

    def on(self, day: date) -> Scores:
        return self._month(_month_key(day)).get(day, Scores())

    def all(self) -> dict[date, Scores]:
        days: dict[date, Scores] = {}
        for key in self._store.keys(SCORES_PREFIX):
            days.update(self._month(key))
        return days

    def put(self, days: Mapping[date, Scores]) -> None:
        months: dict[str, dict[int, Scores]] = {}
        for day, scores in days.items():
            key = _month_key(day)
            if key not in months:
                months[key] = {known.day: old for known, old in self._month(key).items()}
            months[key][day.day] = scores
        for key, month in months.items():
            self._store.write(key, MONTH_FORMAT, Month.of(month))

    def moves_on(self, day: date) -> Mapping[str, tuple[str, ...]]:
        return self.day_moves(day).moves

    def day_moves(self, day: date) -> DayMoves:
        return self._store.read(f"{MOVES_PREFIX}{day}", MOVES_FORMAT) or DayMoves({})

    def add_moves(self, day: date, moves: DayMoves) -> None:
        merged = self.day_moves(day).merged(moves)
        self._store.write(f"{MOVES_PREFIX}{day}", MOVES_FORMAT, merged)

    def forget_old_moves(self, today: date) -> None:
        oldest = f"{MOVES_PREFIX}{today - timedelta(MOVES_KEPT_DAYS)}"
        for key in self._store.keys(MOVES_PREFIX):
            if key < oldest and self._store.read(key, MOVES_FORMAT) is not None:
                self._store.remove(key)

    def _month(self, key: str) -> dict[date, Scores]:
        if key not in self._months or self._months[key][0] != self._store.text(key):
            days = self._store.read_with(key, lambda text: MONTH_FORMAT.parse(text).by_date(key))
            self._months[key] = self._store.text(key), days or {}
        return self._months[key][1]


def _month_key(day: date) -> str:
    return SCORES_PREFIX + day.isoformat()[:7]
