import json
from dataclasses import replace

import pytest

from engine.records import Record, replay
from engine.slices import finish
from engine.tile_stack.board import LAYOUTS, parse_board
from engine.tile_stack.cards.card import TIERS
from engine.tile_stack.cards.deck import CARDS
from engine.tile_stack.rules import RULES
from engine.tile_stack.shapes import sites
from tools.tile_stack.blueprints import fits_every_board
from tools.tile_stack.buildings import turns_for
from tools.tile_stack.grade import SIDES, deal_card, is_graded, starter_deck, win_rate
from tools.tile_stack.make_deck import PROOFS, make_coop

PROOF = json.loads(PROOFS.read_text())
each_card = pytest.mark.parametrize("card", CARDS, ids=lambda card: card.name)


def proved(card, side, team=1):
    record = Record(deal_card(card, side, team), tuple(PROOF[str(card.id)][side].split()))
    return finish(replay(RULES, record))[-1]


def test_forty_cards_in_four_tiers_and_no_two_alike():
    assert [(card.id, card.tier) for card in CARDS] == [(n + 1, n // 10 + 1) for n in range(40)]
    assert len({card.name for card in CARDS}) == len({card.monument for card in CARDS}) == 40
    assert len({sites(card.shape, LAYOUTS["standard"]) for card in CARDS}) == 40
    assert all(fits_every_board(card.shape, card.tier) for card in CARDS)


@each_card
def test_the_solo_proof_wins(card):
    assert proved(card, "solo").outcome.won


@each_card
def test_the_coop_proof_wins_for_any_team(card):
    assert card.turns == turns_for(parse_board(card.monument), card.tier)
    assert not {"=", "!", "<"} & set(PROOF[str(card.id)]["coop"])
    assert all(proved(card, "coop", team).outcome.won for team in (2, 3, 4))


@pytest.mark.parametrize("side", SIDES)
def test_the_first_tier_is_much_easier_than_the_last(side):
    first, last = (
        sum(win_rate(card, side, [0]) for card in CARDS if card.tier == tier) for tier in TIERS[::3]
    )
    assert first >= 8 and last <= 5


@pytest.mark.parametrize(
    ("rates", "verdict"),
    [
        ((0.9, 0.7, 0.4, 0.1), True),
        ((0.8, 0.7, 0.4, 0.1), False),
        ((0.9, 0.4, 0.4, 0.1), False),
        ((0.9, 0.7, 0.5, 0.4), False),
        ((0.9, 0.7, 0.4, 0.0), False),
    ],
)
def test_what_counts_as_graded(rates, verdict):
    assert is_graded(rates) == verdict


def test_the_generator_still_makes_the_first_monument():
    starter = starter_deck()[0]
    solo = {"shape": starter.shape, "setup": starter.setup, "solo_bag": starter.solo_bag}
    assert make_coop(starter) == (replace(CARDS[0], **solo), PROOF["1"]["coop"])
