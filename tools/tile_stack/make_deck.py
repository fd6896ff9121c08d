"""Makes the deck and its proofs: `python -m tools.tile_stack.make_deck`.

Each side of each card is redrawn until the goal-seeking player wins it as often as its tier asks.
"""

import json
from collections.abc import Iterator
from dataclasses import asdict, replace
from itertools import count
from pathlib import Path

from engine.chance import Chance
from engine.slices import finish
from engine.tile_stack import deck
from engine.tile_stack.board import MOTIFS, TRIOS, parse_board, write_board
from engine.tile_stack.cards import Card
from engine.tile_stack.game import ALL_TILES, Game
from engine.tile_stack.moves import Action, Move, Store
from engine.tile_stack.resolution import resolve
from engine.tile_stack.rivals.coop import CoopPlanner, Outlook
from engine.tile_stack.view import view_of
from tools.tile_stack.blueprints import even_shapes
from tools.tile_stack.bots import Bot, play
from tools.tile_stack.buildings import BUILDINGS, glaze, turns_for
from tools.tile_stack.grade import Side, attempt, deal_card, is_won, starter_deck

PROOFS = Path(__file__).with_name("proofs.json")

_SEEDS = range(100, 112)
_WINS = {1: (12, 12), 2: (8, 10), 3: (4, 6), 4: (1, 3)}
"""The fewest and most of those seeds on which a card of each tier is won."""
_MOST_TRIES = 300

_HEADER = '''"""The 40 cards. `python -m tools.tile_stack.make_deck` writes this file."""
# ruff: noqa: E501

from engine.tile_stack.cards import Card

'''


class _NoReserve(CoopPlanner):
    """A proof that stores nothing holds for a team of any size."""

    def assess(self, action: Action) -> tuple[float, Outlook]:
        worth, outlook = super().assess(action)
        return worth - 1000 * isinstance(action, Store), outlook


def make_solo(card: Card) -> tuple[Card, str]:
    """The starter scenario, with its bag shuffled and one stack changed for as long as need be."""
    chance = Chance("solo", card.id)
    for tries in range(_MOST_TRIES):
        error, wins = _trial(card, "solo")
        cascades = [proof for proof, game in wins if game.players[0].chain > 1]
        if not error and cascades:
            return card, cascades[0]
        bag = "".join(chance.shuffled(card.solo_bag))
        card = replace(card, solo_bag=bag)
        if error and tries:
            card = replace(card, setup=next(_restacked(card.setup, error, chance)))
        elif not error:
            card = replace(card, setup=next(_with_trap_door(card.setup, chance), card.setup))
    raise RuntimeError(f"No solo scenario was found for card {card.id}.")


def make_coop(card: Card) -> tuple[Card, str]:
    """The card's building, and a bag with more or fewer strays among the tiles that it needs."""
    name, palette, drawing = BUILDINGS[card.id - 1]
    monument = glaze(drawing, palette, card.tier)
    card = replace(
        card, name=name, monument=write_board(monument), turns=turns_for(monument, card.tier)
    )
    needed = [item for item in "".join(monument) if item in MOTIFS]
    spare = "".join(m * (ALL_TILES.count(m) - needed.count(m)) for m in MOTIFS)
    chance, strays = Chance("coop", card.id), 12
    for _ in range(_MOST_TRIES):
        rest = chance.shuffled(spare)
        bag = chance.shuffled(needed + rest[:strays]) + rest[strays:]
        card = replace(card, coop_bag="".join(bag))
        error, _ = _trial(card, "coop")
        for seed in () if error else _SEEDS:
            record, game = play(deal_card(card, "coop"), [_without_reserve(seed)] * 2)
            if is_won(game):
                return card, " ".join(record.moves)
        strays = max(0, strays + 2 * error)
    raise RuntimeError(f"No bag was found for card {card.id}.")


def _trial(card: Card, side: Side) -> tuple[int, list[tuple[str, Game]]]:
    """1 if the card is too easy, -1 if too hard and otherwise 0, with the games that were won."""
    fewest, most = _WINS[card.tier]
    wins = []
    for played, seed in enumerate(_SEEDS, 1):
        record, game = attempt(card, side, seed)
        if is_won(game):
            wins.append((" ".join(record.moves), game))
        # Most cards are far out, and the first few games show it.
        slack = 1.5 if played < len(_SEEDS) else 0
        if len(wins) > min(most, most * played / len(_SEEDS) + slack):
            return 1, wins
        losses, most_losses = played - len(wins), len(_SEEDS) - fewest
        if losses > min(most_losses, most_losses * played / len(_SEEDS) + slack):
            return -1, wins
    return 0, wins


def _restacked(setup: str, error: int, chance: Chance) -> Iterator[str]:
    """Set-ups with one tile more under a stack if this one is too easy, or else one fewer."""
    for _ in count():
        board = list(parse_board(setup))
        slot = chance.pick([slot for slot, stack in enumerate(board) if stack])
        board[slot] = chance.pick(MOTIFS) + board[slot] if error > 0 else board[slot][1:]
        if _is_fair(board) and board[slot]:
            yield write_board(board)


def _with_trap_door(setup: str, chance: Chance) -> Iterator[str]:
    """Set-ups in which clearing one stack's top uncovers a line with two single tiles."""
    for trio in chance.shuffled(TRIOS):
        board = list(parse_board(setup))
        low, middle, high = sorted(trio, key=lambda slot: len(board[slot]))
        if board[low] and len(board[high]) > 1:
            motif = board[low][-1]
            board[low] = board[middle] = motif
            board[high] = motif + board[high][-1] * 2
            if _is_fair(board):
                yield write_board(board)


def _is_fair(board: list[str]) -> bool:
    has_triple = any(motif * 3 in stack for stack in board for motif in MOTIFS)
    return max(map(len, board)) <= 4 and not has_triple and not resolve(board)


def _without_reserve(seed: int) -> Bot:
    def choose(game: Game) -> Move:
        return finish(_NoReserve(view_of(game, remember=True), seed).choose())

    return choose


def _source(card: Card) -> str:
    fields = (
        f"{name}={json.dumps(value, ensure_ascii=False)}," for name, value in asdict(card).items()
    )
    return "    Card(\n" + "".join(f"        {field}\n" for field in fields) + "    ),\n"


def main() -> None:
    starters, cards, proofs = starter_deck(), [], {}
    for starter, shape in zip(starters, even_shapes(starters), strict=True):
        card, solo = make_solo(replace(starter, shape=shape))
        card, coop = make_coop(card)
        cards.append(card)
        proofs[card.id] = {"solo": solo, "coop": coop}
        print(card.id, card.name, shape, flush=True)
    source = f"{_HEADER}CARDS = (\n{''.join(map(_source, cards))})\n"
    Path(deck.__file__).write_text(source, encoding="utf-8")
    PROOFS.write_text(json.dumps(proofs, indent=2) + "\n")


if __name__ == "__main__":
    main()
