"""Opens the screen that the address names, and draws it whenever anything has changed."""

from collections.abc import Mapping, Sequence

from ui.app import App
from ui.browser.dom import page, set_title
from ui.browser.location import current_route
from ui.browser.scope import Scope
from ui.language import tr
from ui.ports import MissingFileError
from ui.shell.drawing import Redraw
from ui.shell.games import Dailies, GameDefinition, Route, Visit, own_dailies
from ui.shell.loading import download_dailies, download_words, is_downloaded, is_ready
from ui.shell.screen import Screen
from ui.shell.unavailable import UnavailableScreen, UnknownScreen


def find_route(routes: Mapping[str, Route], address: str) -> tuple[str | None, str]:
    """The longest route that the address starts with, and the rest of the address."""
    parts = address.split("/")
    for length in (3, 2, 1):
        if (name := "/".join(parts[:length]).lower()) in routes:
            return name, "/".join(parts[length:])
    return None, address


def _frame(screen: Screen) -> None:
    """Make what surrounds the screen match it."""
    set_title(f"{tr(screen.title)} · Stacked")
    for tab in page().all(".masthead [data-section]"):
        tab.set_aria(current="page" if tab.data("section") == screen.section else None)
    page().find("[data-help]").set_data(opens=screen.help)
    is_game = screen.root.matches(".game") or screen.root.first(".game") is not None
    page().find("#notices").set_data(above_game=is_game)


class Router:
    def __init__(
        self,
        app: App,
        scope: Scope,
        games: Sequence[GameDefinition],
        routes: Mapping[str, Route],
        home: str,
    ) -> None:
        self._app = app
        self._games = games
        self._routes = routes
        self._home = home
        self._main = page().find("main")
        self._day = app.clock.today()
        self._screen: Screen | None = None
        self._visit_scope = Scope()
        self._redraw = Redraw(scope.before_paint, self._draw)
        self._redraw_surroundings = Redraw(scope.after_paint, self._draw_surroundings)
        scope.on("window", "hashchange", lambda _: self.follow())
        scope.on("document", "visibilitychange", lambda _: self._wake())
        scope.on("window", "pageshow", lambda _: self._wake())
        scope.every(1, self._check_date)
        scope.on_close(app.store.watch(self._redraw))

    def follow(self) -> None:
        """Close the screen that is open, and open the one that the address names."""
        name, argument = find_route(self._routes, current_route() or self._home)
        route = self._routes[name] if name else UnknownScreen
        visit = self._new_visit(argument)
        game = next((game for game in self._games if name in game.routes), None)
        if wanted := self._to_download(game):
            self._main.set_attribute("inert", True)
            visit.scope.spawn(self._download_and_show(wanted, game, route, visit))
        else:
            self._show(route, visit)

    def _new_visit(self, argument: str = "") -> Visit:
        page().set_data(ready=False)
        self._screen = None
        self._visit_scope.close()
        self._visit_scope = Scope()
        return Visit(
            self._app, self._games, argument, self._visit_scope, self._redraw, self._wait_for_words
        )

    def _to_download(self, game: GameDefinition | None) -> Dailies:
        """The screen's own game, and the player's words once they have played with them."""
        return [
            (owner, daily)
            for owner, daily in own_dailies(self._games, self._app)
            if not is_ready(owner, daily)
            and (owner is game or (daily.file and self._app.store.has_any(daily.records)))
        ]

    async def _download_and_show(
        self, wanted: Dailies, game: GameDefinition | None, route: Route, visit: Visit
    ) -> None:
        await download_dailies(wanted)
        self._show(UnavailableScreen if game and not is_downloaded(game) else route, visit)

    def _wait_for_words(self, name: str) -> None:
        """A screen has met a game in a language that is not here. It opens again once that is."""

        async def download_and_follow() -> None:
            if await download_words(name):
                self.follow()
            else:
                self._show(UnavailableScreen, visit)

        visit = self._new_visit()
        self._main.set_attribute("inert", True)
        visit.scope.spawn(download_and_follow())

    def _show(self, route: Route, visit: Visit) -> None:
        try:
            self._open(route, visit)
        except MissingFileError as missing:
            self._wait_for_words(missing.name)

    def _open(self, route: Route, visit: Visit) -> None:
        is_first, address = page().data("waking") is not None, current_route()
        self._day = self._app.clock.today()
        screen: Screen = route(visit)
        # Scrolling lays the page out, so it comes before the page changes.
        self._main.scroll_to_top()
        self._main.replace_children(screen.root).set_attribute("inert", False)
        # Translators skip all that is inside `translate="no"`, so a screen of prose lifts it.
        self._main.set_attribute("translate", screen.root.attribute("translate") or "no")
        screen.open()
        if current_route() == address:
            self._screen = screen
            self._redraw()
            self._draw_now()
        if visit.scope is not self._visit_scope:
            return
        if current_route() != address:
            # The screen sent the player straight on, and the next one is about to open.
            self._screen = None
            visit.scope.close()
            return
        _frame(screen)
        if not is_first and not screen.root.matches(":focus-within"):
            # A screen reader starts again from the top of the new screen.
            self._main.set_aria(label=tr(screen.title)).focus()
        page().set_data(waking=False, resting=False, ready=True)

    def _draw(self) -> None:
        if screen := self._screen:
            try:
                screen.update()
                with self._app.store.reading():
                    screen.draw()
            except MissingFileError as missing:
                self._wait_for_words(missing.name)
            self._redraw_surroundings()

    def _draw_surroundings(self) -> None:
        # A move may have been made since the play area was drawn, and the two must agree.
        self._redraw.flush()
        if self._screen:
            try:
                with self._app.store.reading():
                    self._screen.draw_surroundings()
            except MissingFileError as missing:
                self._wait_for_words(missing.name)

    def _draw_now(self) -> None:
        self._redraw.flush()
        self._redraw_surroundings.flush()

    def _wake(self) -> None:
        # A frozen tab misses its timers.
        self._check_date()
        # A hidden page gets no frames, yet a phone shows its last state in the app switcher.
        self._draw_now()

    def _check_date(self) -> None:
        today = self._app.clock.today()
        if today != self._day:
            self._day = today
            self._app.store.notify()
