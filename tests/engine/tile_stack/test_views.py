from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.chance import Chance
from engine.records import Refusal
from engine.tile_stack.board import MOTIFS, SLOTS, SUPPORT, write_board
from engine.tile_stack.game import Options
from engine.tile_stack.legality import legal_moves
from engine.tile_stack.moves import Place, parse_move
from engine.tile_stack.preview import preview
from engine.tile_stack.resolution import resolve
from engine.tile_stack.rules import RULES
from engine.tile_stack.view import shown, view_of
from tests.engine.tile_stack.tables import after, table

LADDERS = (("22", "33"), ("121", "44"))
seeds = st.integers(0, 10**6)
quickly = settings(max_examples=40, deadline=None, derandomize=True)


def crowded(seed, open_table=False):
    """A settled board of few motifs, so that much is about to clear, with a tile drafted."""
    chance = Chance(seed)
    heights = [chance.below(5) for _ in SLOTS]
    board = ["".join(chance.pick("GGBO_") for _ in range(n)).rstrip(SUPPORT) for n in heights]
    board[12] = "GG" + chance.pick("GB")
    waves = resolve(board, (12,))
    game = table(
        write_board(waves[-1].board if waves else board),
        reserves=["GB"],
        locks={chance.below(2): "c3"},
        ladders=LADDERS,
        options=Options(line_play=True, open_table=open_table),
    )
    return after(game, "+G")


def with_other_secrets(game, seed):
    chance = Chance("secrets", seed)
    board = tuple(
        "".join(item if item == SUPPORT else chance.pick(MOTIFS) for item in stack[:-1])
        + stack[-1:]
        for stack in game.board
    )
    deal = replace(game.deal, seed="ffffffff", ladders=(("22", "11"), ("4", "1")))
    bag = "".join(chance.pick(MOTIFS) for _ in game.bag)
    return replace(game, board=board, setup=board, bag=bag, deal=deal)


@quickly
@given(seeds)
def test_games_that_differ_only_in_secrets_look_and_preview_alike(seed):
    game = crowded(seed)
    other = with_other_secrets(game, seed)
    assert other.board != game.board
    ours, theirs = view_of(game), view_of(other)
    assert ours == theirs
    for action in legal_moves(game)[::5]:
        assert preview(ours, action) == preview(theirs, action)


@quickly
@given(seeds, st.booleans())
def test_a_preview_is_what_happens_unless_it_warns_of_buried_tiles(seed, open_table):
    game = crowded(seed, open_table)
    view = view_of(game)
    for action in legal_moves(game):
        seen, turn = preview(view, action), RULES.apply(game, action).turns[-1]
        assert not (open_table and seen.could_clear_more)
        if not seen.could_clear_more:
            assert (seen.points, seen.blueprint) == (turn.points, turn.blueprint)
            waves = [[(wave.purges, wave.lines) for wave in each.waves] for each in (seen, turn)]
            assert waves[0] == waves[1]


@pytest.mark.parametrize(
    ("setup", "action", "points", "warns"),
    [
        ("a1:G b1:G", "Gc1", 150, False),
        ("a1:GG", "Ga1", 0, True),
        ("a1:BG", "Ga1", 0, True),
        ("a1:BG", "Ga1!", 0, False),
        ("a1:_G", "Ga1", 0, False),
        ("a1:GB", "Ga1", 0, False),
        ("a1:G", "Ga1", 0, False),
        ("a1:BOB", "Ge5", 0, False),
        ("a1:RG b1:BG c1:O", "Gc1", 150, True),
        ("a1:RG b1:BG", "Gc1^", 150, False),
    ],
)
def test_it_warns_only_where_buried_tiles_could_matter(setup, action, points, warns):
    seen = preview(view_of(after(table(setup), "+G")), parse_move(action))
    assert (seen.points, seen.could_clear_more) == (points, warns)


def test_an_illegal_action_previews_as_its_refusal():
    assert preview(view_of(table()), Place("G", (0,))) == Refusal("draft_first")


def test_a_blind_tile_and_a_blueprint_are_secret_from_other_seats():
    game = after(table(ladders=LADDERS), "+?")
    ours, theirs = view_of(game), view_of(game, 1, remember=True)
    assert (ours.drafted, ours.blueprints) == ("P", ("22", "?"))
    assert (theirs.drafted, theirs.blueprints) == ("?", ("?", "121"))
    assert theirs.unseen == view_of(table(), 1, remember=True).unseen


def test_open_table_shows_buried_tiles_and_blueprints():
    game = table("a1:BO", ladders=LADDERS, options=Options(open_table=True))
    assert (view_of(game).board[0], view_of(game).blueprints) == ("BO", ("22", "121"))
    assert shown(game, game.board) == game.board != shown(table(), game.board)


def test_solo_has_its_diagram_but_previews_without_it():
    game = table("a1:GG", mode="solo", seats=1)
    view = view_of(game)
    assert (view.setup[0], view.board[0], view_of(game, remember=True).board[0]) == (
        "GG",
        "?G",
        "GG",
    )


def test_memory_holds_only_what_was_once_on_top():
    game = after(table("a1:BOG b1:PRG c1:OB e5:RP"), "+G Gc1 +B Ba1 +O Oe5")
    assert write_board(view_of(game, remember=True).board) == "a1:?OB b1:?R c1:?B e5:?PO"
