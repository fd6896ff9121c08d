"""The word list, read straight from its packed form.

>>> words = WordList.from_words(["CAT", "QAT", "DAMN"], everyday=["CAT"], crude=["DAMN"])
>>> "QAT" in words, words.is_everyday("QAT"), words.is_crude("DAMN")
(True, False, True)
"""

from collections.abc import Iterable

from engine.stacked.tiles import ALPHABET
from engine.stacked.words.lexicon import Lexicon

FIRST_LIST = 1


class WordList:
    """Upper-case words in three lexicons, each within the one before.

    A player may form any `playable` word. The game itself plays and suggests only `clean` ones,
    which leave out the crude and the grim. `everyday` words are the clean ones that most people
    know. Any release may change those two, so deals read list 1's marks instead, which are frozen:
    `first_everyday` and `first_crude`.
    """

    def __init__(self, packed: bytes) -> None:
        size = int.from_bytes(packed[:4], "little")
        entries = bytearray(4 * size)
        for place in range(4):
            entries[place::4] = memoryview(packed)[4 + place * size :][:size]
        graph = memoryview(entries).cast("I")
        lexicons = [Lexicon(graph, root) for root in graph[size - graph[0] :]]
        self.playable, self.clean, self.everyday = lexicons[:3]
        self.first_everyday, self.first_crude, self._slurs, *self._additions = lexicons[3:]
        self._seeds = packed[4 + 4 * size :]

    @classmethod
    def from_words(
        cls, words: Iterable[str], everyday: Iterable[str] = (), crude: Iterable[str] = ()
    ) -> "WordList":
        # The page only ever reads a packed list, so it does not pay for this import.
        from engine.stacked.words.packing import Contents, pack

        return cls(pack(Contents(set(words), set(everyday), set(crude))))

    def __contains__(self, word: object) -> bool:
        return word in self.playable

    def is_everyday(self, word: str) -> bool:
        return word in self.everyday

    def is_crude(self, word: str) -> bool:
        """Whether it may be played but is never offered."""
        return word in self.playable and word not in self.clean

    def is_unsightly(self, letters: str) -> bool:
        """Whether they read as a word that is never offered, or as a slur that no list holds."""
        return self.is_crude(letters) or letters in self._slurs

    def list_of(self, word: str) -> int:
        """The version of the oldest list that holds a playable word."""
        later = enumerate(self._additions, FIRST_LIST + 1)
        return next((version for version, added in later if word in added), FIRST_LIST)

    def two_letter_words(self) -> list[str]:
        return [a + b for a in ALPHABET for b in ALPHABET if a + b in self.clean]

    def seed_words(self) -> list[str]:
        """The words that may open a Duel's board, in alphabetical order."""
        return self._seeds.decode().split()
