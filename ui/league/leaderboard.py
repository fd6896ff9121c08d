"""Each date's table of the player, their friends and the computer, and who has won the crown."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from datetime import date

from engine.crown import champions
from engine.errors import MalformedError
from engine.saves import Format
from engine.stacked.game import RECORD_FORMAT
from engine.stacked.payloads import Result, Table
from engine.stacked.rivals.levels import LEVELS
from ui.app.context import App
from ui.app.profile import player_id, read_profile
from ui.league.ledger import Ledger, duel_key
from ui.league.roster import Friend, Roster
from ui.league.scores import ScoreBook, Scores

YOU = "you"
COMPUTER = "computer"
"""These two stand where a friend's player id would."""

RIVAL = "rival"


@dataclass(frozen=True)
class Rival:
    level: int = 2

    def __post_init__(self) -> None:
        if self.level not in LEVELS:
            raise MalformedError("The computer’s level is damaged.")


RIVAL_FORMAT = Format(Rival)


@dataclass(frozen=True)
class Standing:
    """Equal scores share a place. Today, `has_crown` means on course for it."""

    player: str
    score: int
    place: int
    has_crown: bool


@dataclass(frozen=True)
class History:
    """`days` are those on which anyone played, and last of all today.

    `undecided` are the past dates whose crown waits on the computer's score, latest first.
    """

    days: list[date]
    crowns: Counter[str]
    undecided: list[date]


class Leaderboard:
    def __init__(self, app: App, ledger: Ledger) -> None:
        self.book = ScoreBook(app.store)
        self.roster = Roster(app.store)
        self._app = app
        self._store = app.store
        self._clock = app.clock
        self._ledger = ledger

    def friends(self) -> dict[str, Friend]:
        """By player id, removed ones included. The player's own link is never a friend."""
        own = read_profile(self._store).ids
        return {player: friend for player, friend in self.roster.all().items() if player not in own}

    def standings(self, day: date) -> list[Standing]:
        """Best first. A date that has not come yet has none."""
        if day > self._clock.today():
            return []
        scores = self.book.on(day)
        entry = self._ledger.entries().get(day)
        people = _people(scores, entry.score if entry else None, self._hidden(scores.friends))
        crowned = champions(people, YOU, scores.computer)
        table = people if scores.computer is None else {**people, COMPUTER: scores.computer}
        points = sorted(table.values(), reverse=True)
        return [
            Standing(player, score, points.index(score) + 1, player in crowned)
            for player, score in sorted(table.items(), key=lambda row: -row[1])
        ]

    def leading_friend(self, day: date) -> tuple[str, int] | None:
        """The name and score to beat."""
        friends = (row for row in self.standings(day) if row.player not in (YOU, COMPUTER))
        return next(((self.roster.get(row.player).label, row.score) for row in friends), None)

    def history(self) -> History:
        today, entries, known = self._clock.today(), self._ledger.entries(), self.book.all()
        hidden = self._hidden(set().union(*(scores.friends for scores in known.values())))
        days, won, undecided, nothing = [], [], [], Scores()
        for day in sorted(day for day in entries.keys() | known.keys() if day < today):
            scores, entry = known.get(day, nothing), entries.get(day)
            if people := _people(scores, entry.score if entry else None, hidden):
                days.append(day)
                won += champions(people, YOU, scores.computer)
                if entry and len(people) == 1 and scores.computer is None:
                    undecided.append(day)
        return History([*days, today], Counter(won), undecided[::-1])

    def is_over(self, day: date) -> bool:
        """Whether the player's Duel of that date is over, so that others' words may be seen."""
        entry, today = self._ledger.entries().get(day), self._clock.today()
        return day < today or (day == today and entry is not None and entry.is_finished)

    def moves(self, day: date, player: str) -> tuple[str, ...] | None:
        """A friend's moves. None before the player's own Duel is over, or once they have lapsed."""
        return self.book.moves_on(day).get(player) if self.is_over(day) else None

    def own_result(self, day: date) -> Result | None:
        """What the player shares. None until their Duel is over, since a first result stands."""
        record = self._store.read(duel_key(day), RECORD_FORMAT)
        if record is None or not record.moves or not self.is_over(day):
            return None
        name = read_profile(self._store).name
        return Result(day, player_id(self._app), name, record.moves, record.deal.words)

    def table(self, day: date) -> Table:
        """Every result known here, under the names that their players chose."""
        lines, own = self.book.day_moves(day), self.own_result(day)
        hidden = self._hidden(lines.moves)
        results = [
            Result(day, player, self.roster.get(player).name, moves, lines.words)
            for player, moves in lines.moves.items()
            if player not in hidden
        ]
        return Table(day, (own, *results) if own else tuple(results))

    def level(self, day: date) -> int:
        """The level at which the computer plays, or played, on that date."""
        return self.book.on(day).level or self._chosen_level()

    def choose_level(self, level: int) -> None:
        """For today onwards. Earlier Duels keep the level they had, scored yet or not."""
        today, old, known = self._clock.today(), self._chosen_level(), self.book.all()
        earlier = {day: known.get(day, Scores()) for day in self._ledger.entries() if day < today}
        changes = {day: s._replace(level=old) for day, s in earlier.items() if not s.level}
        if today in known and known[today].level != level:
            changes[today] = Scores(known[today].friends)
        self.book.put(changes)
        self._store.write(RIVAL, RIVAL_FORMAT, Rival(level))

    def note_computer(self, day: date, level: int, score: int) -> None:
        """Ignored if the level for that date has changed while the computer was playing."""
        scores = self.book.on(day)
        if level == self.level(day) and scores.computer is None:
            self.book.put({day: Scores(scores.friends, level, score)})

    def _chosen_level(self) -> int:
        return (self._store.read(RIVAL, RIVAL_FORMAT) or Rival()).level

    def _hidden(self, players: Iterable[str]) -> set[str]:
        own = read_profile(self._store).ids
        return {player for player in players if player in own or self.roster.get(player).is_removed}


def _people(scores: Scores, own: int | None, hidden: set[str]) -> Mapping[str, int]:
    friends = scores.friends
    if not hidden.isdisjoint(friends):
        friends = {player: score for player, score in friends.items() if player not in hidden}
    return friends if own is None else {YOU: own, **friends}
