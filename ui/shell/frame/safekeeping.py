"""Saying once that a streak could be erased, with the way to keep it."""

from ui.app.days.ledger import Ledger
from ui.app.keeping import advice
from ui.browser import device
from ui.browser.dom import clone, page
from ui.browser.scope import Scope
from ui.browser.storage import ask_to_persist, is_persistent
from ui.shell.games import Games


class Safekeeping:
    def __init__(self, games: Games, scope: Scope) -> None:
        self._app, self._scope = games.app, scope
        store = games.app.store
        self._ledgers = [Ledger(store, title.daily.space) for title in games.titles if title.daily]
        if advice.is_due(store) and not device.is_installed():
            self._watching = scope.child()
            self._watching.on_close(store.watch(self._stored))
            self._stored("")

    def _stored(self, key: str) -> None:
        if not key or any(key == ledger.key for ledger in self._ledgers):
            self._scope.spawn(self._look())

    async def _look(self) -> None:
        if await is_persistent():
            self._watching.close()
            return
        streak = max(ledger.streak(self._app.clock.today()) for ledger in self._ledgers)
        if streak < advice.STREAK_WORTH_KEEPING or self._watching.is_closed:
            return
        self._watching.close()
        if not await ask_to_persist() and advice.give(self._app.store):
            self._show(advice.warning(streak, device.way_to_install()))

    def _show(self, warning: str) -> None:
        notice, shown = clone("install-advice").fill(warning=warning), self._scope.child()
        page().find("#trouble").append(notice)
        shown.on_close(notice.remove)
        shown.on_click(notice, "a, button", lambda _: shown.close())
