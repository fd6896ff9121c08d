"""What the player is told about results that come in, and what goes out as the day's table."""

from collections.abc import Sequence
from datetime import date

from ui.app.phrases import counted, listed, long_date, short_date
from ui.league.importing import Fate, Imported, Scored
from ui.league.leaderboard import COMPUTER, YOU, Leaderboard
from ui.league.roster import Friend, Roster

NAMES_LISTED = 4


def results_report(results: Sequence[Scored], roster: Roster, today: date) -> str:
    def some(group: list[Scored]) -> str:
        names = [roster.get(scored.result.player).label for scored in group]
        is_short = len(group) <= NAMES_LISTED and len(set(names)) == len(names)
        return listed(names) if is_short else counted(len(group), "result")

    by_fate = {fate: [scored for scored in results if scored.fate is fate] for fate in Fate}
    added = [scored for scored in by_fate[Fate.ADDED] if scored.result.day <= today]
    ahead = [scored for scored in by_fate[Fate.ADDED] if scored.result.day > today]
    known, removed = by_fate[Fate.KNOWN], by_fate[Fate.REMOVED]
    sentences = (
        added and f"Added {some(added)}.",
        ahead and f"Kept until {short_date(ahead[0].result.day)} comes: {some(ahead)}.",
        known and f"Already here: {some(known)}.",
        removed and f"Left out, as you removed them: {some(removed)}.",
        len(by_fate[Fate.OWN]) == len(results) > 0 and "That is your own result.",
    )
    return " ".join(sentence for sentence in sentences if isinstance(sentence, str))


def refusals_report(imported: Imported) -> str:
    reasons = " ".join(dict.fromkeys(map(str, imported.refused)))
    if reasons and (imported.results or imported.games or imported.refused[1:]):
        return f"{counted(len(imported.refused), 'code')} could not be used. {reasons}"
    return reasons


def table_summary(board: Leaderboard, day: date, own_name: str, link: str) -> str:
    """The standings for a chat: people whose Duels are over, under the names that they chose."""
    rows = [
        row
        for row in board.standings(day)
        if row.player != COMPUTER and (row.player != YOU or board.is_over(day))
    ]
    scores = [row.score for row in rows]
    lines = [f"Stacked, {long_date(day)}: the table so far"]
    for row in rows:
        name = own_name if row.player == YOU else board.roster.get(row.player).name
        crown = " 👑" if row.score == scores[0] and len(rows) > 1 else ""
        lines.append(f"{scores.index(row.score) + 1}. {Friend(name).label} {row.score}{crown}")
    return "\n".join((*lines, link))
