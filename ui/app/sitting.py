"""The game in hand, for either game: the one place where a move is made and saved."""

from typing import Generic

from engine.records import DealT, GameT, MoveT, Record, Refusal, Rules, replay
from engine.saves import Format
from engine.slices import finish
from ui.app.store import Store

STALE = Refusal("stale")
"""Another tab moved first. The sitting has caught up, and nothing was played."""


class Sitting(Generic[DealT, GameT, MoveT]):
    """A stored record and the game that it replays to.

    `fresh` is the record to sit down to if none is stored. Its first move stores it. With
    `games`, it is the stored record, and those are what it has just been replayed to.
    """

    def __init__(
        self,
        store: Store,
        key: str,
        form: Format[Record[DealT]],
        rules: Rules[DealT, GameT, MoveT],
        fresh: Record[DealT],
        games: list[GameT] | None = None,
    ) -> None:
        self.key = key
        self.rules = rules
        self._store = store
        self._form = form
        self._text: str | None = None
        if games:
            self.adopt(fresh, games)
        elif not self.refresh():
            self.record, self.games = fresh, finish(replay(rules, fresh))

    @property
    def game(self) -> GameT:
        return self.games[-1]

    @property
    def is_behind(self) -> bool:
        return self._store.text(self.key) != self._text

    def adopt(self, record: Record[DealT], games: list[GameT]) -> None:
        """Take the stored record from a caller that has just replayed it."""
        self._text, self.record, self.games = self._store.text(self.key), record, games

    def refresh(self) -> bool:
        """Catch up with storage. True if the game changed."""
        if not self.is_behind:
            return False
        stored = self._store.read_with(self.key, self._load)
        self._text = self._store.text(self.key)
        if stored is None:
            return False
        self.record, self.games = stored
        return True

    def move(self, *moves: MoveT) -> Refusal | None:
        """Re-read, move, save and notify. A refusal of any of the moves changes nothing."""
        if self.refresh():
            return STALE
        record, games = self.record, [*self.games]
        for move in moves:
            after = self.rules.apply(games[-1], move)
            if isinstance(after, Refusal):
                return after
            record = record.then(self.rules.write_move(move))
            games.append(after)
        self.record, self.games = Record(self.rules.deal_of(games[-1]), record.moves), games
        self._text = self._form.write(self.record)
        self._store.replace(self.key, self._text)
        return None

    def _load(self, text: str) -> tuple[Record[DealT], list[GameT]]:
        record = self._form.parse(text)
        return record, finish(replay(self.rules, record))
