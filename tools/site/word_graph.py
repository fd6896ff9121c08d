"""The packed word list in a form that compresses to half the size. boot/word-graph.js undoes it.

Pointers do not compress. But a node is written straight after the nodes that are new below it, so
most can be left out, and the rest often repeat the target of an earlier edge with the same letter.

After five 32-bit sizes come the edges (a byte each), the repeats, the new targets (three planes of
bytes), the roots (32 bits each) and whatever followed the graph. Repeats and targets are by letter.
"""

from collections.abc import Iterable, Iterator

from engine.stacked.words.lexicon import ANY_LETTER, END

LETTERS = 26
NO_LETTER, POINTS, IS_LAST, ENDS_WORD = 31, 32, 64, 128
SHORT = 192
"""A repeat below this takes one byte."""


def folded(packed: bytes) -> bytes:
    size = int.from_bytes(packed[:4], "little")
    planes = (packed[4 + place * size :][:size] for place in range(4))
    graph = [int.from_bytes(entry, "little") for entry in zip(*planes, strict=True)]
    edges, unclaimed = bytearray(), list[int]()
    targets: list[list[int]] = [[] for _ in range(LETTERS)]
    numbers: dict[int, int] = {}
    for number, (at, children) in enumerate(_nodes(graph)):
        for letter, child in reversed(children):
            if unclaimed[-1:] == [child]:
                unclaimed.pop()
                edges.append(letter)
            else:
                targets[letter].append(numbers[child])
                edges.append(letter | POINTS)
        if not children:
            edges.append(NO_LETTER)
        edges[-1] |= IS_LAST | ENDS_WORD * bool(graph[at] & END)
        unclaimed.append(at)
        numbers[at] = number
    repeats, new = _repeats(targets)
    return b"".join(
        (
            _words((size, graph[0], len(edges), len(repeats), len(new))),
            edges,
            repeats,
            *(_words(new)[place::4] for place in range(3)),
            _words(graph[size - graph[0] :]),
            packed[4 + 4 * size :],
        )
    )


def _nodes(graph: list[int]) -> Iterator[tuple[int, list[tuple[int, int]]]]:
    at = 1
    while at < len(graph) - graph[0]:
        letters = [letter for letter in range(LETTERS) if (graph[at] & ANY_LETTER) >> letter & 1]
        yield at, [(letter, graph[entry]) for entry, letter in enumerate(letters, at + 1)]
        at += 1 + len(letters)


def _repeats(targets: list[list[int]]) -> tuple[bytearray, list[int]]:
    """Which of its letter's earlier targets each one is, counted from 1, or 0 for a new one."""
    repeats, new = bytearray(), []
    for of_a_letter in targets:
        seen: dict[int, int] = {}
        for target in of_a_letter:
            rank = seen.get(target, 0)
            repeats += bytes([rank] if rank < SHORT else [SHORT + (rank >> 8), rank & 255])
            if not rank:
                seen[target] = len(seen) + 1
                new.append(target)
    return repeats, new


def _words(numbers: Iterable[int]) -> bytes:
    return b"".join(number.to_bytes(4, "little") for number in numbers)
