"""Keeps a picture of a screen at rest, which first-paint.js shows until Python is up."""

from collections.abc import Callable
from datetime import date
from typing import Literal, get_args

from ui.browser.assets import build_id
from ui.browser.dom import Element, is_page_hidden
from ui.browser.scope import Scope
from ui.settings.model.notices import FIRST_PAINTS, FirstPaint
from ui.storage.store import Store

STILL_SECONDS = 0.5

Place = Literal["today", "tomorrow", "elsewhere"]


class Keeper:
    """Calls `take` once the screen has been still for a moment, or is about to go."""

    def __init__(self, scope: Scope, take: Callable[[], object]) -> None:
        self._scope = scope
        self._take = take
        self._wait: Scope | None = None
        self._has_stirred = self._is_touched = False
        scope.on("window", "pointerdown", lambda _: self._touch(True), capture=True)
        scope.on("window", "pointerup pointercancel", lambda _: self._touch(False), capture=True)
        scope.on("window", "pagehide", lambda _: self.now())
        scope.on("document", "visibilitychange", lambda _: self.now())
        scope.on_close(self.now)

    def soon(self) -> None:
        if is_page_hidden():
            # What is drawn after a paint would be missing from the picture.
            self._scope.after_paint(self.soon)
            return
        self._has_stirred = self._wait is not None
        self._wait = self._wait or self._scope.later(STILL_SECONDS, self._look)

    def now(self) -> None:
        """Does nothing unless a picture is due."""
        if self._wait:
            self._wait.close()
            self._wait = None
            self._take()

    def _touch(self, is_touched: bool) -> None:
        self._is_touched = is_touched

    def _look(self) -> None:
        # Taking the picture under a finger would cost its drag a frame.
        if self._has_stirred or self._is_touched:
            self._wait = None
            self.soon()
        else:
            self.now()


def keep(store: Store, place: Place, route: str, day: date | None, root: Element) -> None:
    """It is shown only on that route, by this build, and on that date if there is one.

    Parts marked `data-secret` are emptied.
    """
    picture = root.copy()
    for secret in picture.all("[data-secret]"):
        secret.replace_children()
    for moved in picture.all("[style]"):
        moved.set_attribute("style", None)
    view = FirstPaint(build_id(), route, str(day) if day else None, picture.html)
    store.set(FIRST_PAINTS.at(place), view)


def is_kept(store: Store, place: Place, route: str, day: date) -> bool:
    view = store.get(FIRST_PAINTS.at(place))
    return view is not None and (view.build, view.route, view.day) == (build_id(), route, str(day))


def forget(store: Store, place: Place) -> None:
    store.delete(FIRST_PAINTS.at(place))


def forget_all(store: Store) -> None:
    for place in get_args(Place):
        forget(store, place)
