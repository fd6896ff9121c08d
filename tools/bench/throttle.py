"""Slows the page's processor to a true quarter of its speed.

Chromium's throttle interrupts the page from another thread, so what a setting does depends on the
machine: 4 has slowed Python by anything from 2.5 to 5.3 times. We therefore find the setting.
"""

from statistics import mean
from typing import NamedTuple

from playwright.sync_api import Page

from tools.browser.fingers import Fingers
from tools.browser.page_python import run_python

SLOWDOWN = 4
TOLERANCE = 0.2
MOST_TRIES = 6
TURNS = 20

_CHORE = """
import json, time

start = time.perf_counter()
for _ in range(5 * runs):
    json.loads(json.dumps({str(number): [number] for number in range(300)}))
time.perf_counter() - start
"""


class Throttle(NamedTuple):
    setting: float
    slowdown: float
    """What that setting was measured to slow Python by."""


def calibrate(page: Page) -> Throttle:
    """Each setting is worked out from all that have been tried, until one is close enough."""
    # The browser compiles the interpreter's busy parts a second time, and that must be over.
    run_python(page, _CHORE, runs=400)
    tries = [measure(page, SLOWDOWN)]
    while abs(tries[-1].slowdown - SLOWDOWN) > TOLERANCE and len(tries) < MOST_TRIES:
        per_step = mean((slowdown - 1) / (setting - 1) for setting, slowdown in tries)
        tries.append(measure(page, 1 + (SLOWDOWN - 1) / per_step))
    return tries[-1]


def measure(page: Page, setting: float) -> Throttle:
    """Free and throttled runs take turns, so that a change in the machine's speed cancels out."""
    fingers, free, slowed = Fingers(page), 0.0, 0.0
    for _ in range(TURNS):
        free += run_python(page, _CHORE, runs=8)
        with fingers.throttled(setting):
            slowed += run_python(page, _CHORE, runs=8)
    return Throttle(setting, slowed / free)
