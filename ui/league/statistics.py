"""What the ledger says of a player's Duels."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, timedelta

from engine.streaks import current_streak, longest_streak
from ui.app.ledger import Entry

CHART_DUELS = 30


@dataclass(frozen=True)
class Statistics:
    """`best_duel` and `best_word` are dates, the earliest of equals."""

    played: int
    average: int
    streak: int
    longest_streak: int
    best_duel: date | None
    best_word: date | None
    latest: tuple[date, ...]

    @classmethod
    def of(cls, entries: Mapping[date, Entry], today: date) -> "Statistics":
        days = sorted(day for day in entries if day <= today)
        finished = {day for day in days if entries[day].is_finished}
        # Today's Duel would drag the average down until it is over.
        over = [entries[day].score for day in days if day < today or day in finished]
        worded = (day for day in days if entries[day].highlight)
        return cls(
            played=len(days),
            average=round(sum(over) / len(over)) if over else 0,
            streak=current_streak(finished, today),
            longest_streak=longest_streak(finished, today),
            best_duel=max(days, key=lambda day: entries[day].score, default=None),
            best_word=max(worded, key=lambda day: entries[day].highlight_points, default=None),
            latest=tuple(days[-CHART_DUELS:]),
        )


def month_days(day: date) -> list[date]:
    """Every date of this date's month."""
    days = (day.replace(day=1) + timedelta(offset) for offset in range(31))
    return [other for other in days if other.month == day.month]


def month_after(day: date, months: int) -> date:
    """The first of the month that is so many later, or earlier."""
    year, month = divmod(day.year * 12 + day.month - 1 + months, 12)
    return date(year, month + 1, 1)
