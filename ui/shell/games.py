"""The games of the app, as the shell and the pages know them: by their plugs alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from datetime import date
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from ui.app.context import App
from ui.browser import assets

if TYPE_CHECKING:
    from engine.codes.envelope import Code
    from engine.slices import Sliced
    from ui.app.days.daily import Daily
    from ui.app.keeping.backup import Section
    from ui.app.seats.cards import Card
    from ui.app.seats.shelf import AnyShelf
    from ui.app.seats.under_way import UnderWay
    from ui.app.sheets import Sheet
    from ui.browser.dom import Element
    from ui.browser.scope import Scope
    from ui.league.leaderboard import Leaderboard


class DailyTitle(NamedTuple):
    """Enough of a game's `Daily` to offer it and to read its ledger."""

    route: str
    name: str
    space: str


class Title(NamedTuple):
    """What is known of a game before its code is loaded.

    `name` is its folder in `engine` and in `ui`. The second holds `plug.py`, whose `plug_in`
    gives its `Plug`, and `routes.py`, whose `screen_for` opens each of its `routes`.
    `codes` pairs each kind of game code, by name, with the route that opens it, and `saves` are
    the prefixes of the games that Your games lists.
    """

    name: str
    routes: tuple[str, ...]
    codes: tuple[tuple[str, str], ...]
    saves: tuple[str, ...]
    is_separate_download: bool = False
    daily: DailyTitle | None = None


class Plug(ABC):
    """What a game hands to the shell and the pages. Each method imports what it needs."""

    help_dialog: str | None = None
    """The id of a dialog in the page that tells a newcomer how to play."""

    @abstractmethod
    def shelf(self) -> AnyShelf: ...

    @abstractmethod
    def picture(self, summary: Any, card: Card | None) -> Element:
        """A saved game at a glance. Without a card, it is not known who plays here."""

    @abstractmethod
    def backup_sections(self) -> list[Section[Any]]:
        """Good for one backup or one restore."""

    def under_way(self) -> list[UnderWay]:
        """Unfinished games that are not on the shelf."""
        return []

    @abstractmethod
    def sheet(self) -> Sliced[Sheet]:
        """Its statistics, but for its daily game's."""

    @abstractmethod
    def keep_challenge(self, code: Code) -> Sliced[str]:
        """Store one of its codes that is not for its shelf, and name it. Raises `InputError`."""

    def daily(self) -> Daily[Any, Any, Any]:
        """This and the next three are for a game whose title has a `daily`."""
        raise NotImplementedError

    def league(self) -> Leaderboard:
        """The same one each time."""
        raise NotImplementedError

    def show_moves(self, scope: Scope, day: date, title: str, moves: tuple[str, ...]) -> None:
        """Open a dialog on someone's daily game of that date."""
        raise NotImplementedError

    def show_own(self, scope: Scope, day: date) -> None:
        """Likewise for the player's own, which is over."""
        raise NotImplementedError


class Games:
    def __init__(self, app: App, titles: Sequence[Title]) -> None:
        self.app = app
        self.titles = titles
        self._plugs: dict[str, Plug] = {}

    def plug(self, name: str) -> Plug:
        """For a game whose code is at hand."""
        if name not in self._plugs:
            self._plugs[name] = import_module(f"ui.{name}.plug").plug_in(self.app)
        return self._plugs[name]

    def is_at_hand(self, title: Title) -> bool:
        return title.name in self._plugs or not title.is_separate_download

    def title_for(self, code: Code) -> Title | None:
        """The game that opens this code. None for a daily's result."""
        return next((title for title in self.titles if code.kind.name in dict(title.codes)), None)

    def route_for(self, code: Code) -> str | None:
        """Where a game's own screen takes this code in. None for a daily's result."""
        title = self.title_for(code)
        return f"{dict(title.codes)[code.kind.name]}/open/{code.text}" if title else None

    async def load(self, title: Title) -> Plug | None:
        """None if the game's code cannot be had just now."""
        if title.is_separate_download and not await assets.load_bundle(title.name):
            return None
        return self.plug(title.name)

    async def load_all(self) -> list[Plug | None]:
        return [await self.load(title) for title in self.titles]
