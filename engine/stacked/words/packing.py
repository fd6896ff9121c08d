"""Packs words into the bytes that `WordList` reads: the graph's size, the graph, the seed words.

The graph's first entry counts its lexicons, and its last entries are their roots. It is written as
the lowest byte of every entry, then the second, and so on, which compresses better.
"""

from collections.abc import Sequence, Set
from itertools import groupby
from typing import NamedTuple

from engine.stacked.words.lexicon import BITS, END


class Contents(NamedTuple):
    """Words are upper case, A to Z. A mark on a word that is not playable has no effect.

    The first five are list 1, `additions` is what each later list adds, and `unoffered` is what
    the game holds back today beside list 1's crude words.
    """

    words: Set[str]
    everyday: Set[str] = frozenset()
    crude: Set[str] = frozenset()
    seeds: Set[str] = frozenset()
    slurs: Set[str] = frozenset()
    additions: Sequence[Set[str]] = ()
    unoffered: Set[str] = frozenset()


def pack(contents: Contents) -> bytes:
    words, everyday, crude, seeds, slurs, additions, unoffered = contents
    playable = set(words).union(*additions)
    clean = playable - crude - unoffered
    first_everyday = (words & everyday) - crude
    entries = _graph(
        [playable, clean, clean & everyday, first_everyday, words & crude, slurs, *additions]
    )
    graph = b"".join(entry.to_bytes(4, "little") for entry in entries)
    planes = b"".join(graph[place::4] for place in range(4))
    return len(entries).to_bytes(4, "little") + planes + " ".join(sorted(seeds)).encode()


def _graph(lexicons: Sequence[Set[str]]) -> list[int]:
    entries = [len(lexicons)]
    nodes: dict[tuple[int, ...], int] = {}

    def node_of(endings: list[str]) -> int:
        mask, children = END * ("" in endings[:1]), []
        for letter, group in groupby(filter(None, endings), key=lambda ending: ending[0]):
            mask |= BITS[letter]
            children.append(node_of([ending[1:] for ending in group]))
        node = (mask, *children)
        if node not in nodes:
            nodes[node] = len(entries)
            entries.extend(node)
        return nodes[node]

    roots = [node_of(sorted(words)) for words in lexicons]
    return entries + roots
