"""Test games."""

from engine.chance import Chance
from engine.records import Record
from engine.stacked.deals import trial_deal
from engine.stacked.game import RECORD_FORMAT, Deal, Game
from engine.stacked.moves import Move
from ui.app.sitting import Sitting
from ui.stacked.model.context import StackedApp

TRIAL_PREFIX = "test:"
CHALLENGE_PREFIX = "challenge:"
TRIALS_KEPT = 100


class Trial(Sitting[Deal, Game, Move]):
    """A test game. It touches no Daily figure."""

    def __init__(self, app: StackedApp, seed: str) -> None:
        fresh = Record(trial_deal(seed, app.words))
        super().__init__(app.store, TRIAL_PREFIX + seed, RECORD_FORMAT, app.rules, fresh)


def is_trial_seed(text: str) -> bool:
    return len(text) == 8 and not text.strip("0123456789abcdef")


def start_trial(app: StackedApp, chance: Chance) -> str:
    """A seed not played here before. The oldest test games make way for it.

    Its first five digits count hours, so that seeds sort by age.
    """
    played = app.store.keys(TRIAL_PREFIX)
    for key in played[: -TRIALS_KEPT + 1]:
        if app.store.read(key, RECORD_FORMAT):
            app.store.remove(key)
            app.store.remove(CHALLENGE_PREFIX + key.removeprefix(TRIAL_PREFIX))
    hour = int(app.clock.now() // 3600) % 16**5
    while TRIAL_PREFIX + (seed := f"{hour:05x}{chance.below(16**3):03x}") in played:
        pass
    return seed
