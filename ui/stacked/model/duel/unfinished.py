"""The test games, challenges and practices that can be taken up again."""

from engine.names import isolated
from engine.stacked.game import DUEL_MOVES
from ui.app.phrases import listed, short_date
from ui.app.seats.under_way import UnderWay
from ui.stacked.model.context import StackedApp
from ui.stacked.model.duel.challenges import CHALLENGE_FORMAT, labels
from ui.stacked.model.duel.duels import (
    CHALLENGE_PREFIX,
    PRACTICE_PREFIX,
    TRIAL_PREFIX,
    date_named,
    is_trial_seed,
    moves_made,
)

NAMES_SHOWN = 3


def unfinished(app: StackedApp) -> list[UnderWay]:
    """Challenges first, since a friend is waiting, and the newest of each kind first."""
    return [*open_challenges(app), *_trials(app), *_practices(app)]


def open_challenges(app: StackedApp) -> list[UnderWay]:
    found = []
    for seed in _under(app, CHALLENGE_PREFIX):
        keys = CHALLENGE_PREFIX + seed, TRIAL_PREFIX + seed
        made = moves_made(app, keys[1]) or 0
        challenges = app.store.read(keys[0], CHALLENGE_FORMAT) if made < DUEL_MOVES else None
        if challenges:
            names = [isolated(name) for name in labels(challenges)]
            if len(names) > NAMES_SHOWN:
                names[NAMES_SHOWN - 1 :] = [f"{len(names) - NAMES_SHOWN + 1} others"]
            title = f"Challenge from {listed(names)}"
            found.append(UnderWay(f"test/{seed}", title, _progress(made), keys))
    return found


def _trials(app: StackedApp) -> list[UnderWay]:
    challenged = set(_under(app, CHALLENGE_PREFIX))
    return [
        UnderWay(f"test/{seed}", "Test game", _progress(made), (TRIAL_PREFIX + seed,))
        for seed in _under(app, TRIAL_PREFIX)
        if is_trial_seed(seed) and seed not in challenged
        if (made := moves_made(app, TRIAL_PREFIX + seed)) is not None and made < DUEL_MOVES
    ]


def _practices(app: StackedApp) -> list[UnderWay]:
    return [
        UnderWay(
            f"practice/{day}", f"Practice: {short_date(day)} {day.year}", _progress(made), (key,)
        )
        for name in _under(app, PRACTICE_PREFIX)
        if (day := date_named(name))
        if (made := moves_made(app, key := PRACTICE_PREFIX + name)) is not None
        if made < DUEL_MOVES
    ]


def _under(app: StackedApp, prefix: str) -> list[str]:
    return [key.removeprefix(prefix) for key in reversed(app.store.keys(prefix))]


def _progress(made: int) -> str:
    return f"{made} of {DUEL_MOVES} moves made" if made else "No moves yet"
