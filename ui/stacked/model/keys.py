"""Stacked's rows of the storage schema."""

from ui.stacked.model.daily import DUEL_KEYS, DUELS
from ui.stacked.model.deal_cache import DEALT
from ui.stacked.model.duel.challenges import CHALLENGES, CHALLENGES_SENT
from ui.stacked.model.duel.contest import CONTEST_KEYS
from ui.stacked.model.duel.target_cache import TARGETS
from ui.stacked.model.duel.test_games import LAST_PLAYED
from ui.stacked.model.duel.tutorial import TUTORIAL
from ui.stacked.model.duel_records import PRACTICES, TEST_GAMES
from ui.stacked.model.match.match_setup import MATCH_SETUP
from ui.stacked.model.match.matches import MATCH_CARDS, MATCHES
from ui.stacked.model.play_area.draft import DRAFTS, KNOWS_CONTROLS
from ui.storage.keys import Schema


def keys() -> Schema:
    return (
        # Each language's Daily Duel
        *DUELS.values(),
        *DUEL_KEYS,
        *(key for keys in CONTEST_KEYS.values() for key in keys),
        TARGETS,
        DEALT,
        # Duels that count for nothing
        TEST_GAMES,
        PRACTICES,
        CHALLENGES,
        CHALLENGES_SENT,
        LAST_PLAYED,
        TUTORIAL,
        # Matches
        MATCHES,
        MATCH_CARDS,
        MATCH_SETUP,
        # Tiles laid but not played, in any of those
        DRAFTS,
        KNOWS_CONTROLS,
    )
