"""The plays that the benchmark's player makes."""

from collections.abc import Iterator

from engine.slices import finish
from engine.stacked.board import Play
from engine.stacked.game import Deal, Game
from engine.stacked.rules import StackedRules
from engine.stacked.search.plays import best_play
from engine.stacked.tiles import BLANK
from tools.words import load


def top_plays(deal: Deal) -> Iterator[tuple[Game, Play]]:
    """Each position with its top everyday play. Blanks are kept, so no picker opens."""
    words = load(deal.language)
    rules = StackedRules(words)
    game = rules.start(deal)
    while not game.is_over:
        found = finish(best_play(game.board, game.rack.replace(BLANK, ""), words.everyday))
        assert found
        yield game, found.play
        after = rules.apply(game, found.play)
        assert isinstance(after, Game)
        game = after
