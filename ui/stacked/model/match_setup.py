"""What is chosen before a match, and the deal that comes of it."""

from dataclasses import dataclass

from engine.chance import Chance
from engine.names import clean_name
from engine.stacked.deals import match_deal
from engine.stacked.game import Deal, Player
from engine.stacked.rivals.levels import LEVELS
from ui.stacked.model.match import own_seat
from ui.stacked.model.matches import MatchShelf


@dataclass(frozen=True)
class Setup:
    """`level` is the computer's, or 0 for a friend. The player who sets up moves first."""

    name: str = ""
    friend: str = ""
    level: int = 0
    on_two_phones: bool = False

    @property
    def players(self) -> tuple[Player, ...]:
        if self.level:
            rival = Player(LEVELS[self.level].name, self.level)
            return Player(clean_name(self.name) or "You"), rival
        return Player(clean_name(self.name)), Player(clean_name(self.friend))

    @property
    def seat(self) -> int | None:
        return 0 if self.on_two_phones and not self.level else None


def latest_first(shelf: MatchShelf, seeds: tuple[str, ...]) -> list[str]:
    cards = {seed: card for seed in seeds if (card := shelf.card(seed))}
    return sorted(cards, key=lambda seed: (cards[seed].touched, cards[seed].order), reverse=True)


def last_setup(shelf: MatchShelf, seeds: tuple[str, ...], own_name: str) -> Setup:
    """The set-up of the latest of these games, which is the likeliest to be wanted again."""
    for seed in latest_first(shelf, seeds):
        if (summary := shelf.summary(seed)) and (card := shelf.card(seed)):
            seat = own_seat(summary.players, card.seat)
            me, other = summary.players[seat or 0], summary.players[1 - (seat or 0)]
            if other.level:
                return Setup(own_name if me.name == "You" else me.name, level=other.level)
            return Setup(me.name or own_name, other.name, on_two_phones=seat is not None)
    return Setup(own_name)


def new_deal(shelf: MatchShelf, players: tuple[Player, ...], chance: Chance) -> Deal:
    """With a seed that no saved game has."""
    while shelf.card(seed := _seed(chance)):
        pass
    return match_deal(seed, players)


def rematch_deal(shelf: MatchShelf, deal: Deal, seat: int | None, chance: Chance) -> Deal:
    """The other player starts. Two phones that each ask for a rematch deal the same one."""
    players, agreed = deal.players[::-1], _seed(Chance("rematch", deal.seed))
    card = shelf.card(agreed)
    if seat is None or (card and card.is_over):
        return new_deal(shelf, players, chance)
    return match_deal(agreed, players)


def _seed(chance: Chance) -> str:
    return f"{int(chance.fraction() * 16**8):08x}"
