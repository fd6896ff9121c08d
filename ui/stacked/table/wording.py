"""Sentences that name tiles and played words, which a page translator must leave alone."""

import re

from ui.browser.dom import Element, clone

_CAPITALS = re.compile(r"(?<=\S )([A-Z])\b(?=[ .,])|\b([A-Z]{2,})\b")


def write(element: Element, sentence: str) -> Element:
    """Set its text. Whatever is spelt in capitals is marked as not for translation."""
    pieces = _CAPITALS.split(sentence)
    if len(pieces) == 1:
        return element.set_text(sentence)
    spans = (
        clone("spelling" if number % 3 else "plain-words").set_text(piece)
        for number, piece in enumerate(pieces)
        if piece
    )
    return element.replace_children(*spans)
