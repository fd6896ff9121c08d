"""What is said once about keeping one's games: a browser may erase them, an installed app not."""

from ui.app.store import Store

KEY = "advised:install"
STREAK_WORTH_KEEPING = 3


def is_due(store: Store) -> bool:
    return store.text(KEY) is None


def give(store: Store) -> bool:
    """False if it has been given, or cannot be noted and so would come at every visit."""
    return is_due(store) and store.write_quietly(KEY, '{"v":1}')


def warning(streak: int, way: str) -> str:
    """`way` is how the app is installed on this device."""
    if way == "iphone":
        return f"Safari can erase your {streak}-day streak. Add to Home Screen to keep it."
    if way == "mac":
        return f"Safari can erase your {streak}-day streak. Add to Dock to keep it."
    return f"This browser can erase your {streak}-day streak. Install the app to keep it."
