"""The frame round every screen: the theme, and the lasting notices."""

from ui.app.context import App
from ui.app.settings import KEY as SETTINGS_KEY
from ui.app.settings import Theme, read_settings
from ui.browser.dom import page
from ui.browser.releases import keep_definitions
from ui.browser.scope import Scope
from ui.browser.storage import on_change_elsewhere
from ui.shell.frame.updates import Updates
from ui.shell.notices import toast
from ui.shell.tap_guard import tap_guard


class Frame:
    def __init__(self, app: App, scope: Scope) -> None:
        self._store = app.store
        self._notice = page().find("#trouble")
        tap_guard.watch(scope)
        on_change_elsewhere(scope, app.store.notify)
        scope.on_close(app.store.watch(self._stored))
        scope.actions(self._notice, dismiss=lambda: self._notice.set_data(dismissed=True))
        scope.on("document", "offline-ready", lambda _: self._ready_offline())
        Updates(app.store, scope)
        self._stored("")

    def _stored(self, key: str) -> None:
        if key in ("", SETTINGS_KEY):
            _wear(read_settings(self._store).theme)
        else:
            # Whoever has something to save is playing.
            keep_definitions()
        self._notice.set_data(trouble=self._store.trouble)

    def _ready_offline(self) -> None:
        if self._store.text("offline") is None and self._store.write_quietly("offline", '{"v":1}'):
            toast("Ready to play offline.")


def _wear(theme: Theme) -> None:
    page().set_data(theme=theme)
    # The browser's own bars take whichever of the two colours has a media query that holds.
    for colour in page().all('meta[name="theme-color"]'):
        scheme = colour.data("scheme")
        chosen = "all" if scheme == theme else "not all"
        colour.set_attribute(
            "media", f"(prefers-color-scheme: {scheme})" if theme == "system" else chosen
        )
