"""The friends whose results have been opened here."""

from dataclasses import dataclass, replace

from engine.names import clean_name
from engine.saves import Format
from ui.app.store import Store

FRIEND_PREFIX = "friend:"


@dataclass(frozen=True)
class Friend:
    """`name` is their own, as of their result for the date `named_on`. `nickname` is ours for them.

    A removed friend is remembered, or the next shared table would bring them back.
    """

    name: str = ""
    named_on: str = ""
    nickname: str = ""
    is_removed: bool = False

    @property
    def label(self) -> str:
        return self.nickname or self.name or "A friend"


FRIEND_FORMAT = Format(Friend)


class Roster:
    def __init__(self, store: Store) -> None:
        self._store = store

    def all(self) -> dict[str, Friend]:
        """By player id."""
        players = (key.removeprefix(FRIEND_PREFIX) for key in self._store.keys(FRIEND_PREFIX))
        return {player: self.get(player) for player in players}

    def get(self, player: str) -> Friend:
        return self._store.read(FRIEND_PREFIX + player, FRIEND_FORMAT) or Friend()

    def put(self, player: str, friend: Friend) -> None:
        if friend != self.get(player):
            self._store.write(FRIEND_PREFIX + player, FRIEND_FORMAT, friend)

    def rename(self, player: str, typed: str) -> None:
        """An empty name goes back to the friend's own."""
        friend, nickname = self.get(player), clean_name(typed)
        self.put(player, replace(friend, nickname="" if nickname == friend.name else nickname))

    def set_removed(self, player: str, is_removed: bool) -> None:
        self.put(player, replace(self.get(player), is_removed=is_removed))
