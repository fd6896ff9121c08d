from datetime import date

import pytest

from engine.errors import MalformedError, NewerVersionError
from engine.records import Refusal
from engine.tile_stack.board import parse_board, write_board
from engine.tile_stack.cascade.puzzle import Puzzle
from engine.tile_stack.cascade.rules import CASCADE_RULES, Cascade, CascadeDeal
from engine.tile_stack.moves import Place

PUZZLE = Puzzle(parse_board("a1:BGBG a3:R b3:R c3:RGG e1:BB e5:GRB"), "BGR", 700, 400, ())


def after(moves):
    game = Cascade(date(2027, 1, 4), PUZZLE)
    for text in moves.split():
        game = CASCADE_RULES.apply(game, CASCADE_RULES.parse_move(text))
    return game


def test_the_score_is_the_sum_of_three_turns():
    game = after("Rd5^ Gc3 Be1")
    assert [[wave.points for wave in turn.waves] for turn in game.turns] == [[], [200, 300], [200]]
    assert (game.score, game.hand, game.has_token, game.is_over) == (700, "", False, True)
    assert write_board(game.board) == "a1:BGBG d5:_R e5:GRB"


@pytest.mark.parametrize(
    ("moves", "reason"),
    [
        ("Pb2", "not_in_hand"),
        ("Bb2 Bb2", "not_in_hand"),
        ("Ba1", "stack_full"),
        ("Be5^", "too_high_to_elevate"),
        ("Bb2^ Gb4^", "no_tokens"),
        ("Bb2!", "no_tokens"),
        ("Bb2c2", "line_play_off"),
        ("Bb2 Gb2 Rb2 Rb2", "game_over"),
    ],
)
def test_what_is_refused(moves, reason):
    assert after(moves) == Refusal(reason)


@pytest.mark.parametrize(
    "place", [Place("", (6,)), Place("B", ()), Place("B", (-1,)), Place("B", (6,), 7)]
)
def test_a_placement_that_makes_no_sense_is_refused(place):
    assert isinstance(CASCADE_RULES.apply(after(""), place), Refusal)


@pytest.mark.parametrize("text", ["+B", "=", "<", "~", "Bf1", ""])
def test_there_is_no_move_but_a_placement(text):
    with pytest.raises(MalformedError):
        CASCADE_RULES.parse_move(text)


def test_stars():
    assert [PUZZLE.stars(score) for score in (0, 150, 400, 450, 650, 700)] == [0, 1, 1, 2, 2, 3]


@pytest.mark.parametrize(
    ("deal", "error"),
    [
        (CascadeDeal("2027-02-30"), MalformedError),
        (CascadeDeal("20270104"), MalformedError),
        (CascadeDeal("2027-01-04", rules=0), MalformedError),
        (CascadeDeal("2027-01-04", rules=2), NewerVersionError),
    ],
)
def test_an_impossible_deal_is_refused(deal, error):
    with pytest.raises(error):
        CASCADE_RULES.start(deal)
