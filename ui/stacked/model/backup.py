"""What a backup holds of Stacked. Tile Stack adds its own sections when it is loaded."""

import re
from collections.abc import Mapping
from datetime import date
from typing import Any

from engine.errors import MalformedError
from engine.records import Record
from engine.slices import Sliced, part
from engine.stacked.deals import daily_deal
from engine.stacked.game import RECORD_FORMAT, Deal, Game
from engine.stacked.moves import Move
from engine.stacked.payloads import Challenge
from engine.stacked.rules import StackedRules
from engine.stacked.words.word_list import WordList
from ui.app.backup import MISFILED, RecordSection, Section, shelf_sections
from ui.app.shelf import verify
from ui.league import ledger
from ui.league.leaderboard import RIVAL, RIVAL_FORMAT
from ui.league.ledger import DUEL_PREFIX, Entry, Ledger
from ui.league.roster import FRIEND_FORMAT, FRIEND_PREFIX
from ui.league.scores import (
    MONTH_FORMAT,
    MOVES_FORMAT,
    MOVES_PREFIX,
    SCORES_PREFIX,
    DayMoves,
    Month,
)
from ui.stacked.model.challenges import CHALLENGE_FORMAT, replay_challenge
from ui.stacked.model.context import StackedApp
from ui.stacked.model.duels import CHALLENGE_PREFIX, TRIAL_PREFIX, is_trial_seed
from ui.stacked.model.matches import match_shelf


def stacked_sections(app: StackedApp) -> list[Section[Any]]:
    """Good for one backup or one restore."""
    return [
        _Duels(app.rules, app.ledger).called("Duel"),
        RecordSection(TRIAL_PREFIX, RECORD_FORMAT, app.rules, _test_seed).called("test game"),
        _Challenges(app.words),
        *shelf_sections(match_shelf(app.store, app.clock, app.words), "two-player game"),
        _Months(SCORES_PREFIX, MONTH_FORMAT, Month.merged),
        _FriendsMoves(app.words),
        Section(FRIEND_PREFIX, FRIEND_FORMAT).called("friend"),
        Section(RIVAL, RIVAL_FORMAT),
    ]


class _Duels(RecordSection[Deal, Game, Move]):
    """The ledger is written with the Duels, from the replay that checked them."""

    def __init__(self, rules: StackedRules, duels: Ledger) -> None:
        super().__init__(DUEL_PREFIX, RECORD_FORMAT, rules, _duel_date)
        self._ledger = duels
        self._entries: dict[str, tuple[date, Entry]] = {}

    def replayed(self, key: str, game: Game) -> None:
        if key.startswith(DUEL_PREFIX) and game.turns:
            self._entries[key] = _date(game.deal.seed), Entry.of(game)

    def caches(self, changed: Mapping[str, str]) -> Mapping[str, str]:
        entries = dict(entry for key, entry in self._entries.items() if key in changed)
        return {ledger.KEY: self._ledger.text_with(entries)} if entries else {}


class _Challenges(Section[Challenge]):
    def __init__(self, words: WordList) -> None:
        super().__init__(CHALLENGE_PREFIX, CHALLENGE_FORMAT)
        self._words = words

    def check(self, key: str, value: Challenge) -> Sliced[None]:
        if key != CHALLENGE_PREFIX + value.seed:
            raise MalformedError(MISFILED)
        replay_challenge(value, self._words)
        yield 1


class _Months(Section[Month]):
    def check(self, key: str, value: Month) -> Sliced[None]:
        value.by_date(key)
        yield 1


class _FriendsMoves(Section[DayMoves]):
    def __init__(self, words: WordList) -> None:
        super().__init__(MOVES_PREFIX, MOVES_FORMAT, DayMoves.merged)
        self._words = words

    def check(self, key: str, value: DayMoves) -> Sliced[None]:
        deal = daily_deal(_date(key.removeprefix(MOVES_PREFIX)), self._words)
        for done, (player, moves) in enumerate(value.moves.items()):
            if not re.fullmatch("[0-9a-f]{10}", player):
                raise MalformedError(MISFILED)
            work = verify(StackedRules(self._words), Record(deal, moves))
            yield from part(work, done / len(value.moves), (done + 1) / len(value.moves))


def _duel_date(deal: Deal) -> str:
    if deal.kind != "daily":
        raise MalformedError(MISFILED)
    return str(_date(deal.seed))


def _test_seed(deal: Deal) -> str:
    if deal.kind != "test" or not is_trial_seed(deal.seed):
        raise MalformedError(MISFILED)
    return deal.seed


def _date(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError as error:
        raise MalformedError(MISFILED) from error
