"""Duels that count for nothing: test games, and past dates played as practice."""

from dataclasses import replace
from datetime import date

from engine.chance import Chance
from engine.records import Record
from engine.stacked.deals import trial_deal
from engine.stacked.game import DUEL_MOVES, RECORD_FORMAT, Deal, Game
from engine.stacked.moves import Hint, Move, write_move
from ui.app.sitting import Sitting
from ui.stacked.model.context import StackedApp

TRIAL_PREFIX = "test:"
CHALLENGE_PREFIX = "challenge:"
PRACTICE_PREFIX = "practice:"
TRIALS_KEPT = 100


class Trial(Sitting[Deal, Game, Move]):
    """A test game. It touches no Daily figure."""

    def __init__(self, app: StackedApp, seed: str) -> None:
        fresh = Record(trial_deal(seed, app.words))
        super().__init__(app.store, TRIAL_PREFIX + seed, RECORD_FORMAT, app.rules, fresh)


class PastDuel(Sitting[Deal, Game, Move]):
    """A past date's deal, played as a test game."""

    def __init__(self, app: StackedApp, day: date) -> None:
        fresh = Record(replace(app.daily.deal(day), kind="test"))
        super().__init__(app.store, f"{PRACTICE_PREFIX}{day}", RECORD_FORMAT, app.rules, fresh)


def is_trial_seed(text: str) -> bool:
    return len(text) == 8 and not text.strip("0123456789abcdef")


def date_named(text: str) -> date | None:
    """Only in the form that routes and keys use, and no earlier than a code can name."""
    try:
        day = date.fromisoformat(text)
    except ValueError:
        return None
    return day if str(day) == text and day.year >= 1970 else None


def can_practise(app: StackedApp, day: date) -> bool:
    """A practice that was begun stays open, even if a backup then brings that date's Duel."""
    was_begun = app.store.text(f"{PRACTICE_PREFIX}{day}") is not None
    return app.daily.can_practise(day) or (was_begun and day < app.clock.today())


def moves_made(app: StackedApp, key: str) -> int | None:
    """Without a replay, and without hints. None if there is no game to be read under that key."""
    record, hint = app.store.read(key, RECORD_FORMAT), write_move(Hint())
    return sum(move != hint for move in record.moves) if record else None


def start_trial(app: StackedApp, chance: Chance) -> str:
    """A seed not played here before. The oldest finished test games make way for it.

    Its first five digits count hours, so that seeds sort by age.
    """
    played = app.store.keys(TRIAL_PREFIX)
    for key in played[: -TRIALS_KEPT + 1]:
        if moves_made(app, key) == DUEL_MOVES:
            app.store.remove(key)
            app.store.remove(CHALLENGE_PREFIX + key.removeprefix(TRIAL_PREFIX))
    hour = int(app.clock.now() // 3600) % 16**5
    while TRIAL_PREFIX + (seed := f"{hour:05x}{chance.below(16**3):03x}") in played:
        pass
    return seed
