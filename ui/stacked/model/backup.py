"""What a backup holds of Stacked. Tile Stack adds its own sections when it is loaded."""

from typing import Any

from engine.errors import MalformedError
from engine.records import Record
from engine.slices import Sliced
from engine.stacked.game import RECORD_FORMAT, Deal, Game
from engine.stacked.words.word_list import WordList
from ui.app.keeping.backup import MISFILED, Account, RecordSection, Section, shelf_sections
from ui.app.phrases import counted
from ui.league.backup import daily_sections
from ui.stacked.model.context import StackedApp
from ui.stacked.model.duel.challenges import CHALLENGE_FORMAT, Challenges, replay_lines
from ui.stacked.model.duel.contest import duel_league
from ui.stacked.model.duel.duels import (
    CHALLENGE_PREFIX,
    PRACTICE_PREFIX,
    TRIAL_PREFIX,
    date_named,
    is_trial_seed,
)
from ui.stacked.model.match.matches import match_shelf
from ui.stacked.model.phrases import turn_name


def stacked_sections(app: StackedApp) -> list[Section[Any]]:
    """Good for one backup or one restore."""
    trials = RecordSection(TRIAL_PREFIX, RECORD_FORMAT, app.rules, _test_seed, _test_account)
    practices = RecordSection(PRACTICE_PREFIX, RECORD_FORMAT, app.rules, _past_date, _test_account)
    return [
        *daily_sections(duel_league(app)),
        trials.called("test game"),
        practices.called("practice Duel"),
        _Challenges(app.words),
        *shelf_sections(match_shelf(app.store, app.clock, app.words), "two-player game"),
    ]


class _Challenges(Section[Challenges]):
    def __init__(self, words: WordList) -> None:
        super().__init__(CHALLENGE_PREFIX, CHALLENGE_FORMAT, Challenges.merged)
        self._words = words

    def check(self, key: str, value: Challenges) -> Sliced[None]:
        if key != CHALLENGE_PREFIX + value.seed:
            raise MalformedError(MISFILED)
        replay_lines(value, self._words)
        yield 1


def _past_date(deal: Deal) -> str:
    if deal.kind != "test" or not date_named(deal.seed):
        raise MalformedError(MISFILED)
    return deal.seed


def _test_seed(deal: Deal) -> str:
    if deal.kind != "test" or not is_trial_seed(deal.seed):
        raise MalformedError(MISFILED)
    return deal.seed


def _test_account(_: Record[Deal], game: Game) -> Account:
    standing = f"{counted(game.scores[0], 'point')} after {counted(len(game.turns), 'move')}"
    stories = [f"{turn_name(turn)}, {counted(turn.points, 'point')}." for turn in game.turns]
    return Account("A test game", standing, game.turns, stories)
