"""Keeps a picture of a screen at rest, which first-paint.js shows until Python is up."""

import json
from collections.abc import Callable
from datetime import date
from typing import Literal

from ui.app.store import Store
from ui.browser.assets import build_id
from ui.browser.dom import Element
from ui.browser.scope import Scope

STILL_SECONDS = 0.6

Place = Literal["today", "tomorrow", "elsewhere"]


class Keeper:
    """Calls `take` once the screen has been still for a moment, or is about to go."""

    def __init__(self, scope: Scope, take: Callable[[], object]) -> None:
        self._scope = scope
        self._take = take
        self._wait: Scope | None = None
        scope.on("window", "pagehide", lambda _: self.now())
        scope.on("document", "visibilitychange", lambda _: self.now())
        scope.on_close(self.now)

    def soon(self) -> None:
        if self._wait:
            self._wait.close()
        self._wait = self._scope.later(STILL_SECONDS, self.now)

    def now(self) -> None:
        """Does nothing unless a picture is due."""
        if self._wait:
            self._wait.close()
            self._wait = None
            self._take()


def keep(store: Store, place: Place, route: str, day: date | None, root: Element) -> None:
    """It is shown only on that route, by this build, and on that date if there is one.

    Parts marked `data-secret` are emptied.
    """
    picture = root.copy()
    for secret in picture.all("[data-secret]"):
        secret.replace_children()
    for moved in picture.all("[style]"):
        moved.set_attribute("style", None)
    view = {**_header(route, day), "html": picture.html}
    store.write_quietly(f"resting:{place}", json.dumps(view))


def is_kept(store: Store, place: Place, route: str, day: date) -> bool:
    start = json.dumps(_header(route, day)).removesuffix("}")
    return (store.text(f"resting:{place}") or "").startswith(start)


def forget(store: Store, *places: Place) -> None:
    for place in places:
        store.write_quietly(f"resting:{place}", None)


def _header(route: str, day: date | None) -> dict[str, object]:
    return {"v": 1, "build": build_id(), "route": route, "day": day and day.isoformat()}
