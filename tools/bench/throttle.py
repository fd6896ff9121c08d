"""Slows the page's processor to a true quarter of its speed.

Chromium's throttle interrupts the page from another thread, so what a setting does depends on the
machine: 4 has slowed Python by anything from 2.5 to 5.3 times. We therefore find the setting.
"""

from statistics import median
from typing import NamedTuple

from playwright.sync_api import Page

from tools.browser.fingers import Fingers
from tools.browser.page_python import run_python

SLOWDOWN = 4
TOLERANCE = 0.15
MOST_TRIES = 5

_CHORE = """
import json, time

def timed():
    start = time.perf_counter()
    for _ in range(5):
        json.loads(json.dumps({str(number): [number] for number in range(300)}))
    return time.perf_counter() - start

[timed() for _ in range(runs)]
"""


class Throttle(NamedTuple):
    setting: float
    slowdown: float
    """What that setting was measured to slow Python by."""


def calibrate(page: Page) -> Throttle:
    # The browser compiles the interpreter's busy parts a second time, and that must be over.
    run_python(page, _CHORE, runs=400)
    tries = [measure(page, SLOWDOWN)]
    while abs(tries[-1].slowdown - SLOWDOWN) > TOLERANCE and len(tries) < MOST_TRIES:
        per_step = median((slowdown - 1) / (setting - 1) for setting, slowdown in tries)
        tries.append(measure(page, 1 + (SLOWDOWN - 1) / per_step))
    return min(tries, key=lambda each: abs(each.slowdown - SLOWDOWN))


def measure(page: Page, setting: float) -> Throttle:
    """Free and throttled runs take turns, so that a change in the machine's speed cancels out."""
    fingers, ratios = Fingers(page), []
    for _ in range(5):
        free = median(run_python(page, _CHORE, runs=10))
        with fingers.throttled(setting):
            ratios.append(median(run_python(page, _CHORE, runs=10)) / free)
    return Throttle(setting, median(ratios))
