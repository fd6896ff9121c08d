"""The data files that ship with the engine. Tools in `tools/tile_stack` write all three.

- `deck.json` holds the 40 cards.
- `solutions.json` holds each card's solo par, a solo game that scores it, and a co-op win.
- `cascade_book.txt` holds the Daily Cascade's puzzles, one a line. It must never change.
"""

from pkgutil import get_data


def read_data(name: str) -> str:
    """The text of one of these files, whether the package is a folder or in a bundle.

    `importlib.resources` would do too, but it adds `pathlib`, `tempfile` and `zipfile` to what
    the page downloads.
    """
    data = get_data(__name__, name)
    assert data is not None
    return data.decode()
