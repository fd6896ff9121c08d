from dataclasses import replace
from itertools import combinations, product
from typing import get_args

import pytest

from engine.errors import MalformedError
from engine.records import Refusal, replay
from engine.slices import finish
from engine.tile_stack.board import MOTIFS, RUNS, SLOT_NAMES, SLOTS, write_board
from engine.tile_stack.game import Blueprint, Options, Outcome
from engine.tile_stack.legality import Reason, legal_moves, refusal
from engine.tile_stack.moves import Place, Store, parse_move, write_move
from engine.tile_stack.resolution import Line, Purge
from engine.tile_stack.rules import RULES
from tests.engine.tile_stack.tables import after, played, table

LINE_PLAY = Options(line_play=True)


def full_but(**stacks):
    """A board at the limit with no match on it, apart from these stacks."""
    tops = {name: MOTIFS[(slot % 5 + slot // 5 * 2) % 5] for slot, name in enumerate(SLOT_NAMES)}
    board = {name: f"BO_{top}" for name, top in tops.items()} | stacks
    return " ".join(f"{name}:{stack}" for name, stack in board.items() if stack)


REFUSALS = [
    ("game_over", table(bag="G"), "+G Ga1 +G"),
    ("already_drafted", table(), "+? +?"),
    ("bag_empty", table(bag="GBOR"), "+?"),
    ("not_in_carousel", table(), "+P"),
    ("draft_first", table(reserves=["G"]), "Ga1"),
    ("reserve_full", table(reserves=["GB"]), "+G ="),
    ("not_in_hand", table(), "+G Ba1"),
    ("not_in_hand", table("a1:G", options=LINE_PLAY), "+G Gb1c1"),
    ("slot_blocked", table(variant="tower"), "+G Gb1"),
    ("slot_blocked", table(variant="apprentice"), "+G Ge1"),
    ("slot_locked", table(), "+G Ga1! +B Ba1"),
    ("stack_full", table("a1:BOBO"), "+G Ga1"),
    ("stack_full", table("a1:BOB", variant="apprentice"), "+G Ga1"),
    ("no_tokens", table(variant="apprentice"), "+G Ga1^"),
    ("one_token_only", table(), "+G Ga1^!"),
    ("too_high_to_elevate", table("a1:BOB"), "+G Ga1^"),
    ("too_high_to_lock", table("a1:BOB"), "+G Ga1!"),
    ("line_play_off", table("a1:G", reserves=["G"]), "+G Gb1c1"),
    ("lock_in_line_play", table("a1:G", reserves=["G"], options=LINE_PLAY), "+G Gb1c1!"),
    ("not_a_line", table(reserves=["G"], options=LINE_PLAY), "+G Gb1c1"),
    ("not_a_line", table("a1:G b1:G", reserves=["G"], options=LINE_PLAY), "+G Gc1e5"),
    ("not_a_line", table("a1:BG b1:BG", reserves=["G"], options=LINE_PLAY), "+G Gc1c1"),
    ("not_a_line", table("a1:G", reserves=["G"], locks={1: "a1"}, options=LINE_PLAY), "+G Gb1c1"),
    ("no_clock", table(), "~"),
    ("no_recall", table(), "+G Ga1 <"),
    ("no_recall", table(mode="solo", seats=1), "+G <"),
    ("no_recall", table(mode="solo", seats=1), "+G Ga1 < +B Ba1 <"),
]
UNWRITABLE = [("no_slot", Place("G", ())), ("nothing_to_elevate", Place("G", (0,), elevate=1))]


@pytest.mark.parametrize(("reason", "game", "moves"), REFUSALS)
def test_a_refusal_names_its_reason(reason, game, moves):
    assert after(game, moves) == Refusal(reason)


def test_every_reason_is_given_for_something():
    for reason, move in UNWRITABLE:
        assert RULES.apply(after(table(), "+G"), move) == Refusal(reason)
    assert {row[0] for row in REFUSALS + UNWRITABLE} == set(get_args(Reason))


@pytest.mark.parametrize("number", range(1, 13))
def test_legal_moves_are_exactly_those_not_refused(number):
    slot_sets = {(s,) for s in SLOTS} | {
        c for r in RUNS for n in (2, 3) for c in combinations(r, n)
    }
    for game in finish(replay(RULES, played(number)[0]))[1::30]:
        if game.drafted:
            game = replace(game, options=LINE_PLAY, drafted=game.hand[0])
            places = (
                Place(motif, slots, elevate, lock)
                for motif, slots, lock in product(set(game.hand), slot_sets, (False, True))
                for elevate in (None, *slots)
            )
            allowed = {move for move in (Store(), *places) if not refusal(game, move)}
            assert sorted(map(write_move, legal_moves(game))) == sorted(map(write_move, allowed))
            assert all(parse_move(write_move(move)) == move for move in allowed)


@pytest.mark.parametrize("text", ["", "G", "+", "+X", "ga1", "Gf1", "Ga1^b1^", "Ga1b1c1d1", "=\n"])
def test_text_that_is_no_move(text):
    with pytest.raises(MalformedError):
        parse_move(text)


def test_a_turn_reports_each_wave_and_the_blueprint():
    game = after(table("a3:R b3:R c3:RGG e1:BO", ladders=(("2", "3"), ())), "+G Gc3")
    turn = game.turns[-1]
    assert write_board(turn.placed) == "e1:BO a3:R b3:R c3:RGGG"
    assert [
        (w.purges, w.lines, w.multiplier, w.points, write_board(w.board)) for w in turn.waves
    ] == [
        ((Purge(12, "G", 3),), (), 1, 200, "e1:BO a3:R b3:R c3:R"),
        ((), (Line((10, 11, 12), "R", 1),), 2, 300, "e1:BO"),
    ]
    assert (turn.blueprint, turn.points, turn.refill) == (Blueprint("2", (4,)), 800, "P")
    assert (game.carousel, game.players[0].chain, game.blueprint(0)) == ("BORP", 2, "3")


def test_the_next_blueprint_waits_for_the_next_turn():
    game = table("a1:B", ladders=(("1", "1"), ()))
    assert after(game, "+G =").scores == (300, 0)
    assert after(game, "+G = +B = +O =").scores == (600, 0)


def test_a_blind_draw_leaves_the_carousel_alone():
    game = after(table(), "+? Pa1")
    assert (game.carousel, game.bag[0], game.turns[0].refill) == ("GBOR", "B", "")


def test_a_lock_lasts_a_round_and_leads_to_a_master_purge():
    game = after(table("c3:GG", reserves=["G"]), "+G Gc3! +B Ba1")
    assert (game.locked, game.turns[-1].lifted, game.board[12]) == ((), (12,), "GGG")
    game = after(game, "+O Gc3")
    assert (game.scores, game.seat, game.turns[-1].bonus) == ((500, 0), 0, True)
    assert (game.player.tokens, game.player.masters, game.player.reserve) == (4, 1, "O")


def test_seats_with_no_open_slot_are_skipped():
    game = after(table(full_but(c3=""), seats=3), "+G Gc3!")
    assert (game.seat, game.turns[-1].skipped, game.turns[-1].lifted) == (0, (1, 2), (12,))


def test_a_full_board_ends_the_game():
    assert after(table(full_but(c3="BO")), "+G Gc3^").outcome.reason == "board_full"
    assert table(full_but()).is_over


@pytest.mark.parametrize(
    ("first", "second", "winners", "decided_by"),
    [
        ({"score": 150}, {"chain": 4}, (0,), "score"),
        ({"masters": 3}, {"chain": 1}, (1,), "chain"),
        ({"masters": 1, "reserve": "BB"}, {}, (0,), "masters"),
        ({"reserve": "B"}, {}, (1,), "reserve"),
        ({}, {}, (0, 1), "shared"),
    ],
)
def test_tie_breaks(first, second, winners, decided_by):
    game = table(bag="G")
    players = (replace(game.player, **first), replace(game.player, **second))
    outcome = after(replace(game, players=players), "+G Ga1").outcome
    assert outcome == Outcome("out_of_tiles", winners, decided_by)


@pytest.mark.parametrize(
    ("bag", "moves", "placed"),
    [("GBORP", "~", "P"), ("GBOR", "~", "G"), ("GBORP", "+O ~", "O"), ("GBORPB", "+? ~", "P")],
)
def test_a_timeout_places_the_drafted_tile_on_the_lowest_open_slot(bag, moves, placed):
    game = after(table("a1:B b1:O", bag, reserves=["R"], variant="blitz"), moves)
    assert (game.board[2], game.players[0].reserve, game.turns[0].timed_out) == (placed, "R", True)


@pytest.mark.parametrize("undone", ["+O Oc3^", "+? Oc3!", "+O =", "+? Oe5 +?", "+R Rb2"])
@pytest.mark.parametrize(
    "deal", [{"mode": "solo"}, {"mode": "coop", "monument": "e1:G", "turns": 9}]
)
def test_recall_restores_the_start_of_the_last_turn(undone, deal):
    start = after(table("b2:RR", **deal), "+G Ga1! +B Bd4")
    game = after(start, f"{undone} <")
    assert game.recalled == after(start, undone).turns[-1]
    assert replace(game, recalled=None) == replace(start, can_recall=False, previous=None)


def test_a_solo_stack_counts_once_and_other_slots_never():
    game = after(table("a1:G b1:G", "G" * 9, mode="solo", seats=1), "+G Gc1")
    assert game.turns[-1].cleared == (0, 1)
    game = after(game, "+G Ga1 +G Gb1 +G Gc1")
    assert (game.turns[-1].cleared, game.cleared, game.scores) == ((), {0, 1}, (300,))


@pytest.mark.parametrize(("stacks", "won"), [(14, False), (15, True)])
def test_solo_is_won_with_fifteen_stacks(stacks, won):
    setup = " ".join(f"{name}:GGG" for name in SLOT_NAMES[:stacks])
    game = after(table(setup, "BO", mode="solo", seats=1), "+B =")
    assert not game.is_over
    assert after(game, "+O =").outcome.won == won


@pytest.mark.parametrize(
    ("moves", "outcome"),
    [
        ("+G Ga1^", Outcome("monument_built", (0, 1))),
        ("+B Ba1 +G Ga1", Outcome("monument_built", (0, 1))),
        ("+G Ga1 +B =", Outcome("out_of_turns", ())),
        ("+G Ga1", None),
    ],
)
def test_coop_endings(moves, outcome):
    assert after(table(mode="coop", monument="a1:*G", turns=2), moves).outcome == outcome


def test_coop_shares_tokens_ignores_points_and_refunds_a_master_purge():
    game = table("c3:GGG", mode="coop", monument="a1:P", turns=5)
    assert after(game, "+G Gc3").turns_left == 5
    game = after(game, "+G Ge5^")
    assert (game.turns_left, game.scores, [p.tokens for p in game.players]) == (4, (0, 0), [4, 4])
