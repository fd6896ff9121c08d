"""The saves, links and moves that the benchmark uses, printed as JSON.

An older release cannot read today's formats. So `builds.py` runs this file once on each build's
own code, and it imports only what both builds have.
"""

import json
import sys
from datetime import date
from typing import Any

from engine.records import Record
from engine.slices import finish
from engine.stacked.board import FULL_SIZE
from engine.stacked.deals import match_deal
from engine.stacked.game import RECORD_FORMAT, Player
from engine.stacked.payloads import write_match
from engine.stacked.rules import StackedRules
from engine.stacked.tiles import BLANK
from engine.tile_stack import game as tile_stack
from engine.tile_stack.deals import deal_match
from engine.tile_stack.rivals.choice import choose_move
from engine.tile_stack.rules import RULES
from engine.tile_stack.view import view_of
from tools.bench.top_plays import top_plays
from tools.bench.veteran import history, play_out, table_code
from tools.words import load

DAYS = 3653
MATCHES = 3
TILE_STACK_TURNS = 7


def games(_: date) -> dict[str, Any]:
    return {"crowded_match": _crowded_match(), "tile_stack": _end_of_tile_stack()}


def ten_years(today: date) -> dict[str, Any]:
    """A veteran's storage, with links that are new to it: groups' results, and whole matches."""
    words, players = load(), (Player("Amara"), Player("Bo"))
    deals = (match_deal(f"f{number:07x}", players) for number in range(MATCHES))
    return {
        "storage": history(words, today, DAYS),
        "group_link": table_code(words, today),
        "matches": [write_match(play_out(words, deal, rank=5)[0]) for deal in deals],
    }


def _crowded_match() -> dict[str, Any]:
    """The last turn of a game against the computer on which the player holds seven letters."""
    rules = StackedRules(load())
    record = Record(match_deal("00000001", (Player("Ann"), Player("Keen", 3))))
    positions = []
    for game, play in top_plays(record.deal):
        if not game.bag:
            break
        if game.seat == 0 and BLANK not in game.rack:
            positions.append((Record(rules.deal_of(game), record.moves), game, play))
        record = record.then(rules.write_move(play))
    record, game, play = positions[-1]
    assert game.board.size == FULL_SIZE
    return {"seed": record.deal.seed, "record": RECORD_FORMAT.write(record), "play": play}


def _end_of_tile_stack() -> dict[str, Any]:
    """A match of two people on one phone, and the moves that remain."""
    deal = deal_match("0000be7c", (tile_stack.Seat("Ann"), tile_stack.Seat("Bo")))
    game, moves = RULES.start(deal), []
    while not game.is_over:
        move = finish(choose_move(view_of(game), 1))
        after = RULES.apply(game, move)
        assert isinstance(after, tile_stack.Game)
        game = after
        moves.append(RULES.write_move(move))
    played = len(moves) - 2 * TILE_STACK_TURNS
    record = tile_stack.RECORD_FORMAT.write(Record(deal, tuple(moves[:played])))
    return {"seed": deal.seed, "record": record, "moves": moves[played:]}


if __name__ == "__main__":
    fixture = {"games": games, "ten_years": ten_years}[sys.argv[1]]
    json.dump(fixture(date.fromisoformat(sys.argv[2])), sys.stdout)
