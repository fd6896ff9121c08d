"""Stacked's table as a player's hands and eyes meet it."""

from itertools import product
from time import time

from engine.slices import finish
from engine.stacked.search.plays import best_play
from engine.stacked.tiles import as_held
from tools.browser.fingers import Fingers, mean_it, middle, settle
from tools.browser.phones import wait_until_ready
from tools.browser.plays import MAKE_PLAY

IS_IN_VIEW_ONCE_STILL = """async (square) => {
    // The camera sets off once a change has been painted.
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
    const board = square.closest("[data-board]");
    board.firstElementChild.getAnimations().forEach((move) => move.finish());
    const [frame, box] = [board, square].map((part) => part.getBoundingClientRect());
    return ["left", "top"].every((side) => frame[side] - 1 <= box[side])
        && ["right", "bottom"].every((side) => box[side] <= frame[side] + 1);
}"""


def top_play(game, words):
    return finish(best_play(game.board, game.rack, words.everyday)).play


class StackedTable:
    def __init__(self, page):
        self.page = page
        self.board = page.locator("main [data-board]")
        self.score = page.locator("[data-score]")
        self.verdict = page.locator("main .verdict")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    def square(self, row, col):
        return self.board.locator(f'[data-square="{row},{col}"]')

    def tile(self, tile):
        return self.page.locator(f'[data-rack] [data-tile="{tile}"]').first

    def rack(self):
        tiles = self.page.locator("[data-rack] [data-tile]")
        return "".join(tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)"))

    def tiles(self):
        """The top tile of each square that has one."""
        pairs = self.board.locator("[data-square] [data-tile]").evaluate_all(
            "tiles => tiles.map((t) => [t.closest('[data-square]').dataset.square, t.dataset.tile])"
        )
        return {tuple(map(int, square.split(","))): tile for square, tile in pairs}

    def reach(self, row, col):
        """The square, with the camera still and the whole board fitted if it was out of view."""
        square = self.square(row, col)
        if not square.evaluate(IS_IN_VIEW_ONCE_STILL):
            self.button("Fit whole board").click()
            assert square.evaluate(IS_IN_VIEW_ONCE_STILL)
        return square

    def lay(self, play, by="tap"):
        """`by` is "tap", "drag" or "click"."""
        for row, col, tile in play:
            held = self.tile(as_held(tile))
            if by == "drag":
                square = self.reach(row, col)
                Fingers(self.page).drag(middle(held), middle(square))
            else:
                # Picking a tile up holds the board still.
                getattr(held, by)()
                getattr(self.reach(row, col), by)()
            if tile.islower():
                self.page.get_by_role("dialog").get_by_role(
                    "button", name=tile.upper(), exact=True
                ).click()

    def play(self, play, by="tap"):
        self.lay(play, by)
        self.button("Play word").click()

    def make(self, *plays):
        """Sets a scene, at a fraction of the cost of a finger's taps."""
        wait_until_ready(self.page)
        for play in plays:
            settle(self.page)
            self.page.evaluate(MAKE_PLAY, list(map(list, play)))

    def double_click(self, control):
        """The clicks carry their own times, so a busy machine cannot pull them apart."""
        session, (x, y) = self.page.context.new_cdp_session(self.page), middle(control)
        click = {"x": x, "y": y, "button": "left", "timestamp": time()}
        for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
            session.send("Input.dispatchMouseEvent", click | {"type": kind, "clickCount": count})

    def pass_(self):
        for place in (self.page, self.page.get_by_role("dialog")):
            mean_it(place.get_by_role("button", name="Pass", exact=True)).click()
