"""What a backup holds of a daily game and its league."""

from collections.abc import Mapping
from datetime import date
from typing import Any

from engine.errors import MalformedError, NewerVersionError
from engine.names import is_player_id
from engine.records import Record
from engine.slices import Sliced, part
from ui.app.days.daily import Daily
from ui.app.days.ledger import Entry
from ui.app.keeping.backup import MISFILED, Account, RecordSection, Section
from ui.app.phrases import counted, long_date
from ui.league.leaderboard import RIVAL_FORMAT, Leaderboard
from ui.league.roster import FRIEND_FORMAT, FRIEND_PREFIX, Friend
from ui.league.scores import MONTH_FORMAT, MOVES_FORMAT, DayMoves, Month
from ui.league.sending import COMPANY, COMPANY_FORMAT, Company


def daily_sections(board: Leaderboard) -> list[Section[Any]]:
    """Good for one backup or one restore."""
    return [
        _Records(board.daily).called(board.daily.noun),
        _Months(board),
        _FriendsMoves(board),
        _Friends(FRIEND_PREFIX, FRIEND_FORMAT, Friend.merged).called("friend"),
        Section(COMPANY, COMPANY_FORMAT, Company.merged),
        Section(board.rival_key, RIVAL_FORMAT),
    ]


class _Records(RecordSection[Any, Any, Any]):
    """The ledger is written with the records, from the replay that checked them."""

    def __init__(self, daily: Daily[Any, Any, Any]) -> None:
        super().__init__(daily.prefix, daily.form, daily.rules, self._date_of, self._account)
        self._daily = daily
        self._entries: dict[str, tuple[date, Entry]] = {}

    def replayed(self, key: str, game: Any) -> None:
        entry = Entry.of(self._daily.tally(game))
        if key.startswith(self.prefix) and entry.moves:
            self._entries[key] = _date(key), entry

    def caches(self, changed: Mapping[str, str]) -> Mapping[str, str]:
        entries = dict(entry for key, entry in self._entries.items() if key in changed)
        ledger = self._daily.ledger
        return {ledger.key: ledger.text_with(entries)} if entries else {}

    def _account(self, record: Record[Any], game: Any) -> Account:
        daily, points = self._daily, self._daily.tally(game).points
        title = f"The {daily.name} of {long_date(_date(self.prefix + self._date_of(record.deal)))}"
        standing = f"{counted(sum(points), 'point')} after {counted(len(points), 'move')}"
        return Account(title, standing, record.moves, [f"{counted(n, 'point')}." for n in points])

    def _date_of(self, deal: Any) -> str:
        if day := self._daily.day_of(deal):
            return str(day)
        raise MalformedError(MISFILED)


class _Months(Section[Month]):
    def __init__(self, board: Leaderboard) -> None:
        super().__init__(board.book.scores_prefix, MONTH_FORMAT, Month.merged)
        self._top_score = board.contest.top_score

    def check(self, key: str, value: Month) -> Sliced[None]:
        value.by_date(key, self._top_score)
        yield 1


class _FriendsMoves(Section[DayMoves]):
    def __init__(self, board: Leaderboard) -> None:
        super().__init__(board.book.moves_prefix, MOVES_FORMAT, DayMoves.merged)
        self._board = board

    def check(self, key: str, value: DayMoves) -> Sliced[None]:
        if value.needs > self._board.contest.knows:
            raise NewerVersionError
        day = _date(key)
        for done, moves in enumerate(value.moves.values()):
            work = self._board.tally(day, moves)
            yield from part(work, done / len(value.moves), (done + 1) / len(value.moves))


class _Friends(Section[Friend]):
    def check(self, key: str, value: Friend) -> Sliced[None]:
        if not is_player_id(key.removeprefix(self.prefix)):
            raise MalformedError(MISFILED)
        yield 1


def _date(key: str) -> date:
    text = key.partition(":")[2]
    try:
        if str(day := date.fromisoformat(text)) == text:
            return day
    except ValueError:
        pass
    raise MalformedError(MISFILED)
