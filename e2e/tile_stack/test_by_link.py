"""Tile Stack on several phones, and the ways into a game and back."""

from playwright.sync_api import expect

from e2e.tile_stack.tile_table import TileTable, route
from e2e.touring import visit
from engine.records import Record
from tests.engine.tile_stack.records import SOLO, played_on, saved

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}


def play_and_copy(table, slot):
    """Draw blind, place, and take the message that goes into the chat."""
    table.await_turn()
    table.bag.tap()
    table.slot(slot).tap()
    table.button("Place").tap()
    expect(table.verdict).to_contain_text("Not sent yet")
    table.button("Copy").tap()
    expect(table.verdict).to_contain_text("Waiting for")
    sentence, link = table.page.evaluate("navigator.clipboard.readText()").split("\n")
    return sentence, link[link.index("#") :]


def games_in_progress(page):
    keys = page.evaluate("Object.keys(localStorage)")
    return [key for key in keys if key.startswith("stacked:tiles:")]


def test_three_seats_on_two_phones_pass_a_match_by_link(phone):
    ann = TileTable(phone("#/tile-stack/new", **CLIPBOARD))
    page = ann.page
    expect(page.get_by_label("By link")).to_be_hidden()
    page.get_by_label("Who plays seat 2").select_option("Person")
    ann.button("Add a seat").tap()
    for number, name in enumerate(("Ann", "Bo", "Cy"), 1):
        page.get_by_label(f"Seat {number}’s name").fill(name)
    page.get_by_label("By link").check()
    page.get_by_label("Who last built something?").select_option("Ann")
    ann.button("Start").tap()
    sentence, link = play_and_copy(ann, "a1")
    assert sentence == "Tile Stack: Ann placed on a1. Your turn, Bo."
    ann.bag.tap()
    expect(ann.root).to_have_attribute("data-step", "wait")

    others = TileTable(phone(link, **CLIPBOARD))
    expect(others.button("Play as Bo")).to_be_visible()
    expect(others.page.locator("main .spinner")).to_be_hidden()
    others.button("Several of us").tap()
    others.page.get_by_role("checkbox", name="Ann").uncheck()
    others.button("Done").tap()
    others.await_turn()
    others.bag.tap()
    others.slot("c3").tap()
    others.button("Place").tap()
    expect(others.button("Cy’s Blueprint")).to_be_visible()
    _, link = play_and_copy(others, "e5")

    visit(page, link)
    ann.await_turn()
    expect(ann.verdict).to_contain_text("Cy placed on e5")
    expect(page.locator(".ts-blueprint figcaption")).to_have_text(["Ann’s blueprint"])
    visit(page, "#/daily")
    expect(page.get_by_role("button", name="Menu")).to_have_accessible_description(
        "1 game waiting for you"
    )
    visit(page, "#/games")
    shelf = page.get_by_role("region", name="Tile Stack with friends")
    expect(shelf).to_contain_text("Your turn")


def test_rules_lead_back_to_the_game_and_starting_afresh_leaves_no_twin(phone):
    attempt = played_on(Record(SOLO), 2)
    page = phone(route(attempt), storage=saved(attempt))
    table = TileTable(page)
    page.get_by_role("link", name="How to play Tile Stack").tap()
    page.get_by_role("link", name="Back").tap()
    table.await_turn()
    assert page.url.endswith(route(attempt))

    table.button("More").tap()
    table.button("Start this card again").tap()
    table.button("Start again").tap()
    expect(page).not_to_have_url(phone.host.url + route(attempt))
    table.await_turn()
    (second,) = games_in_progress(page)
    visit(page, "#/tile-stack/solo/1")
    table.button("Start afresh").tap()
    page.get_by_role("dialog").get_by_role("button", name="Start afresh").tap()
    table.await_turn()
    (third,) = games_in_progress(page)
    assert third != second
