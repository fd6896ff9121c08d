"""Packs words into the bytes that `WordList` reads: a header, the graph, then the seed words."""

from collections.abc import Iterable
from itertools import groupby

from engine.stacked.words.lexicon import BITS, END
from engine.stacked.words.word_list import HEADER_ENTRIES


def pack(
    words: Iterable[str],
    everyday: Iterable[str] = (),
    crude: Iterable[str] = (),
    seeds: Iterable[str] = (),
) -> bytes:
    """Words are upper case, A to Z. A mark on a word that is not in `words` has no effect."""
    entries = [0] * HEADER_ENTRIES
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

    playable = set(words)
    clean = playable.difference(crude)
    roots = [node_of(sorted(each)) for each in (playable, clean, clean.intersection(everyday))]
    entries[:HEADER_ENTRIES] = *roots, len(entries)
    graph = b"".join(entry.to_bytes(4, "little") for entry in entries)
    return graph + " ".join(sorted(seeds)).encode()
