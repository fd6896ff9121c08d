"""The four levels, by the number that a `Player` holds. A screen can import this at no cost."""

from typing import NamedTuple


class Level(NamedTuple):
    name: str
    description: str


LEVELS = {
    1: Level("Beginner", "Short everyday words. A fair game for a child."),
    2: Level("Casual", "Everyday words and middling scores."),
    3: Level("Keen", "Strong plays in everyday words."),
    4: Level("Expert", "Knows every word, and plans ahead."),
}
