"""The games of the app, as the shell and the pages know them: by their plugs alone."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Sequence
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from ui.app.context import App
from ui.browser import assets

if TYPE_CHECKING:
    from ui.app.backup import Section
    from ui.league.importing import Importer


class Title(NamedTuple):
    """What is known of a game before its code is loaded.

    `name` is its folder in `engine` and in `ui`. The second holds `plug.py`, whose `plug_in`
    gives its `Plug`, and `routes.py`, whose `screen_for` opens each of its `routes`.
    """

    name: str
    routes: tuple[str, ...]
    is_separate_download: bool = False


class Plug(ABC):
    """What a game hands to the shell and the pages. Each method imports what it needs."""

    @abstractmethod
    def backup_sections(self) -> list[Section[Any]]:
        """Good for one backup or one restore."""

    def importer(self) -> Importer | None:
        return None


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

    async def load(self, title: Title) -> Plug | None:
        """None if the game's code cannot be had just now."""
        if title.is_separate_download and not await assets.load_bundle(title.name):
            return None
        return self.plug(title.name)

    async def load_all(self) -> list[Plug | None]:
        return [await self.load(title) for title in self.titles]
