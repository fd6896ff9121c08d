"""The word list, read straight from its packed form.

>>> words = WordList.from_words(["CAT", "QAT", "DAMN"], everyday=["CAT"], crude=["DAMN"])
>>> "QAT" in words, words.is_everyday("QAT"), words.is_crude("DAMN")
(True, False, True)
"""

from collections.abc import Iterable

from engine.stacked.tiles import ALPHABET
from engine.stacked.words.lexicon import Lexicon

HEADER_ENTRIES = 4
"""The roots of the three lexicons, and how many entries come before the seed words."""


class WordList:
    """Upper-case words in three lexicons, each within the one before.

    A player may form any `playable` word. The game itself plays and suggests only `clean` ones,
    which leave out the crude. `everyday` words are the clean ones that most people know.
    """

    def __init__(self, packed: bytes) -> None:
        *roots, entries = memoryview(packed)[: 4 * HEADER_ENTRIES].cast("I")
        graph = memoryview(packed)[: 4 * entries].cast("I")
        self.playable, self.clean, self.everyday = (Lexicon(graph, root) for root in roots)
        self._seeds = packed[4 * entries :]

    @classmethod
    def from_words(
        cls, words: Iterable[str], everyday: Iterable[str] = (), crude: Iterable[str] = ()
    ) -> "WordList":
        # The page only ever reads a packed list, so it does not pay for this import.
        from engine.stacked.words.packing import pack

        return cls(pack(words, everyday, crude))

    def __contains__(self, word: object) -> bool:
        return word in self.playable

    def is_everyday(self, word: str) -> bool:
        return word in self.everyday

    def is_crude(self, word: str) -> bool:
        return word in self.playable and word not in self.clean

    def two_letter_words(self) -> list[str]:
        return [a + b for a in ALPHABET for b in ALPHABET if a + b in self.clean]

    def seed_words(self) -> list[str]:
        """The words that may open a Duel's board, in alphabetical order."""
        return self._seeds.decode().split()
