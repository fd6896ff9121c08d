"""Who takes a date's crown."""

from collections.abc import Mapping


def champions(people: Mapping[str, int], player: str, computer: int | None) -> list[str]:
    """The people with the top score. Alone, the player must beat the computer's.

    The computer never wears the crown: its level differs from phone to phone.

    >>> champions({"me": 90, "Ann": 90, "Bo": 70}, player="me", computer=200)
    ['me', 'Ann']
    >>> champions({"me": 90}, player="me", computer=90)
    []
    """
    top = max(people.values(), default=0)
    if len(people) == 1 and player in people and (computer is None or top <= computer):
        return []
    return [person for person, score in people.items() if score == top]
