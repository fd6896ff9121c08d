"""Seeded chance that is the same on every device and in every Python."""

from collections.abc import Iterable, Sequence
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance:
    """A stream of choices fixed by its seed.

    Python keeps only `Random.random()` stable across versions, so everything is built on that.

    >>> Chance("example", 1).shuffled("ABCDE") == Chance("example", 1).shuffled("ABCDE")
    True
    """

    def __init__(self, *seed: str | int) -> None:
        self._random = Random(int.from_bytes("/".join(map(str, seed)).encode())).random

    def fraction(self) -> float:
        """A number from 0 up to, but not including, 1."""
        return self._random()

    def below(self, limit: int) -> int:
        return int(self._random() * limit)

    def hex(self, digits: int) -> str:
        """A seed or an id, in lower case."""
        return "".join(self.pick("0123456789abcdef") for _ in range(digits))

    def pick(self, options: Sequence[T]) -> T:
        return options[self.below(len(options))]

    def shuffled(self, items: Iterable[T]) -> list[T]:
        mixed = list(items)
        for last in range(len(mixed) - 1, 0, -1):
            other = self.below(last + 1)
            mixed[last], mixed[other] = mixed[other], mixed[last]
        return mixed
