import pytest

from engine.tile_stack.moves import BLIND, Draft, Store, parse_move
from engine.tile_stack.rules import RULES
from ui.tile_stack.model.hand import Hand
from ui.tile_stack.model.lessons import LESSONS

SCORES = {
    "line": (300,),
    "purge": (200,),
    "elevate": (150,),
    "lock": (500, 0),
    "cascade": (900,),
    "deny": (0, 200),
    "blueprint": (600,),
    "line-play": (150,),
}


def follow_the_pointer(step, hand):
    for _ in range(8):
        _, well, slot, control = step.pointer(hand)
        if control in ("place", "store"):
            return hand.moves(hand.action if control == "place" else Store())
        if control:
            hand = hand.toggle_line() if control == "line" else hand.spend(control)
        elif slot in hand.slots:
            hand = hand.take_back(slot)
        else:
            hand = hand.lay(slot) if well is None else hand.choose(well)
    raise AssertionError("The pointer goes round in circles.")


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.name)
@pytest.mark.parametrize("has_strayed", [False, True])
def test_following_the_pointer_plays_the_lesson(lesson, has_strayed):
    game = lesson.start()
    for step in lesson.steps:
        hand = Hand.of(game)
        if has_strayed:
            stray = next(well for well, tile in enumerate(hand.tiles) if tile != step.motif)
            hand = hand.choose(stray).lay(24).spend("lock")
            assert not step.accepts(hand.moves(hand.action))
        moves = follow_the_pointer(step, hand)
        assert step.accepts(moves)
        assert not step.accepts([Draft(BLIND)])
        for move in (*moves, *map(parse_move, step.reply.split())):
            game = RULES.apply(game, move)
    assert game.scores == SCORES[lesson.name]


def test_the_denied_tile_was_the_only_one_on_offer():
    game = next(lesson for lesson in LESSONS if lesson.name == "deny").start()
    assert "G" not in RULES.apply(RULES.apply(game, Draft("G")), Store()).carousel
