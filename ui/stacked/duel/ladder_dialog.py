"""Every rank of a deal with the points that it takes, and what the target is."""

from engine.stacked.coaching.ranks import RANKS, points_for, rank_for
from ui.browser.dom import clone
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog


def show_ladder(scope: Scope, score: int, target: int) -> None:
    dialog = Dialog(scope, "ladder-dialog", target=target)
    for rank in reversed(RANKS):
        points, is_own = points_for(rank, target), rank == rank_for(score, target)
        note = f"You: {score}" if is_own else f"{points - score} more" if points > score else ""
        rung = clone("ladder-rung").fill(emoji=rank.emoji, name=rank.name, points=points, note=note)
        rung.set_data(reached=points <= score).set_aria(current="true" if is_own else None)
        dialog.root.part("rungs").append(rung)
