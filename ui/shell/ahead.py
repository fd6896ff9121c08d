"""Imports what a later tap will need, while the player is still thinking."""

from collections.abc import Callable
from importlib import import_module

from engine.slices import Sliced
from ui.browser.scope import Scope


def import_ahead(scope: Scope, *modules: str, then: Callable[[], object] = lambda: None) -> None:
    """A touch waits for one import at most, so name a module's large imports before it."""

    def importing() -> Sliced[None]:
        for done, module in enumerate(modules):
            yield done / len(modules)
            import_module(module)
        yield 1
        then()

    scope.after_paint(lambda: scope.work(importing()))
