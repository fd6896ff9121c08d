"""What the player whose turn it is can know. The bag's order and the other rack are not in it."""

from dataclasses import dataclass

from engine.stacked.board import EMPTY, Board
from engine.stacked.game import DUEL_MOVES, Game
from engine.stacked.rules import allows_swap
from engine.stacked.tiles import ALL_TILES, as_held, without


@dataclass(frozen=True)
class View:
    """`unseen` is every tile that is neither on the board nor in the rack. Both are sorted.

    `moves_left` counts this move in a Duel, and is None in a match. `idle_turns` is how many turns
    have gone by since a tile was last played.
    """

    board: Board
    rack: str
    unseen: str
    in_bag: int
    may_swap: bool
    scores: tuple[int, ...]
    seat: int
    moves_left: int | None
    idle_turns: int


def view_of(game: Game) -> View:
    board, turns = game.board, game.turns
    played = "".join(board.rows).replace(EMPTY, "") + "".join(tile for _, _, tile in board.buried)
    unseen = without(ALL_TILES, map(as_held, played + game.rack)) or ""
    return View(
        board=board,
        rack="".join(sorted(game.rack)),
        unseen=unseen,
        in_bag=len(unseen) if game.is_duel else len(game.bag),
        may_swap=allows_swap(game),
        scores=game.scores,
        seat=game.seat,
        moves_left=DUEL_MOVES - len(turns) if game.is_duel else None,
        idle_turns=next((n for n, turn in enumerate(reversed(turns)) if turn.score), len(turns)),
    )
