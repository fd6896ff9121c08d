"""The way in to the computer players."""

from dataclasses import replace

from engine.slices import Sliced
from engine.tile_stack.game import TOP_LEVEL, Game
from engine.tile_stack.moves import Move
from engine.tile_stack.rivals.coop import CoopPlanner
from engine.tile_stack.rivals.match import MatchPlanner
from engine.tile_stack.rivals.solo import SoloPlanner
from engine.tile_stack.view import View, shown, view_of


def computer_move(game: Game) -> Sliced[Move]:
    """The next draft or action for the seat to move, at its level, or a person's at the top one."""
    level = game.deal.seats[game.seat].level or TOP_LEVEL
    return choose_move(view_of(game, remember=True), level)


def choose_move(view: View, level: int = TOP_LEVEL, seed: int = 0) -> Sliced[Move]:
    """A draft or an action for the seat to move. Equal arguments give the same move.

    Level 1 forgets whatever is out of sight. Solo and co-op have one player, whatever the level.
    """
    if view.is_over or view.viewer != view.seat:
        raise ValueError("It is not this seat's turn.")
    if not 1 <= level <= TOP_LEVEL:
        raise ValueError(f"Levels run from 1 to {TOP_LEVEL}.")
    if view.mode == "solo":
        return (yield from SoloPlanner(view, seed).choose())
    if view.mode == "coop":
        return (yield from CoopPlanner(view, seed).choose())
    if level == 1:
        view = replace(view, board=shown(view, view.board), unseen="")
    return (yield from MatchPlanner(view, level, seed).choose())
