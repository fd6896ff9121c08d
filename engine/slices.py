"""Long work, cut into slices so that a page can stay responsive while it runs."""

from collections.abc import Generator
from typing import TypeAlias, TypeVar

T = TypeVar("T")

Sliced: TypeAlias = Generator[float, None, T]
"""Yields its progress, from 0 to 1, after each bounded piece of work, and returns its answer."""


def finish(work: Sliced[T]) -> T:
    """Run sliced work to its end, and return its answer."""
    while True:
        try:
            next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer


def part(work: Sliced[T], start: float, end: float) -> Sliced[T]:
    """The same work, with its progress reported as the stretch from `start` to `end`."""
    while True:
        try:
            progress = next(work)
        except StopIteration as stop:
            answer: T = stop.value
            return answer
        yield start + (end - start) * progress
