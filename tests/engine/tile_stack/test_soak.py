from dataclasses import replace

import pytest

from engine.tile_stack.board import parse_board
from tests.engine.tile_stack.tables import table
from tools.tile_stack.soak import KINDS, any_deal, check_board, check_tiles, play_checked


@pytest.mark.parametrize("kind", KINDS)
def test_bots_keep_the_invariants(kind):
    for number in range(KINDS.index(kind), 120, len(KINDS)):
        game = play_checked(any_deal(number))
        assert game.is_over and kind in (game.mode, game.variant)


@pytest.mark.parametrize("board", ["a1:G b2:G c3:G", "a1:BGGG", "a1:G_"])
def test_the_invariants_notice_a_broken_board(board):
    broken = replace(table(), board=parse_board(board))
    for check in (check_board, check_tiles):
        with pytest.raises(AssertionError):
            check(broken)
