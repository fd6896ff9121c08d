"""A measurement beside its target."""

import math
from collections.abc import Iterable
from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    """Without a bound it is only reported, and counts as neither passed nor failed."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""

    @property
    def met(self) -> bool | None:
        if self.at_most is None and self.at_least is None:
            return None
        return (self.at_most is None or self.value <= self.at_most) and (
            self.at_least is None or self.value >= self.at_least
        )

    def __str__(self) -> str:
        bounds = {"at least": self.at_least, "at most": self.at_most}
        target = ", ".join(
            f"{words} {self._amount(bound)}" for words, bound in bounds.items() if bound is not None
        )
        verdict = {True: "ok", False: "MISSED", None: ""}[self.met]
        line = (
            f"{verdict:<7}{self.name:<56} {self._amount(self.value):>12}  {target:<20} {self.note}"
        )
        return line.rstrip()

    def _amount(self, value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
        return number + ("" if self.unit in ("", "×", "%") else " ") + self.unit


def percentile(values: Iterable[float], rank: float) -> float:
    """The smallest value that at least `rank` per cent of the values do not exceed."""
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * rank / 100) - 1)]
