"""Handing shared results to the league of whichever daily game they are for."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.codes.envelope import Code
from engine.errors import InputError, NewerVersionError
from ui.app import familiar
from ui.browser.scope import run
from ui.league.importing import Scored, take
from ui.league.leaderboard import Leaderboard
from ui.league.reports import results_report
from ui.shell.games import Games


class Taken(NamedTuple):
    """`route` leads to the latest table that the codes were for. It is empty if none was taken."""

    results: list[tuple[Leaderboard, Sequence[Scored]]]
    refused: list[InputError]
    report: str
    route: str


async def take_results(
    games: Games, codes: Sequence[Code], progress: Callable[[float], object] = lambda _: None
) -> Taken:
    """A game's code is fetched only if the games before it leave some codes unread."""
    results: list[tuple[Leaderboard, Sequence[Scored]]] = []
    refused: list[InputError] = []
    for title in games.titles:
        if not (title.daily and codes):
            continue
        if (plug := await games.load(title)) is None:
            refused.append(
                InputError(f"Connect once to fetch the {title.daily.name}, then try again.")
            )
            codes = ()
            break
        board = plug.league()
        own = [code for code in codes if board.contest.reads(code)]
        codes = [code for code in codes if not board.contest.reads(code)]
        imported = await run(take(board, own), progress)
        refused += imported.refused
        if not imported.refused:
            familiar.remember(games.app.store, own)
        if imported.results:
            results.append((board, imported.results))
    refused += [NewerVersionError() for _ in codes]
    reports = (
        f"{board.daily.name}: " * (len(results) > 1) + results_report(board, scored)
        for board, scored in results
    )
    return Taken(results, refused, " ".join(reports), _route(*results[0]) if results else "")


def _route(board: Leaderboard, results: Sequence[Scored]) -> str:
    latest = max(scored.result.day for scored in results)
    return board.daily.table_route(min(latest, board.app.clock.today()))
