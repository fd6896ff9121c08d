"""The way in to the computer players."""

from engine.chance import Chance
from engine.slices import Sliced
from engine.tile_stack.game import Game
from engine.tile_stack.legality import legal_moves
from engine.tile_stack.moves import Move, Place, Store
from engine.tile_stack.preview import Preview, preview
from engine.tile_stack.view import View, view_of


def computer_move(game: Game) -> Sliced[Move]:
    """The next draft or action of the computer whose turn it is."""
    level = game.deal.seats[game.seat].level
    return choose_move(view_of(game, remember=level > 1), level)


def choose_move(view: View, level: int, seed: int = 0) -> Sliced[Move]:
    """A draft or an action for the seat to move. Equal arguments give the same move."""
    chance = Chance(seed, level, *view.board, view.carousel, view.hand, view.bag_size)
    moves = chance.shuffled(legal_moves(view))
    worth = {}
    for done, move in enumerate(moves, 1):
        seen = preview(view, move) if isinstance(move, Place | Store) else None
        worth[move] = seen.points if isinstance(seen, Preview) else 0
        yield done / len(moves)
    return max(moves, key=worth.__getitem__)
