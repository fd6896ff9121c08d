"""What an iPhone and an iPad say of themselves, as options for `Phones`: `phone(**IPHONE)`.

The engine is still Chromium, but Pyodide and the game take the paths that they take on iOS.
"""

from typing import Any

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.5"


def _claims(platform: str) -> str:
    """A script to run ahead of the page."""
    return f"""
        Object.defineProperty(Navigator.prototype, "platform", {{ get: () => "{platform}" }});
        Object.defineProperty(Navigator.prototype, "maxTouchPoints", {{ get: () => 5 }});
        delete Navigator.prototype.userAgentData;
        delete Navigator.prototype.vibrate;
    """


IPHONE: dict[str, Any] = {
    "user_agent": (
        f"Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) {SAFARI}"
        " Mobile/15E148 Safari/604.1"
    ),
    "script": _claims("iPhone"),
}

IPAD: dict[str, Any] = {
    "user_agent": f"Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7) {SAFARI} Safari/605.1.15",
    "script": _claims("MacIntel"),
    "size": (820, 1180),
}
