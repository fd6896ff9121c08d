"""A seeded player who does anything at all. `STEPS=5000 SEED=7` makes a longer or another run."""

import json
import os
from datetime import datetime, timedelta
from random import Random

from e2e.stacked import duels
from e2e.touring import visit
from engine.records import replay
from engine.slices import finish
from engine.stacked.board import EMPTY, FULL_SIZE, Board, Placement
from engine.stacked.game import RECORD_FORMAT
from engine.stacked.search.plays import best_play
from engine.tile_stack.game import RECORD_FORMAT as TILE_STACK_FORMAT
from engine.tile_stack.rules import RULES as TILE_STACK_RULES
from tools.browser.fingers import Fingers
from tools.browser.phones import another_tab, reload, set_clock, wait_until_ready
from tools.browser.plays import MAKE_PLAY

STEPS = int(os.environ.get("STEPS", 150))
SEED = int(os.environ.get("SEED", 1))

ROUTES = ("daily", "daily", "test", "friends", "games", "leaderboard", "stats", "tile-stack")
KEYS = ("Escape", "Escape", "Enter", "Tab", "Backspace", "ArrowLeft", "ArrowDown", " ", "e", "t")
CONTROLS = "button, a[href^='#'], label, summary, [data-word]"
PIECES = "[data-gestures] :is([data-tile], [data-square], [data-slot], [data-well])"
IN_REACH = """selector => [...document.querySelectorAll(selector)].flatMap((element) => {
    const { x, y, width, height } = element.getBoundingClientRect();
    const point = [x + width / 2, y + height / 2];
    return width && element.contains(document.elementFromPoint(...point)) ? [point] : [];
})"""
POSITION = """() => {
    const all = (selector) => [...document.querySelectorAll(selector)];
    if (all("dialog[open]").length) return null;
    all("[data-action=clear]").forEach((button) => button.click());
    return {
        rack: all("[data-rack] [data-tile]").map((tile) => tile.dataset.tile).join(""),
        squares: all("main [data-square]").map((square) => [
            ...square.dataset.square.split(",").map(Number),
            square.querySelector("[data-tile]")?.dataset.tile,
            square.querySelector(".pile:has([data-tile]) [data-buried]")?.dataset.buried,
        ]),
    };
}"""
RECORDS = """() => Object.entries(localStorage)
    .filter(([key]) => /^stacked:(duel|test|match|tiles|aside):/.test(key))"""


class RandomPlayer:
    def __init__(self, page):
        self.random = Random(SEED)
        self.tabs = [page]
        self.moment = datetime(2027, 3, 1, 9)

    @property
    def page(self):
        return self.tabs[0]

    def step(self):
        weights = {
            self.tap_a_control: 30,
            self.tap_a_piece: 22,
            self.drag: 16,
            self.press_a_key: 10,
            self.play_well: 10,
            self.wander: 5,
            self.change_tab: 3,
            self.move_the_clock: 2,
            self.reload: 1,
        }
        [action] = self.random.choices(list(weights), list(weights.values()))
        action()
        wait_until_ready(self.page)

    def tap_a_control(self):
        self._tap(CONTROLS)

    def tap_a_piece(self):
        self._tap(PIECES)

    def drag(self):
        held = self.page.evaluate(IN_REACH, "[data-rack] [data-tile], [data-well], [data-tile]")
        anywhere = self.page.evaluate(IN_REACH, f"{PIECES}, h1")
        if held and anywhere:
            Fingers(self.page).drag(self.random.choice(held), self.random.choice(anywhere))

    def press_a_key(self):
        if not self.page.evaluate("document.activeElement.matches('[href]:not([href^=\"#\"])')"):
            self.page.keyboard.press(self.random.choice(KEYS))

    def play_well(self):
        position = self.page.evaluate(POSITION)
        if position and position["rack"]:
            found = finish(best_play(_board(position), position["rack"], duels.WORDS.everyday))
            self.page.evaluate(MAKE_PLAY, [list(tile) for tile in found.play] if found else [])

    def wander(self):
        route = f"#/{self.random.choice(ROUTES)}"
        if not self.page.url.endswith(route):
            visit(self.page, route)

    def change_tab(self):
        if len(self.tabs) == 1:
            self.tabs.append(another_tab(self.page, self.page.url))
        self.tabs.reverse()
        self.page.bring_to_front()
        if self.random.random() < 0.15:
            self.tabs.pop().close()

    def move_the_clock(self):
        self.moment += timedelta(hours=self.random.choice((-26, -3, 5, 15, 24, 24, 50)))
        set_clock(self.page, self.moment.isoformat())

    def reload(self):
        reload(self.page)

    def _tap(self, selector):
        if points := self.page.evaluate(IN_REACH, selector):
            self.page.touchscreen.tap(*self.random.choice(points))


def _board(position):
    tops = {(row, col): tile for row, col, tile, _ in position["squares"] if tile}
    lines = range(FULL_SIZE)
    rows = tuple("".join(tops.get((row, col), EMPTY) for col in lines) for row in lines)
    buried = {Placement(row, col, tile) for row, col, _, tile in position["squares"] if tile}
    return Board(round(len(position["squares"]) ** 0.5), rows, frozenset(buried))


def test_nothing_goes_wrong_and_no_move_is_lost(phone):
    player, known, texts = RandomPlayer(phone()), {}, {}
    for step in range(STEPS):
        # A dialog is where a player can choose to delete or replace a game of their own.
        could_delete = any(tab.locator("dialog[open]").count() for tab in player.tabs)
        player.step()
        texts = dict(player.page.evaluate(RECORDS))
        assert not phone.problems, step
        assert not any(key.startswith("stacked:aside:") for key in texts), step
        moves = {key: json.loads(text)["moves"] for key, text in texts.items()}
        for key, earlier in known.items():
            is_deletable = could_delete and key.startswith(("stacked:match:", "stacked:tiles:"))
            if key in moves or not is_deletable:
                assert moves.get(key, [])[: len(earlier)] == earlier, (step, key)
        known = moves

    assert sum(map(len, known.values())) >= STEPS // 100
    for key, text in texts.items():
        is_tiles = key.startswith("stacked:tiles:")
        rules, form = (
            (TILE_STACK_RULES, TILE_STACK_FORMAT) if is_tiles else (duels.RULES, RECORD_FORMAT)
        )
        assert len(finish(replay(rules, form.parse(text)))) == len(known[key]) + 1
