"""Players' names, as both games store and share them."""

import re

MAX_NAME = 20
"""In code points, so an emoji made of several counts as several."""

# Controls, lone surrogates, and marks that would hide a name or reverse the text around it.
_UNSHOWABLE = re.compile(
    r"[\x00-\x08\x0e-\x1f\x7f-\x9f\u200b\u202a-\u202e\u2066-\u2069\ud800-\udfff\ufeff]"
)
_JOINER = "\u200d"


def clean_name(typed: str) -> str:
    """The name on one line and within the limit. It is empty if nothing showable was typed.

    >>> clean_name("  <b>Zoë</b>\\n李 ")
    '<b>Zoë</b> 李'
    """
    words = _UNSHOWABLE.sub("", typed).split()
    return " ".join(words)[:MAX_NAME].strip(" " + _JOINER)
