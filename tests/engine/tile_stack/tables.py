"""Positions to order, and moves in the record's notation."""

from engine.records import Refusal
from engine.tile_stack.board import parse_slot
from engine.tile_stack.game import Deal, Seat
from engine.tile_stack.rules import RULES, lay_out
from tools.tile_stack.bots import play
from tools.tile_stack.soak import any_deal, bots_for


def table(setup="", bag="GBOR" + "PBOGR" * 4, seats=2, reserves=(), locks=None, **deal):
    deal = {"mode": "match", **deal}
    slots = {seat: parse_slot(name) for seat, name in (locks or {}).items()}
    return lay_out(
        Deal("00000000", seats=(Seat(""),) * seats, bag=bag, setup=setup, **deal), reserves, slots
    )


def after(game, moves):
    """The game after these moves, or the refusal of the last."""
    for text in moves.split():
        assert not isinstance(game, Refusal), game
        game = RULES.apply(game, RULES.parse_move(text))
    return game


def played(number):
    """The record and end of one of the soak's games."""
    deal = any_deal(number)
    return play(deal, bots_for(deal))
