"""Duels to start a browser test from."""

from datetime import date
from functools import cache

from engine.records import replay
from engine.slices import finish
from engine.stacked.deals import daily_deal, trial_deal
from engine.stacked.game import RECORD_FORMAT
from engine.stacked.rules import StackedRules
from tests.phones import played
from tools.words import load

TODAY = date(2027, 3, 1)
WORDS = load()
RULES = StackedRules(WORDS)


def record(deal, moves=3, rank=0):
    """Always the everyday play of that rank."""
    return played(WORDS, deal, moves, rank)


def games(deal, rank=0):
    """The game at its start and after each move."""
    return finish(replay(RULES, record(deal, rank=rank)))


def daily(day=TODAY):
    return daily_deal(day, WORDS)


def plays(deal):
    return [turn.move for turn in games(deal)[-1].turns]


def saved(deal, moves=3, rank=0):
    key = f"{'duel' if deal.kind == 'daily' else 'test'}:{deal.seed}"
    return {key: RECORD_FORMAT.write(record(deal, moves, rank))}


@cache
def deal_with_a_blank():
    deals = (trial_deal(f"{number:08x}", WORDS) for number in range(1000))
    return next(deal for deal in deals if deal.bag[:7].count("?") == 1)


def storage(page):
    return page.evaluate("({...localStorage})")


def stored_moves(page, key):
    return page.evaluate(
        "key => JSON.parse(localStorage[`stacked:${key}`] ?? '{}').moves ?? []", key
    )
