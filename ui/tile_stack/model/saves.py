"""What Tile Stack keeps: its games on a shelf, and the turn being worked out beside them."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from engine.records import Refusal
from engine.saves import Format
from engine.tile_stack.game import RECORD_FORMAT, Deal, Game, Mode
from engine.tile_stack.moves import Move
from engine.tile_stack.rules import RULES
from engine.tile_stack.view import shown
from ui.app.ports import Clock
from ui.app.shelf import GameKind, Shelf
from ui.app.store import Store
from ui.tile_stack.model import blitz
from ui.tile_stack.model.hand import Hand, Token
from ui.tile_stack.model.phrases import game_name, standing

GAME_PREFIX = "tiles:"
PLACES = 20
HAND_KEY = "draft:tiles"


@dataclass(frozen=True)
class Summary:
    """`board` is the stacks as they may be shown, joined by spaces."""

    mode: Mode
    card: int
    name: str
    standing: str
    board: str

    @classmethod
    def of(cls, game: Game) -> "Summary":
        board = " ".join(shown(game, game.board))
        turn = "" if game.is_over else f"Turn {len(game.turns) + 1} · "
        return cls(game.mode, game.deal.card, game_name(game.deal), turn + standing(game), board)


GameShelf = Shelf[Deal, Game, Move, Summary]


def game_shelf(store: Store, clock: Clock) -> GameShelf:
    kind = GameKind(
        prefix=GAME_PREFIX,
        places=PLACES,
        form=RECORD_FORMAT,
        rules=RULES,
        identify=lambda deal: deal.seed,
        is_over=lambda game: game.is_over,
        summarise=Summary.of,
        summary_form=Format(Summary),
    )
    return Shelf(store, clock, kind)


def remove_game(store: Store, shelf: GameShelf, seed: str) -> None:
    shelf.remove(seed)
    store.write_quietly(blitz.PREFIX + seed, None)


def unfinished(shelf: GameShelf) -> dict[str, Summary]:
    """Games in progress by seed, the latest played first."""
    listing = shelf.listing()
    cards = {seed: card for seed in listing.playing + listing.waiting if (card := shelf.card(seed))}
    seeds = sorted(cards, key=lambda seed: (-cards[seed].touched, -cards[seed].order))
    return {seed: summary for seed in seeds if (summary := shelf.summary(seed))}


@dataclass(frozen=True)
class _KeptHand:
    """`moves` is the length of the record that it belongs to."""

    seed: str
    moves: int
    pick: int | None
    chosen: int | None
    slots: tuple[int, ...]
    token: Token | None
    is_line: bool


_HAND_FORMAT = Format(_KeptHand)


def keep_hand(store: Store, hand: Hand, moves: int) -> None:
    seed = hand.game.deal.seed
    kept = _KeptHand(seed, moves, hand.pick, hand.chosen, hand.slots, hand.token, hand.is_line)
    store.write_quietly(HAND_KEY, _HAND_FORMAT.write(kept))


def kept_hand(store: Store, game: Game, moves: int) -> Hand:
    """The hand as it was left. It is made again step by step, so nothing illegal comes back."""
    hand, kept = Hand.of(game), store.read(HAND_KEY, _HAND_FORMAT)
    if not kept or (kept.seed, kept.moves) != (game.deal.seed, moves):
        return hand
    wells = (well for well in (kept.pick, kept.chosen) if well is not None)
    steps: list[Callable[[Hand], Hand | Refusal]] = [partial(Hand.choose, well=w) for w in wells]
    if kept.is_line:
        steps.append(Hand.toggle_line)
    elif kept.token:
        steps.append(partial(Hand.spend, token=kept.token))
    steps += (partial(Hand.lay, slot=slot) for slot in kept.slots)
    for step in steps:
        after = step(hand)
        hand = hand if isinstance(after, Refusal) else after
    return hand
