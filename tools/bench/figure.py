"""A measurement beside the last release's, and beside its target."""

import math
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import NamedTuple

from tools.bench.builds import RELEASE
from tools.bench.harness import Device


class Reading(NamedTuple):
    value: float
    note: str = ""


@dataclass(frozen=True)
class Figure:
    """Without a bound it is only reported, and counts as neither passed nor failed."""

    name: str
    value: float
    unit: str = ""
    at_most: float | None = None
    at_least: float | None = None
    note: str = ""
    released: float | None = None
    """The same figure for the last release, if that has what was measured."""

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
        before = "" if self.released is None else f"{RELEASE}: {self._amount(self.released)}"
        line = f"{verdict:<7}{self.name:<58} {self._amount(self.value):>11}  {target:<20}"
        return f"{line} {before:<20} {self.note}".rstrip()

    def _amount(self, value: float) -> str:
        number = f"{value:,.0f}" if abs(value) >= 1000 else f"{value:.3g}"
        return number + ("" if self.unit in ("", "×", "%") else " ") + self.unit


def side_by_side(
    name: str,
    readings: Mapping[Device, Reading],
    unit: str,
    at_most: float | None = None,
    at_least: float | None = None,
) -> Iterator[Figure]:
    """A figure for each identity, with the last release's reading under that same identity."""
    released = {each.is_iphone: value for each, (value, _) in readings.items() if each.is_released}
    for device, (value, note) in readings.items():
        if not device.is_released:
            title = f"{name}, as an iPhone" if device.is_iphone else name
            before = released.get(device.is_iphone)
            yield Figure(title, value, unit, at_most, at_least, note, before)


def percentile(values: Iterable[float], rank: float) -> float:
    """The smallest value that at least `rank` per cent of the values do not exceed."""
    ordered = sorted(values)
    return ordered[max(0, math.ceil(len(ordered) * rank / 100) - 1)]
