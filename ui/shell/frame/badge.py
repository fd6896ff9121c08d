"""Shows how many games by link wait for this player: in the navigation, and on the app's icon."""

from ui.app.phrases import counted
from ui.app.store import Store
from ui.browser.device import set_app_badge
from ui.browser.dom import page
from ui.browser.scope import Scope

CARDS = "card:"


class Badge:
    def __init__(self, store: Store, scope: Scope) -> None:
        self._store, self._scope = store, scope
        self._waiting: set[str] = set()
        self._shown: int | None = None
        scope.on_close(store.watch(self._stored))
        self._stored("")

    def _stored(self, key: str) -> None:
        if not key or key.startswith(CARDS):
            # After the screen has drawn, which comes first both at start-up and at a move.
            self._scope.later(0, lambda: self._count(key))

    def _count(self, key: str) -> None:
        keys = [key] if key else self._store.keys(CARDS)
        self._waiting = self._waiting - {key} if key else set()
        if keys:
            # Someone who plays only the Daily never pays for this import.
            from ui.app.seats.waiting import waits_here

            self._waiting.update(card for card in keys if waits_here(self._store, card))
        if len(self._waiting) != self._shown:
            self._draw(len(self._waiting))

    def _draw(self, count: int) -> None:
        self._shown = count
        told = f"{counted(count, 'game')} waiting for you" if count else ""
        page().find("#games-waiting").set_text(told)
        for badge in page().all("[data-badge]"):
            badge.set_data(badge=count or "")
        set_app_badge(count)
