"""The address bar. A route is what follows `#/`."""

import js

from ui.browser.dom import page


def current_route() -> str:
    return js.location.hash.removeprefix("#").removeprefix("/")


def go_to(route: str, replace: bool = False) -> None:
    """With `replace`, the Back button skips the screen being left."""
    if route != current_route():
        page().set_data(ready=False)
    if replace:
        js.location.replace(f"#/{route}")
    else:
        js.location.hash = f"#/{route}"


def link_to(route: str) -> str:
    return f"{site_address()}#/{route}"


def site_address() -> str:
    return js.location.href.partition("#")[0].partition("?")[0].removesuffix("index.html")


def reopen() -> None:
    """Open the current route afresh."""
    js.window.dispatchEvent(js.Event.new("hashchange"))
