"""What is said once about keeping one's games: a browser may erase them, an installed app not."""

from typing import Literal

from ui.app.store import Store

PREFIX = "advised:"
STREAK_WORTH_KEEPING = 3

Advice = Literal["install", "restore"]


def is_due(store: Store, advice: Advice) -> bool:
    return store.text(PREFIX + advice) is None


def give(store: Store, advice: Advice) -> bool:
    """False if it has been given, or cannot be noted and so would come at every visit."""
    return is_due(store, advice) and store.write_quietly(PREFIX + advice, '{"v":1}')


def warning(streak: int, way: str) -> str:
    """`way` is how the app is installed on this device."""
    if way == "iphone":
        return f"Safari can erase your {streak}-day streak. Add to Home Screen to keep it."
    if way == "mac":
        return f"Safari can erase your {streak}-day streak. Add to Dock to keep it."
    return f"This browser can erase your {streak}-day streak. Install the app to keep it."
