"""The links that go out with a finished Duel. Each is handed to `then` inside a tap.

What writes them is imported at that tap, so that start-up does not pay for it.
"""

from collections.abc import Callable
from datetime import date

from engine.records import Record
from engine.stacked.game import Deal
from ui.browser.location import link_to, site_address
from ui.browser.scope import Scope
from ui.stacked.model.context import StackedApp


def with_result_link(
    scope: Scope, app: StackedApp, day: date, verb: str, then: Callable[[str], object]
) -> None:
    """`verb` labels the button of the name prompt, if the player has not been asked yet."""
    from engine.stacked.payloads import write_result
    from ui.league.leaderboard import Leaderboard
    from ui.shell.naming import with_name

    def send() -> None:
        result = Leaderboard(app, app.ledger).own_result(day)
        then(link_to(f"open/{write_result(result)}") if result else site_address())

    with_name(scope, app, verb, send)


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
