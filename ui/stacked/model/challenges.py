"""A friend's line on a test game, kept beside the player's own."""

from engine.errors import MalformedError
from engine.records import Record, replay
from engine.saves import Format
from engine.slices import finish
from engine.stacked.deals import trial_deal
from engine.stacked.game import RECORD_FORMAT, Game
from engine.stacked.payloads import Challenge
from engine.stacked.rules import StackedRules
from engine.stacked.words.word_list import WordList
from ui.app.profile import read_profile
from ui.stacked.model.context import StackedApp
from ui.stacked.model.duels import CHALLENGE_PREFIX, TRIAL_PREFIX

CHALLENGE_FORMAT = Format(Challenge, added=("words",))


def replay_challenge(challenge: Challenge, words: WordList) -> list[Game]:
    """Raises `InputError` unless it is a whole, legal test game."""
    record = Record(trial_deal(challenge.seed, words), challenge.moves)
    games = finish(replay(StackedRules(words), record))
    if not games[-1].is_over:
        raise MalformedError("This challenge is for a game that was not finished.")
    return games


def accept_challenge(app: StackedApp, challenge: Challenge) -> None:
    """The latest challenge on a deal is the one that shows. The player's own is no challenge."""
    replay_challenge(challenge, app.words)
    own = app.store.read(TRIAL_PREFIX + challenge.seed, RECORD_FORMAT)
    if not (own and (own.moves, read_profile(app.store).name) == (challenge.moves, challenge.name)):
        app.store.write(CHALLENGE_PREFIX + challenge.seed, CHALLENGE_FORMAT, challenge)


def challenger(app: StackedApp, seed: str) -> tuple[str, list[Game]] | None:
    """Who set the score to beat on this deal, and their game after each move."""

    def load(text: str) -> tuple[str, list[Game]]:
        challenge = CHALLENGE_FORMAT.parse(text)
        return challenge.name or "Your friend", replay_challenge(challenge, app.words)

    return app.store.read_with(CHALLENGE_PREFIX + seed, load)
