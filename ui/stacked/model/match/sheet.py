"""The statistics of Stacked's matches, from their summaries."""

from engine.slices import Sliced
from ui.app.profile import read_profile
from ui.app.seats.shelf import by_link
from ui.app.sheets import Played, Sheet, finished, head_to_head, match_figures
from ui.stacked.model.match.matches import SEATS, MatchShelf


def match_sheet(shelf: MatchShelf) -> Sliced[Sheet]:
    matches = []
    for card, summary in (yield from finished(shelf)):
        winner = summary.outcome.winner if summary.outcome else None
        winners = SEATS if winner is None else (winner,)
        here = by_link(summary, card.seats) or summary.people
        matches.append(Played(summary.names, summary.scores, winners, here))
    own_name = read_profile(shelf.store).name
    figures, rivals = match_figures(matches, own_name), head_to_head(matches, own_name)
    return Sheet("Stacked matches", figures, rivals, "friends", "Play a match")
