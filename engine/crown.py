"""Who takes a date's crown, and in what order people stand."""

from collections.abc import Mapping


def champions(people: Mapping[str, int], to_beat: int = 0) -> list[str]:
    """The people with the top score, if it is more than `to_beat`.

    >>> champions({"me": 90, "Ann": 90, "Bo": 70})
    ['me', 'Ann']
    >>> champions({"me": 90}, to_beat=90), champions({"Ann": 0})
    ([], [])
    """
    top = max(people.values(), default=0)
    return [person for person, score in people.items() if score == top > to_beat]


def place(score: int, people: Mapping[str, int]) -> int:
    """Equal scores share a place.

    >>> place(70, {"me": 90, "Ann": 90, "Bo": 70})
    3
    """
    return 1 + sum(other > score for other in people.values())
