"""What the page imports to open on the Daily, and so what a snapshot of its memory should hold.

Importing a module must not read the page, the clock or storage: later starts would inherit that.
"""
# ruff: noqa: F401

import ui.main
import ui.stacked.duel.daily_screen
import ui.stacked.plug
import ui.stacked.routes
