"""A set of words as a graph of letters, in one flat run of 32-bit entries.

A node is the index of its first entry: a mask with a bit for each letter that can follow, and `END`
if a word ends there. The nodes that those letters lead to come next, in alphabetical order. Words
share their endings as well as their beginnings, and node 0 stands for "no such word".
"""

from collections.abc import Iterator, Sequence

from engine.stacked.tiles import ALPHABET

BITS = {letter: 1 << at for at, letter in enumerate(ALPHABET)}
LETTERS = {bit: letter for letter, bit in BITS.items()}
END = 1 << len(ALPHABET)
ANY_LETTER = END - 1

_MOST_GAPS_KEPT = 20_000


class Lexicon:
    def __init__(self, graph: Sequence[int], root: int) -> None:
        self.graph = graph
        self.root = root
        self._gaps: dict[tuple[str, str], int] = {}

    def __contains__(self, word: object) -> bool:
        return isinstance(word, str) and self._ends_word(self.follow(self.root, word))

    def __iter__(self) -> Iterator[str]:
        """The words, in alphabetical order."""
        return self._words(self.root, "")

    def follow(self, node: int, letters: str) -> int:
        graph = self.graph
        for letter in letters:
            bit = BITS.get(letter, 0)
            if not node or not graph[node] & bit:
                return 0
            node = graph[node + 1 + (graph[node] & (bit - 1)).bit_count()]
        return node

    def letters_between(self, before: str, after: str) -> int:
        """The mask of letters that make a word in the gap between two runs of letters."""
        mask = self._gaps.get((before, after))
        if mask is None:
            if len(self._gaps) >= _MOST_GAPS_KEPT:
                self._gaps.clear()
            mask = self._gaps[before, after] = self._fill_gap(before, after)
        return mask

    def spells(self, letters: str, at_least: int) -> bool:
        """Whether some of these letters make a word of that length or longer."""

        def goes_on(node: int, left: str) -> bool:
            if len(letters) - len(left) >= at_least and self._ends_word(node):
                return True
            return any(
                goes_on(child, left.replace(letter, "", 1))
                for letter in set(left)
                if (child := self.follow(node, letter))
            )

        return goes_on(self.root, letters)

    def _fill_gap(self, before: str, after: str) -> int:
        graph, node = self.graph, self.follow(self.root, before)
        rest, mask = graph[node] & ANY_LETTER if node else 0, 0
        needed = BITS.get(after[:1], END)
        while rest:
            bit = rest & -rest
            rest ^= bit
            node += 1
            child = graph[node]
            if graph[child] & needed and (not after or self._ends_word(self.follow(child, after))):
                mask |= bit
        return mask

    def _ends_word(self, node: int) -> bool:
        return node != 0 and self.graph[node] >= END

    def _words(self, node: int, start: str) -> Iterator[str]:
        if self._ends_word(node):
            yield start
        onward = [letter for letter, bit in BITS.items() if self.graph[node] & bit]
        for entry, letter in enumerate(onward, node + 1):
            yield from self._words(self.graph[entry], start + letter)
