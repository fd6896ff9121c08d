"""The link that goes out with a finished test game. It is handed to `then` inside a tap.

What writes it is imported at that tap, so that start-up does not pay for it.
"""

from collections.abc import Callable

from engine.records import Record
from engine.stacked.game import Deal
from ui.browser.location import link_to
from ui.browser.scope import Scope
from ui.stacked.model.context import StackedApp


def with_challenge_link(
    scope: Scope, app: StackedApp, record: Record[Deal], verb: str, then: Callable[[str], object]
) -> None:
    from engine.stacked.payloads import Challenge, write_challenge
    from ui.app.profile import read_profile
    from ui.shell.naming import with_name

    def send() -> None:
        name = read_profile(app.store).name
        challenge = Challenge(record.deal.seed, name, record.moves, record.deal.words)
        then(link_to(f"open/{write_challenge(challenge)}"))

    with_name(scope, app, verb, send)
