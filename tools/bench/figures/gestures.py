"""How quickly Stacked's table answers a finger, with the processor slowed to a quarter."""

from collections.abc import Iterator
from datetime import date, timedelta
from statistics import median
from typing import Any

from playwright.sync_api import Locator

from engine.records import Record
from engine.stacked.board import FULL_SIZE, Play
from engine.stacked.deals import daily_deal, match_deal
from engine.stacked.game import RECORD_FORMAT, Deal, Game, Player
from engine.stacked.rules import StackedRules
from engine.stacked.tiles import BLANK
from tools.bench.figure import Figure
from tools.bench.harness import Bench, run_python
from tools.bench.stopwatch import RUNS, THROTTLE, TimedHand, answered
from tools.bench.top_plays import top_plays
from tools.browser.fingers import Fingers, settle
from tools.browser.identities import IPHONE
from tools.words import load

FIRST_DAY = date(2027, 3, 1)
GESTURES = 20
DRAGS = 2
DRAG_SPEED = 300
"""Pixels a second: a new square every five frames or so."""

FRAME_COUNTER = """() => {
    globalThis.drags = [];
    let frames = null;
    const frame = (time) => frames?.push(time) && requestAnimationFrame(frame);
    addEventListener("pointermove", () => {
        if (!frames) requestAnimationFrame(frame);
        frames ??= [];
    }, true);
    addEventListener("pointerup", () => {
        if (frames) drags.push(frames);
        frames = null;
    }, true);
}"""

CHORE = """
import json, time

def timed():
    start = time.perf_counter()
    for _ in range(20):
        json.loads(json.dumps({str(number): [number] for number in range(300)}))
    return time.perf_counter() - start

[timed() for _ in range(60)][30:]
"""


def figures(bench: Bench) -> Iterator[Figure]:
    yield _true_throttle(bench)
    for where, identity in (("a Duel", {}), ("a Duel, as an iPhone", IPHONE)):
        days = (FIRST_DAY + timedelta(run) for run in range(RUNS))
        laying, playing = zip(*(_duel(bench, day, identity) for day in days), strict=True)
        yield answered(f"A tap or drop in {where}", laying)
        yield answered(f"Play word in {where}", playing)
    laying, playing, rates = zip(*(_late_in_a_match(bench) for _ in range(RUNS)), strict=True)
    yield answered("A tap or drop on a full 15×15 board", laying)
    yield answered("Play word on a full 15×15 board", playing)
    note = f"median of {RUNS} runs of {DRAGS} drags at {THROTTLE}× throttle"
    name = "A drag across a full 15×15 board"
    yield Figure(name, round(median(rates)), "frames/s", at_least=60, note=note)


def _true_throttle(bench: Bench) -> Figure:
    """The throttle spins on a thread of its own, which a machine with few cores feels too."""
    page = bench.phone()
    page.wait_for_timeout(2000)
    free = median(run_python(page, CHORE))
    Fingers(page, THROTTLE)
    slowed = median(run_python(page, CHORE))
    page.close()
    return Figure(f"What the {THROTTLE}× throttle slows Python by", slowed / free, "×")


class _Hand(TimedHand):
    def tile(self, tile: str) -> Locator:
        return self.page.locator(f'[data-rack] [data-tile="{tile}"]').first

    def square(self, row: int, col: int) -> Locator:
        return self.page.locator(f'[data-square="{row},{col}"]')

    def press(self, action: str) -> None:
        """A click with no pointer, which is not timed."""
        self.page.locator(f'main [data-action="{action}"]').dispatch_event("click")
        settle(self.page)

    def lay(self, play: Play, is_dragging: bool) -> list[float]:
        times = []
        for row, col, tile in play:
            if self.page.locator('main [data-action="zoom_out"]:not([aria-disabled=true])').count():
                self.press("zoom_out")
            if is_dragging:
                times.append(self.timed_drop(self.tile(tile), self.square(row, col)))
            else:
                times += self.timed_tap(self.tile(tile)), self.timed_tap(self.square(row, col))
        laid = self.page.locator('[data-board] [data-glaze="held"]').count()
        assert laid == len(play), f"{laid} of {len(play)} tiles reached the board"
        return times

    def play_word(self) -> float:
        time = self.timed_tap(self.page.locator('main [data-action="play"]'))
        assert not self.page.locator('[data-board] [data-glaze="held"]').count()
        return time

    def try_out(self, play: Play) -> list[float]:
        """Lays a word by taps and by drags in turn, taking its last tile back each time."""
        times: list[float] = []
        is_dragging = False
        while len(times) < GESTURES:
            times += self.lay(play, is_dragging)
            times.append(self.timed_tap(self.square(*play[-1].square)))
            self.press("clear")
            is_dragging = not is_dragging
        return times


def _duel(bench: Bench, day: date, identity: dict[str, Any]) -> tuple[list[float], list[float]]:
    """A whole Duel from a cold start, so that the first tap and the result are among its times."""
    hand = _Hand(bench.phone(at=f"{day} 09:00", **identity))
    laying, playing = [], []
    for number, (_, play) in enumerate(top_plays(daily_deal(day, load()))):
        laying += hand.lay(play, is_dragging=number == 1)
        playing.append(hand.play_word())
    hand.page.close()
    return laying, playing


def _late_in_a_match(bench: Bench) -> tuple[list[float], list[float], float]:
    record, game, play = _crowded_match()
    seed = record.deal.seed
    page = bench.phone(f"#/match/{seed}", storage={f"match:{seed}": RECORD_FORMAT.write(record)})
    page.locator('[data-phase="playing"]').wait_for()
    hand = _Hand(page)
    laying, rate = hand.try_out(play), _frame_rate(hand, game)
    hand.lay(play, is_dragging=False)
    playing = [hand.play_word()]
    page.close()
    return laying, playing, rate


def _frame_rate(hand: _Hand, game: Game) -> float:
    hand.page.evaluate(FRAME_COUNTER)
    for number in range(DRAGS):
        tile = hand.tile(game.rack[number % len(game.rack)])
        hand.sweep(tile, hand.square(0, number * 5 % FULL_SIZE), DRAG_SPEED)
        hand.press("clear")
    drags: list[list[float]] = hand.page.evaluate("drags")
    return median(1000 * (len(frames) - 1) / (frames[-1] - frames[0]) for frames in drags)


def _crowded_match() -> tuple[Record[Deal], Game, Play]:
    """The last turn of a game against the computer on which the player holds seven letters."""
    rules = StackedRules(load())
    record = Record(match_deal("00000001", (Player("Ann"), Player("Keen", 3))))
    positions = []
    for game, play in top_plays(record.deal):
        if not game.bag:
            break
        if game.seat == 0 and BLANK not in game.rack:
            positions.append((Record(rules.deal_of(game), record.moves), game, play))
        record = record.then(rules.write_move(play))
    assert positions[-1][1].board.size == FULL_SIZE
    return positions[-1]
