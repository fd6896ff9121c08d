"""Listeners, timers and tasks that end together."""

from __future__ import annotations

import asyncio
from collections.abc import Callable, Coroutine
from time import perf_counter
from typing import ClassVar, Literal, TypeVar

import js
from pyodide.ffi import create_once_callable, create_proxy

from engine.slices import Sliced
from ui.browser.dom import Element
from ui.browser.events import Event

T = TypeVar("T")

SLICE_SECONDS = 0.008


class Scope:
    """Closing it ends all that was started through it, and frees the proxies that they held."""

    _is_in_frame: ClassVar[bool] = False

    def __init__(self) -> None:
        self.is_closed = False
        self._endings: dict[object, Callable[[], object]] = {}

    def close(self) -> None:
        self.is_closed = True
        while self._endings:
            self._endings.popitem()[1]()

    def on_close(self, ending: Callable[[], object]) -> None:
        self._endings[object()] = ending

    def child(self) -> Scope:
        """A scope that can be closed earlier than this one, but not later."""
        child = Scope()
        self._endings[child] = child.close
        child.on_close(lambda: self._endings.pop(child, None))
        return child

    def on(
        self,
        target: Element | Literal["window", "document"],
        kinds: str,
        handler: Callable[[Event], object],
        capture: bool = False,
    ) -> None:
        """Listen for one or more kinds of event, separated by spaces."""
        node: js.EventTarget = getattr(js, target) if isinstance(target, str) else target.node
        proxy = create_proxy(lambda raw: _discard(handler(Event(raw))))

        def stop() -> None:
            for kind in kinds.split():
                node.removeEventListener(kind, proxy, capture=capture)
            proxy.destroy()

        for kind in kinds.split():
            node.addEventListener(kind, proxy, capture=capture, passive=False)
        self.on_close(stop)

    def on_click(self, root: Element, selector: str, handler: Callable[[Element], object]) -> None:
        """One listener for every descendant that matches, now or later."""

        def clicked(event: Event) -> None:
            if match := event.target.closest(selector):
                handler(match)

        self.on(root, "click", clicked)

    def actions(self, root: Element, **handlers: Callable[[], object]) -> None:
        """Call the handler that a clicked control names in `data-action`."""

        def act(control: Element) -> None:
            if handler := handlers.get(control.data("action") or ""):
                handler()

        self.on_click(root, "[data-action]", act)

    def later(self, seconds: float, callback: Callable[[], object]) -> Scope:
        """Close what this returns to call it off."""
        timer = self.child()

        def fire() -> None:
            timer.close()
            callback()

        proxy = create_proxy(fire)
        handle = js.setTimeout(proxy, seconds * 1000)
        timer.on_close(proxy.destroy)
        timer.on_close(lambda: js.clearTimeout(handle))
        return timer

    def before_paint(self, callback: Callable[[], object]) -> None:
        """Call it in the next frame. A hidden page has no frames, so there it waits."""

        def frame(_: float) -> None:
            Scope._is_in_frame = True
            try:
                if not self.is_closed:
                    callback()
            finally:
                Scope._is_in_frame = False

        js.requestAnimationFrame(create_once_callable(frame))

    def after_paint(self, callback: Callable[[], object]) -> None:
        """For work that the player should not have to wait for, to see what they just did.

        A hidden page is not painted, so there it waits until the page is seen again.
        """

        def painted(*_: float) -> None:
            if not self.is_closed:
                callback()

        # A timer set in a frame fires after its paint. Bound like this, no Python delays the frame.
        if Scope._is_in_frame:
            js.setTimeout(create_once_callable(painted), 0)
        else:
            js.requestAnimationFrame(js.setTimeout.bind(None, create_once_callable(painted), 0))

    def every(self, seconds: float, callback: Callable[[], object]) -> None:
        def tick() -> None:
            self.later(seconds, tick)
            callback()

        self.later(seconds, tick)

    def spawn(self, coroutine: Coroutine[object, object, object]) -> None:
        task = asyncio.ensure_future(coroutine)
        self._endings[task] = task.cancel
        task.add_done_callback(self._forget)

    def work(
        self,
        sliced: Sliced[T],
        then: Callable[[T], object] = lambda _: None,
        progress: Callable[[float], object] = lambda _: None,
    ) -> None:
        """Run long work in the background, and hand its answer to `then`."""

        async def worker() -> None:
            then(await run(sliced, progress))

        self.spawn(worker())

    def _forget(self, task: asyncio.Future[object]) -> None:
        self._endings.pop(task, None)
        if not task.cancelled():
            # A failure is raised here, where the console shows it, instead of being dropped.
            task.result()


async def run(sliced: Sliced[T], progress: Callable[[float], object] = lambda _: None) -> T:
    """Do sliced work on the main thread, stepping aside for the page every few milliseconds."""
    began = perf_counter()
    while True:
        try:
            done = next(sliced)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        if perf_counter() - began > SLICE_SECONDS:
            progress(done)
            await asyncio.sleep(0)
            began = perf_counter()


def _discard(_: object) -> None:
    """Anything returned to JavaScript would be wrapped in a proxy that nobody frees."""
