from playwright.sync_api import expect

from e2e.tile_stack.tile_table import TileTable, route
from e2e.touring import visit
from engine.tile_stack.game import Seat
from engine.tile_stack.payloads import write_game
from tests.engine.tile_stack import records
from tests.engine.tile_stack.records import ANN, BO, CY, match, played_on, saved, short_of
from tools.browser.fingers import Fingers, middle
from tools.browser.phones import wait_until_ready

FOUR = (ANN, Seat("Maximiliana Weaver"), CY, Seat("Di"))
CROWDED = played_on(match("GRBOPGOBRP" * 8, seats=FOUR, variant="tower", seed="00000004"), 44)
ENDING, LAST_TURN = short_of(played_on(match("BOGRP" * 9, seats=FOUR, quick=True)), 1)
LINE_PLAY = match(
    "BBOGBRP", "+B = +B Bc3 +G Ga1 +R Rb5!", seed="00000002", line_play=True, open_table=True
)
BLITZ = played_on(
    match("BOGRP" * 9, seats=(Seat(""), Seat("", 2)), variant="blitz", seed="0000000b"), 12
)
FAMILY = played_on(
    match(
        "PROBG" * 9,
        seats=(ANN, BO, CY),
        variant="apprentice",
        seed="0000000f",
        quick=True,
        open_table=True,
    ),
    20,
)
SOLO, SOLO_END = short_of(records.solo_win(), 1)
COOP = records.coop("+G Gb3 +B Bc3", monument="b2:*PB c2:O d2:*PB b3:G c3:*R d3:G b4:O", turns=9)


def tour(phone, look):
    page = phone("#/tile-stack")
    table = TileTable(page)
    look(page, "first-visit")
    _first_visit(page, table, look)
    stored = saved(CROWDED, ENDING, LINE_PLAY, BLITZ, FAMILY, SOLO, COOP)
    page.evaluate(
        "items => Object.entries(items).forEach(([k, v]) => localStorage['stacked:' + k] = v)",
        stored,
    )
    _matches(page, table, look)
    _cards(page, table, look)
    _pages(page, table, look)


def _follow(page, name):
    page.get_by_role("link", name=name).first.click()
    wait_until_ready(page)


def _dialog(page, table, look, button, name):
    table.button(button).click()
    look(page, name)
    page.keyboard.press("Escape")


def _first_visit(page, table, look):
    _follow(page, "Learn it in a minute")
    look(page, "lesson")
    table.lay("+B", "Bd4")
    look(page, "lesson-preview")
    table.button("Place").tap()
    expect(page.get_by_text("A line must be level")).to_be_visible()
    table.play("+R", "Rd3")
    expect(page.get_by_text("Lesson learnt")).to_be_visible()
    look(page, "lesson-learnt")
    visit(page, "#/tile-stack/lesson/lock")
    table.lay("+R", "Rc3")
    look(page, "lesson-lock")
    visit(page, "#/tile-stack/welcome/purge")
    table.play("+G", "Gc3")
    table.play("+G", "Gc3")
    table.button("Play your first card").click()
    expect(table.button("Recall")).to_be_visible()
    look(page, "solo")
    _dialog(page, table, look, "Set-up", "solo-set-up")


def _matches(page, table, look):
    fingers = Fingers(page)
    visit(page, route(CROWDED))
    look(page, "four-players")
    page.locator(".ts-hold").press("Enter")
    look(page, "whose-blueprint")
    page.locator('dialog [data-kind="primary"]').click()
    look(page, "own-blueprint")
    table.button("Hide").click()
    fingers.down(middle(page.locator(".ts-hold")))
    expect(page.locator(".ts-peek figure")).to_be_visible()
    look(page, "blueprint")
    fingers.cancel()
    fingers.down(middle(table.well(1)))
    fingers.move(middle(table.slot("b1")))
    look(page, "drag")
    fingers.up()
    look(page, "refused")
    _dialog(page, table, look, "Log", "log")
    table.button("More").click()
    look(page, "more")
    _dialog(page, table, look, "Game code", "code")
    visit(page, route(LINE_PLAY))
    table.lay("+B", "Bb2")
    table.button("Line play").tap()
    look(page, "line-play")
    visit(page, route(FAMILY))
    table.bag.tap()
    look(page, "family")
    visit(page, route(BLITZ))
    look(page, "blitz-paused")
    table.button("Resume").tap()
    look(page, "blitz")
    visit(page, route(ENDING))
    table.play(*LAST_TURN)
    expect(table.result).to_be_visible()
    look(page, "result")


def _cards(page, table, look):
    visit(page, route(COOP))
    table.lay("+O", "Oc3")
    look(page, "coop")
    _dialog(page, table, look, "Monument", "monument")
    _dialog(page, table, look, "Recall", "recall")
    visit(page, route(SOLO))
    table.play(*SOLO_END)
    expect(table.result).to_be_visible()
    look(page, "solo-result")
    _follow(page, "All cards")
    look(page, "solo-cards")
    visit(page, "#/tile-stack/solo/1")
    look(page, "solo-card")
    visit(page, "#/tile-stack/coop")
    page.get_by_role("radio", name="Tier 4").check()
    look(page, "coop-cards")
    visit(page, "#/tile-stack/coop/40")
    look(page, "coop-card")


def _pages(page, table, look):
    visit(page, "#/tile-stack/new")
    look(page, "set-up")
    page.get_by_text("Difficulty and house rules").click()
    table.button("Add a seat").click()
    look(page, "set-up-options")
    visit(page, "#/tile-stack/rules")
    look(page, "rules")
    visit(page, "#/tile-stack")
    look(page, "home")
    page.get_by_role("button", name="Delete").first.click()
    look(page, "delete")
    other = match("BBOGBRP", "+O Oc3", seed="00000002", line_play=True, open_table=True)
    visit(page, f"#/open/{write_game(other)}")
    expect(page.get_by_text("Just opened")).to_be_visible()
    look(page, "which-to-keep")
