"""The base of every screen."""

from collections.abc import Callable
from typing import ClassVar, Literal

from ui.browser.dom import clone
from ui.shell.games import Visit


class Screen:
    """A screen opens, draws and closes.

    `open` starts listeners and work, all through `scope`, which ends them when the screen closes.
    `draw` makes the page match the state, whatever has changed. Nothing else touches the page: a
    handler changes the state, and then the screen is drawn once, in the next frame. A change to
    storage or to the date asks for that by itself. After any other change, call `redraw`.

    Screens are put together from parts, each with a `draw` of its own. None derives from another.
    """

    template: ClassVar[str]
    """The id of the `<template>` that `root` is cloned from."""
    title: str
    """In English, marked `translatable`."""
    section: Literal["today", "play", "friends", "me"] | None = None
    """The masthead's tab that is marked while this screen is open."""
    help = "help"
    """The id of the `<dialog>` that the masthead's help button opens."""

    def __init__(self, visit: Visit) -> None:
        self.visit = visit
        self.app = visit.app
        self.games = visit.games
        self.argument = visit.argument
        self.scope = visit.scope
        self.redraw: Callable[[], None] = visit.redraw
        self.root = clone(self.template)

    def open(self) -> None:
        """Called once, with `root` in the page, before the first `draw`."""

    def update(self) -> None:
        """Bring the screen's model up to date with storage and the date, before each `draw`.

        This is the place to leave a game that another tab has deleted, or to start a search.
        """

    def draw(self) -> None:
        """Show the state. It may read storage, and may not write to it."""

    def draw_surroundings(self) -> None:
        """For a game: show everything but the play area, which `draw` has shown.

        It is called once that has been painted, so a touch never waits for scores or friends.
        """
