"""The Daily Cascade: a newcomer's try, its result, and a past date."""

from playwright.sync_api import expect

from e2e.tile_stack.cascades import button, lay, play
from e2e.touring import visit


def tour(phone, look):
    page = phone("#/cascade")
    button(page, "How to play the Daily Cascade").tap()
    look(page, "help")
    page.keyboard.press("Escape")
    play(page, "Pb5 Ba1")
    lay(page, "Bc4")
    look(page, "preview")
    button(page, "Place").tap()
    expect(button(page, "Share")).to_be_visible()
    look(page, "result")
    visit(page, "#/stats/cascade/calendar")
    button(page, "1 March 2027, 850 points, 2 stars").tap()
    look(page, "past")
