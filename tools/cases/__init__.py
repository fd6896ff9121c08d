"""Runs a file of positions with known answers through the engine that the game uses."""

from collections.abc import Iterator
from importlib import import_module
from typing import Any

GAMES = {"stacked": "tools.cases.stacked", "tile-stack": "tools.cases.tile_stack"}


def check_cases(file: dict[str, Any]) -> Iterator[tuple[str, str | None]]:
    """Each case's name, with its mismatch in words or None."""
    check = import_module(GAMES[file["game"]]).check
    header = {name: value for name, value in file.items() if name != "cases"}
    for number, case in enumerate(file["cases"], 1):
        name = f"case {number}"
        try:
            name = case.get("name", name)
            yield name, check(header, case)
        except (LookupError, TypeError, ValueError, AttributeError) as error:
            yield name, f"cannot be run: {error!r}"
