"""A match as this phone meets it: whose rack may be seen, and who is to act."""

from enum import StrEnum, auto

from engine.records import Record, Refusal
from engine.slices import Sliced
from engine.stacked.game import Deal, Game, Player
from engine.stacked.moves import Move, Resign
from engine.stacked.payloads import write_match
from engine.stacked.view import view_of
from engine.stacked.words.word_list import WordList
from ui.app.sitting import STALE, Sitting
from ui.app.store import Store
from ui.stacked.model.matches import MatchShelf

DRAFT_PREFIX = "draft:match:"
NOT_YOUR_TURN = Refusal("not_your_turn")


class Phase(StrEnum):
    PLAYING = auto()
    HAND_OVER = auto()
    WAITING = auto()
    """For a turn from the other phone."""
    THINKING = auto()
    OVER = auto()


def own_seat(players: tuple[Player, ...], seat: int | None) -> int | None:
    """The one seat that is played here, or None if the phone changes hands."""
    people = [number for number, player in enumerate(players) if not player.level]
    return seat if len(people) == len(players) else next(iter(people), None)


class Match:
    def __init__(self, shelf: MatchShelf, sitting: Sitting[Deal, Game, Move]) -> None:
        self.sitting = sitting
        self.seed = sitting.record.deal.seed
        self._shelf = shelf
        self._revealed_at: Record[Deal] | None = None
        self.seat = self._stored_seat()
        """As `own_seat` gives it."""

    @property
    def game(self) -> Game:
        return self.sitting.game

    @property
    def has_computer(self) -> bool:
        return any(player.level for player in self.game.deal.players)

    @property
    def is_on_two_phones(self) -> bool:
        return self.seat is not None and not self.has_computer

    @property
    def is_shelved(self) -> bool:
        """False once it has been deleted, or has given up its place, in another tab."""
        return self._shelf.card(self.seed) is not None

    @property
    def phase(self) -> Phase:
        game = self.game
        if game.is_over:
            return Phase.OVER
        if game.deal.players[game.seat].level:
            return Phase.THINKING
        if self.seat is None:
            return Phase.PLAYING if self._revealed_at == self.sitting.record else Phase.HAND_OVER
        return Phase.PLAYING if self.seat == game.seat else Phase.WAITING

    @property
    def viewer(self) -> int | None:
        """The seat whose rack may be seen now, if any."""
        if self.phase is Phase.OVER:
            return None
        return self.game.seat if self.phase is Phase.PLAYING else self.seat

    @property
    def unseen(self) -> str:
        """The bag and every hidden rack, sorted, so that neither can be told from the other."""
        viewer = self.viewer
        hidden = (rack for seat, rack in enumerate(self.game.racks) if seat != viewer)
        return "".join(sorted(self.game.bag + "".join(hidden)))

    @property
    def draft_key(self) -> str | None:
        return None if self.viewer is None else f"{DRAFT_PREFIX}{self.seed}:{self.viewer}"

    @property
    def resignation(self) -> Resign:
        return Resign(self.game.seat if self.seat is None else self.seat)

    def reveal(self) -> None:
        """The player whose turn it is has the phone. It lasts for this turn, and is not saved."""
        self._revealed_at = self.sitting.record

    def refresh(self, key: str = "") -> bool:
        """Catch up with that key, or with all. True if the game or the seat has changed."""
        has_moved = self.sitting.refresh()
        if key == self.sitting.key and not has_moved:
            # This is our own move. Its card is not written yet, and reading that would replay.
            return False
        was, self.seat = self.seat, self._stored_seat()
        return has_moved or was != self.seat

    def move(self, move: Move) -> Refusal | None:
        """A move by whoever holds the phone."""
        if self.phase not in (Phase.PLAYING, Phase.OVER) and move != self.resignation:
            return NOT_YOUR_TURN
        return self._make(move)

    def think(self, words: WordList) -> Sliced[Refusal | None]:
        """Make the computer's move. Nothing is stored until it is found."""
        # The search is imported here so that a game between people never pays for it.
        from engine.stacked.rivals.choice import choose_move

        game = self.game
        move = yield from choose_move(view_of(game), game.deal.players[game.seat].level, words)
        return self._make(move) if self.game is game else STALE

    def set_seat(self, seat: int | None) -> None:
        self._revealed_at = None
        self.seat = own_seat(self.game.deal.players, seat)
        self._shelf.set_seat(self.seed, seat)

    def turn_code(self) -> str:
        """For the other phone, which it seats as the other player."""
        assert self.seat is not None
        return write_match(self.sitting.record, 1 - self.seat)

    def _make(self, move: Move) -> Refusal | None:
        if not self.is_shelved or self.refresh():
            return STALE
        refusal = self.sitting.move(move)
        if refusal is None:
            self._shelf.note(self.seed, self.game)
        return refusal

    def _stored_seat(self) -> int | None:
        card = self._shelf.card(self.seed)
        return own_seat(self.game.deal.players, card.seat if card else None)


def forget_idle_drafts(store: Store, shelf: MatchShelf) -> None:
    """Drop the drafts of matches that are over or gone."""
    for key in store.keys(DRAFT_PREFIX):
        card = shelf.card(key.removeprefix(DRAFT_PREFIX).partition(":")[0])
        if card is None or card.is_over:
            store.write_quietly(key, None)
