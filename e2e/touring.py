"""Walks through every screen and state. `python -m e2e.touring` photographs each one.

A tour is a module in `e2e/tours` with `tour(phone, look)`. It calls `look(page, name)`
at each stop.
"""

import argparse
from functools import partial
from importlib import import_module
from pathlib import Path

from tools.browser.fingers import settle
from tools.browser.phones import phones, wait_until_ready

TOURS = sorted(path.stem for path in Path(__file__).with_name("tours").glob("[a-z]*.py"))
SIZES = ("320x568", "390x844", "844x390", "1440x900")
LOOKS = ("light", "dark", "large-text", "forced-colours")
FOLDER = Path("build/screenshots")


def visit(page, route):
    page.evaluate(
        "route => { delete document.documentElement.dataset.ready; location.hash = route }", route
    )
    wait_until_ready(page)


def take_tour(name, phone, look, **settings):
    def look_when_still(page, stop):
        settle(page)
        look(page, f"{name}-{stop}")

    import_module(f"e2e.tours.{name}").tour(partial(phone, **settings), look_when_still)


def photograph(size, looks, page, stop):
    for look in looks:
        _wear(page, look)
        page.screenshot(path=FOLDER / size / look / f"{stop}.png")
    _wear(page, "light")


def _wear(page, look):
    page.emulate_media(
        color_scheme="dark" if look == "dark" else "light",
        forced_colors="active" if look == "forced-colours" else "none",
    )
    text_size = "200%" if look == "large-text" else ""
    page.evaluate("size => document.documentElement.style.fontSize = size", text_size)
    settle(page)


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tours", nargs="+", choices=TOURS, default=TOURS)
    parser.add_argument("--sizes", nargs="+", default=SIZES)
    parser.add_argument("--looks", nargs="+", choices=LOOKS, default=LOOKS[:2])
    chosen = parser.parse_args()
    for size in chosen.sizes:
        for name in chosen.tours:
            with phones() as phone:
                pixels = tuple(map(int, size.split("x")))
                take_tour(name, phone, partial(photograph, size, chosen.looks), size=pixels)
    print(f"The screenshots are in {FOLDER}")


if __name__ == "__main__":
    main()
