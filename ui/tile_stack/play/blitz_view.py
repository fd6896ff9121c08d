"""Blitz at the table: the running clock, and the cover that hides a paused game."""

from collections.abc import Callable
from math import ceil
from time import monotonic

from engine.tile_stack.game import Game
from ui.app.store import Store
from ui.browser.dom import Element, is_page_hidden
from ui.browser.scope import Scope
from ui.shell.feedback import cue
from ui.shell.notices import announce
from ui.tile_stack.model.blitz import BlitzClock

WARNINGS = (10, 5)


class BlitzView:
    """It opens paused. `changed` is called on each pause and resumption."""

    def __init__(
        self,
        store: Store,
        scope: Scope,
        root: Element,
        seed: str,
        changed: Callable[[], object],
        expired: Callable[[], object],
    ) -> None:
        self.is_paused = True
        self._store, self._root, self._changed, self._expired = store, root, changed, expired
        self._clock = BlitzClock(store, seed, monotonic)
        self._scope, self._ticking = scope, scope.child()
        scope.actions(root, pause=self.pause, resume=self._resume)
        scope.on(
            "document", "visibilitychange", lambda _: self.pause() if is_page_hidden() else None
        )
        scope.on("window", "pagehide", lambda _: self.pause())
        scope.on_close(self._clock.stop)

    def follow(self, game: Game, is_settled: bool) -> None:
        """The clock runs on a person's turn, once the last turn has finished playing."""
        self._ticking.close()
        if game.is_over:
            self.is_paused = False
            self._clock.discard()
        elif is_settled and not (self.is_paused or game.deal.seats[game.seat].level):
            self._clock.start(len(game.turns))
            self._wait()
        else:
            self._clock.set(len(game.turns))
        self._root.set_data(paused=self.is_paused, begun=bool(game.turns or game.drafted))
        self._root.fill(seconds=ceil(self._clock.seconds), seconds_kept=ceil(self._clock.seconds))
        self._draw()

    def pause(self) -> None:
        if not self.is_paused:
            self.is_paused = True
            self._changed()
            self._root.control("resume").focus()

    def _resume(self) -> None:
        self.is_paused = False
        self._changed()
        self._root.find("[data-well]").focus()

    def _wait(self) -> None:
        self._ticking = self._scope.later(
            min(self._clock.seconds, self._clock.seconds % 1 or 1), self._tick
        )

    def _tick(self) -> None:
        self._clock.keep()
        seconds = ceil(self._clock.seconds)
        if not seconds:
            self._expired()
            return
        if self._root.part("seconds").text != str(seconds) and seconds in WARNINGS:
            announce(f"{seconds} seconds left.")
            cue(self._store, "lift")
        self._draw()
        self._wait()

    def _draw(self) -> None:
        seconds = ceil(self._clock.seconds)
        self._root.fill(seconds=seconds).part("timer").set_data(urgent=seconds <= WARNINGS[0])
