"""A Daily Duel as it will open, drawn off screen the day before."""

from datetime import date

from ui.app.context import App
from ui.app.draft import Draft
from ui.app.duels import DailyDuel
from ui.browser.dom import Element
from ui.stacked.board_view import BoardView
from ui.stacked.duel_view import draw_date, draw_scorebar, opening_line
from ui.stacked.rack_view import RackView
from ui.stacked.verdict_view import VerdictView


def draw_unplayed(root: Element, app: App, day: date) -> bool:
    """False if that date's Duel has been begun already, as after a change of the clock."""
    game = DailyDuel(app, day).game
    draw_scorebar(root, game)
    draw_date(root, app, day)
    BoardView(root).draw(game.board)
    RackView(root.part("rack")).draw(Draft(game.board, game.rack))
    VerdictView(root.part("verdict")).say(opening_line(game))
    return not game.turns
