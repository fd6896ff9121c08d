"""Saved matches to start from, and a match's screen as a player meets it."""

from functools import cache

from playwright.sync_api import expect

from e2e.stacked_table import Table
from engine.records import Record
from engine.stacked.codecs import write_match
from engine.stacked.deals import match_deal
from engine.stacked.game import Player
from engine.stacked.rivals.levels import LEVELS
from tests.phones import PLAYERS, Phone, ending, played
from tools.words import load
from ui.app.shelf import Relation

words = cache(load)


def record(seed="00000001", moves=None, players=PLAYERS, then=(), rank=0):
    """Top everyday plays to that move (from the end, if negative), and then these moves."""
    whole = played(
        words(), match_deal(seed, tuple(players)), None if (moves or 0) < 0 else moves, rank
    )
    return Record(whole.deal, whole.moves[:moves] + tuple(then))


def against(level, name="Ann"):
    return Player(name), Player(LEVELS[level].name, level)


def game_of(record):
    return ending(words(), record)


def saved(*games):
    """Storage that holds these games, each a record or a record and the seat played here."""
    phone = Phone(words())
    for game in games:
        assert phone.receive(*(game if isinstance(game, tuple) else (game,))) == (
            Relation.NEW,
            True,
        )
    return dict(phone.storage.items)


def route(record):
    return f"#/match/{record.deal.seed}"


def link(record, seat=None):
    return f"#/open/{write_match(record, seat)}"


def visit(page, address):
    """Follow a link in a page that is already up."""
    page.evaluate("hash => { location.hash = hash }", address[address.index("#") :])


class MatchTable(Table):
    def __init__(self, page):
        super().__init__(page)
        self.dialog = page.get_by_role("dialog")
        self.scores = page.locator('.match-seats [data-part="score"]')
        self.panel = page.locator("main .table__end")
        self.heading = self.panel.get_by_role("heading")

    def expect_phase(self, phase):
        expect(self.page.locator("main:not([inert]) .table")).to_have_attribute("data-phase", phase)

    def expect_game(self, game):
        expect(self.scores).to_have_text([str(score) for score in game.scores])
        board = game.board
        assert self.tiles() == {at: board.top(at) for at in board.squares() if board.top(at)}

    def reveal(self):
        self.press(self.page.locator('[data-action="reveal"]'))
        self.expect_phase("playing")

    def press(self, control):
        """By key, which is never taken for the second half of a double tap."""
        expect(control).to_be_visible()
        expect(control).to_be_enabled()
        control.press("Enter")

    def answer(self, name):
        self.press(self.dialog.get_by_role("button", name=name, exact=True))

    def pass_(self):
        self.press(self.button("Pass"))
        self.answer("Pass")

    def menu(self, item):
        self.press(self.button("More"))
        self.answer(item)

    def close_dialog(self):
        expect(self.dialog).to_be_visible()
        self.page.keyboard.press("Escape")
        expect(self.page.locator("dialog[open]")).to_have_count(0)

    def take_link(self):
        text = self.dialog.locator("[data-code]").input_value()
        self.close_dialog()
        return text
