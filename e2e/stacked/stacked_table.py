"""Stacked's table as a player's hands and eyes meet it."""

from itertools import product
from time import time

from engine.slices import finish
from engine.stacked.search.plays import best_play
from engine.stacked.tiles import as_held
from tools.browser.fingers import Fingers, middle

FINISH_MOVING = "board => board.firstElementChild.getAnimations().forEach((a) => a.finish())"


def top_play(game, words):
    return finish(best_play(game.board, game.rack, words.everyday)).play


class Table:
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

    def is_in_view(self, row, col):
        frame, box = self.board.bounding_box(), self.square(row, col).bounding_box()
        return all(
            frame[start] - 1 <= box[start]
            and box[start] + box[side] <= frame[start] + frame[side] + 1
            for start, side in (("x", "width"), ("y", "height"))
        )

    def reach(self, row, col):
        """The square, with the camera still and the whole board fitted if it was out of view."""
        self.board.evaluate(FINISH_MOVING)
        if not self.is_in_view(row, col):
            self.button("Fit whole board").click()
            self.board.evaluate(FINISH_MOVING)
        return self.square(row, col)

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

    def double_click(self, control):
        """The clicks carry their own times, so a busy machine cannot pull them apart."""
        session, (x, y) = self.page.context.new_cdp_session(self.page), middle(control)
        click = {"x": x, "y": y, "button": "left", "timestamp": time()}
        for count, kind in product((1, 2), ("mousePressed", "mouseReleased")):
            session.send("Input.dispatchMouseEvent", click | {"type": kind, "clickCount": count})

    def pass_(self):
        self.button("Pass").click()
        self.page.get_by_role("dialog").get_by_role("button", name="Pass", exact=True).click()
