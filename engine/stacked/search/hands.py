"""Every part of a rack, linked so that laying a letter is one look-up."""

from engine.stacked.tiles import BLANK, VALUES
from engine.stacked.words.lexicon import ANY_LETTER, BITS


class Hand:
    """The tiles still held, in sorted order, and the mask of letters that they can lay.

    `after` maps a letter's bit to the hand that is left. A blank is spent only when the letter
    itself is not held, so that each word is met once, however its blanks might be placed.
    """

    __slots__ = ("after", "letters", "tiles")

    def __init__(self, tiles: str, known: dict[str, "Hand"]) -> None:
        def without(tile: str) -> Hand:
            left = tiles.replace(tile, "", 1)
            return known.get(left) or Hand(left, known)

        known[tiles] = self
        self.tiles: str = tiles
        self.letters: int = 0
        self.after: dict[int, Hand] = {}
        if BLANK in tiles:
            self.letters = ANY_LETTER
            self.after = dict.fromkeys(BITS.values(), without(BLANK))
        for tile in tiles.lstrip(BLANK):
            self.letters |= BITS[tile]
            self.after[BITS[tile]] = without(tile)


def hands_of(rack: str) -> dict[str, Hand]:
    """Each part of the rack by its sorted tiles, the whole rack first."""
    known: dict[str, Hand] = {}
    Hand("".join(sorted(rack)), known)
    return known


def most_values(rack: str) -> dict[int, int]:
    """The most that each letter, by its bit, can be worth: nothing if it takes a blank."""
    return {bit: VALUES[letter] * (letter in rack) for letter, bit in BITS.items()}
