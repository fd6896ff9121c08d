"""Tries at one date's puzzle. Its tiles are B, B and P."""

from datetime import date

from engine.records import Record, replay
from engine.slices import finish
from engine.tile_stack.cascade.rules import CASCADE_RULES, CascadeDeal

DAY = date(2027, 3, 1)
NOTHING, GREEDY, GOOD, BEST = "Ba1 Be5 Pa5", "Bc3 Bc4 Pc3", "Pb5 Bc4 Ba1", "Pb5 Bc3 Bc4"


def tried(moves):
    return finish(replay(CASCADE_RULES, Record(CascadeDeal(str(DAY)), tuple(moves.split()))))[-1]
