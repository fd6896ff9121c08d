"""Keeps the screen in step with the address, the date and storage."""

from collections.abc import Awaitable, Callable, Iterable, Mapping
from importlib import import_module

from ui.browser.dom import page, set_title
from ui.browser.location import current_route
from ui.browser.scope import Scope
from ui.shell.games import Games, Title
from ui.shell.screen import Screen

Route = Callable[[Games, str], Screen | Awaitable[Screen]]


def lazily(module: str, name: str) -> Callable[[Games, str], Screen]:
    """A screen's code is imported when it is first opened, so start-up pays for only one."""

    def route(games: Games, argument: str) -> Screen:
        screen: Screen = getattr(import_module(module), name)(games, argument)
        return screen

    return route


def game_routes(titles: Iterable[Title]) -> dict[str, Route]:
    return {name: _game_route(title, name) for title in titles for name in title.routes}


def _game_route(title: Title, name: str) -> Route:
    def at_hand(games: Games, argument: str) -> Screen:
        screen: Screen = import_module(f"ui.{title.name}.routes").screen_for(games, name, argument)
        return screen

    async def downloaded(games: Games, argument: str) -> Screen:
        is_here = await games.load(title)
        route = at_hand if is_here else lazily("ui.shell.unavailable", "UnavailableScreen")
        return route(games, argument)

    return downloaded if title.is_separate_download else at_hand


class Router:
    def __init__(self, games: Games, scope: Scope, routes: Mapping[str, Route], home: str) -> None:
        self._games = games
        self._app = app = games.app
        self._routes = routes
        self._home = home
        self._screen: Screen | None = None
        self._visit = Scope()
        self._day = app.clock.today()
        self._main = page().find("main")
        scope.on("window", "hashchange", lambda _: self.follow())
        scope.on("document", "visibilitychange", lambda _: self._wake())
        scope.on("window", "pageshow", lambda _: self._wake())
        scope.every(1, self._check_date)
        scope.on_close(app.store.watch(self._stored))

    def follow(self) -> None:
        """Open the screen that the address names."""
        name, _, argument = (current_route() or self._home).partition("/")
        route = self._routes.get(name.lower(), lazily("ui.shell.unavailable", "UnknownScreen"))
        page().set_data(ready=False)
        self._screen = None
        self._visit.close()
        self._visit = Scope()
        screen = route(self._games, argument)
        if isinstance(screen, Screen):
            self._show(screen)
        else:
            self._main.set_attribute("inert", True)
            self._visit.spawn(self._show_when_loaded(screen))

    async def _show_when_loaded(self, screen: Awaitable[Screen]) -> None:
        self._show(await screen)

    def _show(self, screen: Screen) -> None:
        is_first = page().data("waking") is not None
        self._day = self._app.clock.today()
        self._visit.on_close(screen.scope.close)
        # Before the page changes, since scrolling lays it out.
        self._main.scroll_to_top()
        self._main.replace_children(screen.root).set_attribute("inert", False)
        # Translators skip all that is inside `translate="no"`, so a screen of prose lifts it.
        self._main.set_attribute("translate", screen.root.attribute("translate") or "no")
        route = current_route()
        with self._app.store.steady():
            screen.open()
        if current_route() != route:
            # The screen sent the player straight on, and the next one is about to open.
            self._visit.close()
            return
        # Only now is it told of changes: what it stores while it opens is no news to it.
        self._screen = screen
        set_title(f"{screen.title} · Stacked")
        if not is_first and not screen.root.matches(":focus-within"):
            # A screen reader starts again from the top of the new screen.
            self._main.set_aria(label=screen.title).focus()
        page().set_data(waking=False, resting=False, ready=True)

    def _stored(self, key: str) -> None:
        if self._screen:
            self._screen.stored(key)

    def _wake(self) -> None:
        # A frozen tab misses both timers and other tabs' writes.
        self._check_date()
        self._app.store.notify("")

    def _check_date(self) -> None:
        today = self._app.clock.today()
        if today != self._day:
            self._day = today
            if self._screen:
                self._screen.new_day()
