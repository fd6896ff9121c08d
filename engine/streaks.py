"""Runs of consecutive dates. A date after today is kept, and counts once it comes."""

from collections.abc import Collection, Container
from datetime import date, timedelta

ONE_DAY = timedelta(days=1)


def current_streak(finished: Container[date], today: date) -> int:
    """A streak stays alive through today, until midnight.

    >>> current_streak({date(2027, 3, 1), date(2027, 3, 2)}, today=date(2027, 3, 3))
    2
    """
    day = today if today in finished else today - ONE_DAY
    length = 0
    while day in finished:
        length += 1
        day -= ONE_DAY
    return length


def longest_streak(finished: Collection[date], today: date) -> int:
    longest = length = previous = 0
    for ordinal in sorted(day.toordinal() for day in finished if day <= today):
        length = length + 1 if ordinal == previous + 1 else 1
        longest, previous = max(longest, length), ordinal
    return longest
