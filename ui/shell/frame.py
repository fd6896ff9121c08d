"""What lasts from screen to screen: the theme, the count of waiting games, and lasting notices."""

from collections.abc import Sequence
from datetime import date

from ui.app import App
from ui.browser import device
from ui.browser.dom import page
from ui.browser.scope import Scope
from ui.browser.storage import ask_to_persist, is_persistent
from ui.language import tr, tr_plural
from ui.saved_games.model.waiting import waiting_turns
from ui.settings.model.notices import (
    DAMAGE_TO_TELL,
    INSTALL_ADVISED,
    OFFLINE_TOLD,
    STREAK_WORTH_KEEPING,
    install_advice,
)
from ui.settings.model.settings import Theme, read_settings
from ui.shell.drawing import Redraw
from ui.shell.games import GameDefinition, all_dailies
from ui.shell.loading import is_ready
from ui.shell.notices import toast
from ui.shell.tap_guard import TapGuard
from ui.shell.updates import Updates
from ui.storage.keys import Flag

NOTICES = ("newer", "unsaved", "damaged", "update", "install")
"""The parts of `#notices` in index.html, the most pressing first. Only one shows at a time."""


class Frame:
    """It draws its state as a screen does, but after the paint, so that no move waits for it."""

    def __init__(self, app: App, scope: Scope, games: Sequence[GameDefinition]) -> None:
        self._app = app
        self._scope = scope
        self._games = games
        self._notices = page().find("#notices")
        self._shown: str | None = None
        self._dismissed_on: dict[str | None, date] = {}
        self._theme: Theme | None = None
        self._is_storage_safe: bool | None = True if device.is_installed() else None
        self._redraw = Redraw(scope.after_paint, self._update_and_draw)
        self._updates = Updates(app.store, scope, self._redraw)
        TapGuard(scope)
        scope.on_close(app.store.watch(self._redraw))
        scope.actions(self._notices, dismiss=self._dismiss)
        scope.on("document", "offline-ready", lambda _: self._say_ready_offline())
        self._draw_theme()
        self._redraw()

    def _update_and_draw(self) -> None:
        store = self._app.store
        if store.trouble == "damaged":
            store.set_damage_aside()
            store.set(DAMAGE_TO_TELL, Flag())
        if self._is_storage_safe is None and self._streak_at_risk():
            self._is_storage_safe = True
            self._scope.spawn(self._ask_to_keep_storage())
        with store.reading():
            self._draw_theme()
            self._draw_waiting()
            self._draw_notice()

    def _draw_theme(self) -> None:
        theme = read_settings(self._app.store).theme
        if theme == self._theme:
            return
        self._theme = theme
        page().set_data(theme=theme)
        # The browser's own bars take whichever of the two colours has a media query that holds.
        for colour in page().all('meta[name="theme-color"]'):
            scheme = colour.data("scheme")
            chosen = "all" if scheme == theme else "not all"
            media = f"(prefers-color-scheme: {scheme})" if theme == "system" else chosen
            colour.set_attribute("media", media)

    def _draw_waiting(self) -> None:
        count = len(waiting_turns(self._app, self._games))
        told = tr_plural("{count} game waiting for you", "{count} games waiting for you", count)
        page().find("#games-waiting").set_text(told if count else "")
        page().find("[data-badge]").set_data(badge=count or "")

    def _draw_notice(self) -> None:
        if page().first(".lifted"):
            # A notice takes room from the board, which must not move under a dragged tile.
            self._scope.later(0.5, self._redraw)
            return
        store, today = self._app.store, self._app.clock.today()
        streak = 0 if self._is_storage_safe is not False else self._streak_at_risk()
        is_due = {
            "newer": store.trouble == "newer",
            "unsaved": store.trouble == "unsaved",
            "damaged": store.has(DAMAGE_TO_TELL),
            "update": self._updates.is_ready,
            "install": bool(streak),
        }
        due = (name for name in NOTICES if is_due[name] and self._dismissed_on.get(name) != today)
        self._shown = next(due, None)
        for name in NOTICES:
            self._notices.part(name).show(name == self._shown)
        if streak:
            self._notices.fill(advice=install_advice(streak, device.way_to_install()))

    def _dismiss(self) -> None:
        """Damage and the advice to install are told once. The rest return on the next visit."""
        if self._shown == "damaged":
            self._app.store.delete(DAMAGE_TO_TELL)
        elif self._shown == "install":
            self._app.store.set(INSTALL_ADVISED, Flag())
        else:
            self._dismissed_on[self._shown] = self._app.clock.today()
        self._redraw()

    def _streak_at_risk(self) -> int:
        """The longest streak under way, if it is worth a warning that has not been dismissed."""
        app = self._app
        if app.store.has(INSTALL_ADVISED):
            return 0
        # Asking a daily that has never been played would import its whole engine for nothing.
        streaks = (
            daily.model(app).ledger.streak(app.clock.today())
            for game, daily in all_dailies(self._games)
            if is_ready(game, daily) and app.store.has_any(daily.records)
        )
        streak = max(streaks, default=0)
        return streak if streak >= STREAK_WORTH_KEEPING else 0

    async def _ask_to_keep_storage(self) -> None:
        self._is_storage_safe = await is_persistent() or await ask_to_persist()
        self._redraw()

    def _say_ready_offline(self) -> None:
        store = self._app.store
        if not store.has(OFFLINE_TOLD):
            store.set(OFFLINE_TOLD, Flag())
            if store.is_saved(OFFLINE_TOLD):
                toast(tr("Ready to play offline."))
