"""A Daily Duel as it will open, drawn off screen the day before."""

from datetime import date

from ui.browser.dom import Element
from ui.shell.daily.panel import date_line
from ui.stacked.duel.duel_view import draw_scorebar, opening_line
from ui.stacked.model.context import StackedApp
from ui.stacked.model.table.draft import Draft
from ui.stacked.table.board_view import BoardView
from ui.stacked.table.rack_view import RackView
from ui.stacked.table.verdict_view import VerdictView


def draw_unplayed(root: Element, app: StackedApp, day: date) -> bool:
    """False if that date's Duel has been begun already, as after a change of the clock."""
    game = app.daily.sit(day).game
    draw_scorebar(root, game)
    root.fill(subtitle=date_line(app.daily, day))
    BoardView(root).draw(game.board)
    RackView(root.part("rack")).draw(Draft.resume(game, 0, None, app.words))
    VerdictView(root.part("verdict")).say(opening_line(game))
    return not game.turns
