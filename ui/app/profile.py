"""Who the player is to their friends: a random id and a name."""

from dataclasses import dataclass, replace
from os import urandom

from engine.names import clean_name
from engine.saves import Format
from engine.stacked.payloads import PLAYER_ID_DIGITS
from ui.app.store import Store

PROFILE = "profile"


@dataclass(frozen=True)
class Profile:
    """Results are shared under the first of `ids`. The rest came from other devices' backups."""

    name: str = ""
    ids: tuple[str, ...] = ()

    def merged(self, other: "Profile") -> "Profile":
        return Profile(self.name or other.name, tuple(dict.fromkeys(self.ids + other.ids)))


PROFILE_FORMAT = Format(Profile)


def read_profile(store: Store) -> Profile:
    return store.read(PROFILE, PROFILE_FORMAT) or Profile()


def set_name(store: Store, typed: str) -> None:
    store.write(PROFILE, PROFILE_FORMAT, replace(read_profile(store), name=clean_name(typed)))


def player_id(store: Store) -> str:
    """Made when it is first needed, so that a new device takes on the id in a backup."""
    profile = read_profile(store)
    if not profile.ids:
        profile = replace(profile, ids=(urandom(PLAYER_ID_DIGITS // 2).hex(),))
        store.write(PROFILE, PROFILE_FORMAT, profile)
    return profile.ids[0]
