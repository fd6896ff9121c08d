"""How quickly the table answers a finger, with the processor slowed to a quarter."""

from collections.abc import Iterator
from datetime import date
from statistics import median

from playwright.sync_api import Locator

from engine.records import Record
from engine.slices import finish
from engine.stacked.board import FULL_SIZE, Play
from engine.stacked.deals import daily_deal, match_deal
from engine.stacked.game import Deal, Game, Player
from engine.stacked.payloads import write_match
from engine.stacked.rules import StackedRules
from engine.stacked.search.plays import best_play
from engine.stacked.tiles import BLANK
from engine.stacked.words.word_list import WordList
from tools.bench.figure import Figure, percentile
from tools.bench.harness import THROTTLE, Bench
from tools.browser.fingers import Fingers, settle
from tools.words import load

GESTURES = 60
DRAGS = 5
DRAG_SPEED = 300
"""Pixels a second: a new square every five frames or so."""

# A gesture is timed from the finger leaving the glass until the next frame has been painted.
STOPWATCH = """
globalThis.answers = [];
globalThis.drags = [];
let frames = null;
const frame = (time) => frames?.push(time) && requestAnimationFrame(frame);
addEventListener("pointermove", () => {
    if (!frames) requestAnimationFrame(frame);
    frames ??= [];
}, true);
addEventListener("pointerup", ({ timeStamp }) => {
    if (frames) drags.push(frames);
    frames = null;
    requestAnimationFrame(() => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => answers.push(performance.now() - timeStamp);
        port2.postMessage(null);
    });
}, true);
"""


def figures(bench: Bench) -> Iterator[Figure]:
    words = load()
    record, game = _crowded_match(words)
    page = bench.phone(f"#/open/{write_match(record)}", script=STOPWATCH)
    page.locator('[data-phase="playing"]').wait_for()
    hand = _Hand(page, THROTTLE)
    play = _top_play(game, words)
    yield _answers("on a full 15×15 board", hand, play)
    yield _frame_rate(hand, game)
    page.close()

    duel = StackedRules(words).start(daily_deal(date(2027, 3, 1), words))
    yield _answers(
        "in a Duel", _Hand(bench.phone(script=STOPWATCH), THROTTLE), _top_play(duel, words)
    )


class _Hand(Fingers):
    def tile(self, tile: str) -> Locator:
        return self.page.locator(f'[data-rack] [data-tile="{tile}"]').first

    def square(self, row: int, col: int) -> Locator:
        return self.page.locator(f'[data-square="{row},{col}"]')

    def press(self, action: str) -> None:
        """A click with no pointer, which the stopwatch ignores."""
        self.page.locator(f'main [data-action="{action}"]').dispatch_event("click")
        settle(self.page)


def _answers(where: str, hand: _Hand, play: Play) -> Figure:
    """Lays a word by taps and by drags in turn, taking its last tile back each time."""
    is_dragging = False
    while len(times := hand.page.evaluate("answers")) < GESTURES:
        for row, col, tile in play:
            if is_dragging:
                hand.sweep(hand.tile(tile), hand.square(row, col))
            else:
                hand.tap(hand.tile(tile))
                hand.tap(hand.square(row, col))
        laid = hand.page.locator('[data-board] [data-glaze="held"]').count()
        assert laid == len(play), f"{laid} of {len(play)} tiles reached the board"
        hand.tap(hand.square(*play[-1].square))
        hand.press("clear")
        is_dragging = not is_dragging
    note = f"95th percentile of {len(times)} at 4× CPU throttle; median {median(times):.0f} ms"
    return Figure(f"A tap or drop is drawn {where}", percentile(times, 95), "ms", 100, note=note)


def _frame_rate(hand: _Hand, game: Game) -> Figure:
    hand.page.evaluate("drags.length = 0")
    for number in range(DRAGS):
        tile = hand.tile(game.rack[number % len(game.rack)])
        hand.sweep(tile, hand.square(0, number * 5 % FULL_SIZE), DRAG_SPEED)
        hand.press("clear")
    drags: list[list[float]] = hand.page.evaluate("drags")
    rates = [1000 * (len(frames) - 1) / (frames[-1] - frames[0]) for frames in drags]
    note = f"median of {len(rates)} drags at 4× CPU throttle; the slowest {min(rates):.1f}"
    name = "A drag across a full 15×15 board"
    return Figure(name, round(median(rates)), "frames/s", at_least=60, note=note)


def _crowded_match(words: WordList) -> tuple[Record[Deal], Game]:
    """The last turn of a game against the computer on which the player holds seven letters."""
    rules = StackedRules(words)
    record = Record(match_deal("00000001", (Player("Ann"), Player("Keen", 3))))
    game, positions = rules.start(record.deal), []
    while game.bag:
        if game.seat == 0 and BLANK not in game.rack:
            positions.append((record, game))
        play = _top_play(game, words)
        after = rules.apply(game, play)
        assert isinstance(after, Game)
        record, game = record.then(rules.write_move(play)), after
    assert positions[-1][1].board.size == FULL_SIZE
    return positions[-1]


def _top_play(game: Game, words: WordList) -> Play:
    found = finish(best_play(game.board, game.rack.replace(BLANK, ""), words.everyday))
    assert found
    return found.play
