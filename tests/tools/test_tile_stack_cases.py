import json
from pathlib import Path

import pytest

from tools.cases.tile_stack import check

FILE = json.loads((Path(__file__).parents[1] / "cases/tile-stack.json").read_text())
ROW_OF_THREE = FILE["cases"][0]


@pytest.mark.parametrize("case", FILE["cases"], ids=lambda case: case["name"])
def test_worked_example(case):
    assert check(FILE, case) is None


@pytest.mark.parametrize(
    ("expect", "mismatch"),
    [
        ({"scores": [0, 0, 0]}, "scores is [150, 0, 0], not [0, 0, 0]"),
        ({"board": {"a1": "G"}}, "board is {}, not {'a1': 'G'}"),
        ({"over": True, "next": 2}, "over is False, not True; next is 1, not 2"),
        ({"won": False}, "won is None, not False"),
        ({"illegal": True}, "the last move was allowed, but is illegal"),
    ],
)
def test_a_mismatch_is_named(expect, mismatch):
    assert check(FILE, {**ROW_OF_THREE, "expect": expect}) == mismatch


@pytest.mark.parametrize(
    "move",
    [
        {"take": "P"},
        {"take": "G", "lock": True},
        {"take": "G", "place": "G", "slots": ["f6"]},
        {"take": "G", "place": "G", "slots": ["c1"], "elevate": "c2"},
    ],
)
def test_only_the_last_move_may_be_the_illegal_one(move):
    case = {**ROW_OF_THREE, "expect": {"illegal": True}}
    assert check(FILE, {**case, "moves": [move]}) is None
    assert "move 1 was refused" in check(FILE, {**case, "moves": [move, move]})
