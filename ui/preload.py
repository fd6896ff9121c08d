"""What a snapshot of memory should hold: the Daily with its league, and the way in for a link.

Importing a module must not read the page, the clock or storage: later starts would inherit that.
"""
# ruff: noqa: F401

import ui.main
import ui.pages.games.games_screen
import ui.pages.open.open_screen
import ui.shell.codes.arrivals
import ui.shell.daily.group_view
import ui.shell.daily.sending
import ui.stacked.duel.daily_screen
import ui.stacked.match.match_screen
import ui.stacked.model.duel.contest
import ui.stacked.plug
import ui.stacked.routes
