"""The Play tab: what waits, the ways to start, and Your games."""

import json
import re

import pytest
from playwright.sync_api import expect

from e2e.layout import FEW, layout_faults
from e2e.stacked.match_table import SMALL, MatchTable, game_of, link, record, route, saved, words
from e2e.touring import visit
from engine.stacked.game import RECORD_FORMAT
from tests.frozen import SAMPLES
from tests.phones import Phone
from tools.browser.identities import IPHONE
from tools.browser.page_python import run_python

UNSENT_TILE_STACK = json.loads((SAMPLES / "by-link-1.json").read_text())["storage"]


def three_games():
    return [record(f"0000000{n}", n) for n in (1, 2, 3)]


def test_waiting_turns_are_counted_without_loading_either_game(phone):
    storage = saved((record(moves=2), 0)) | UNSENT_TILE_STACK
    # An iPhone takes no snapshot, so it imports only what the screen needs.
    page = phone("#/daily", storage=storage, cold=True, **IPHONE)
    expect(page.locator(".masthead [data-badge]")).to_have_attribute("data-badge", "2")
    loaded = run_python(page, "import sys; ' '.join(sys.modules)").split()
    assert {"engine.tile_stack", "ui.stacked.model.match.matches"}.isdisjoint(loaded)


def test_a_waiting_turn_comes_first_and_is_one_tap_away(phone):
    page = phone("#/games", storage=saved((record(moves=2), 0)), **SMALL)
    first = page.locator("main").get_by_role("link").first
    expect(first).to_contain_text("Your turn against Bo")
    first.tap()
    MatchTable(page).expect_phase("playing")


def test_each_daily_says_whether_it_is_done(phone):
    player = Phone(words())
    player.play()
    page = phone("#/games", storage=player.storage.items, **SMALL)
    expect(page.get_by_role("link", name="Daily Duel")).to_contain_text("Done today")
    expect(page.get_by_role("link", name="Daily Cascade")).to_contain_text("Today’s puzzle")


def test_a_test_game_starts_in_one_tap_and_can_be_found_again(phone):
    page = phone("#/games", **SMALL)
    table = MatchTable(page)
    page.get_by_role("link", name="Test game").tap()
    table.pass_()
    address = page.url
    visit(page, "#/games")
    row = page.get_by_role("region", name="In progress").locator("li")
    expect(row.get_by_role("link")).to_have_attribute("href", address[address.index("#") :])
    table.press(row.get_by_role("button"))
    for _ in range(2):
        table.answer("Delete")
    expect(page.get_by_text("No games yet")).to_be_visible()


def test_each_game_shows_its_board_score_and_whose_turn_it_is(phone):
    page = phone("#/games", storage=saved(*three_games()), **SMALL)
    for game in map(game_of, three_games()):
        row = page.locator(f'[data-seed="{game.deal.seed}"]')
        expect(row).to_contain_text(f"{('Ann', 'Bo')[game.seat]}’s turn")
        expect(row).to_contain_text(f"Ann {game.scores[0]}")
        letters = "".join(game.board.rows).replace(".", "").upper()
        expect(row.locator("svg text")).to_have_text(letters)


@pytest.mark.fault(38)
def test_the_tab_and_the_set_up_fit_small_screens(phone):
    storage = saved((record(moves=2), 0), record("00000002")) | UNSENT_TILE_STACK
    page = phone("#/games", storage=storage)
    expect(page.locator("[data-seed]")).to_have_count(3)
    for address in ("#/games", "#/friends", "#/friends/computer"):
        if not page.url.endswith(address):
            visit(page, address)
        assert layout_faults(page, grid=FEW, may_scroll=True) == []


def test_a_fourth_game_replaces_only_the_one_chosen(phone):
    page = phone("#/games", storage=saved(*three_games()), **SMALL)
    table = MatchTable(page)
    before = table.stored()
    table.paste("Import", link(record("00000005", 2)))
    table.answer("Both of us")
    expect(table.dialog).to_contain_text("Ann against Bo needs a place")
    expect(table.dialog.get_by_role("button", name="Replace this game")).to_be_disabled()
    assert table.stored() == before
    table.dialog.get_by_role("radio").nth(1).check()
    table.answer("Replace this game")
    table.expect_phase("hand_over")
    assert {key[-1] for key in table.stored()} == set("135")


def test_a_fourth_new_game_asks_too_and_can_be_called_off(phone):
    table = MatchTable(phone("#/friends", storage=saved(*three_games()), **SMALL))
    before = table.stored()
    table.press(table.button("Start game"))
    expect(table.dialog.get_by_role("radio")).to_have_count(3)
    table.close_dialog()
    assert table.stored() == before


def test_a_game_beyond_three_waits_until_one_is_deleted(phone):
    fourth = record("00000004", 1)
    storage = saved(*three_games()) | {
        "match:00000004": RECORD_FORMAT.write(fourth),
        "card:match:00000004": {"v": 2, "seats": [], "order": 4},
    }
    page = phone(route(fourth), storage=storage, **SMALL)
    table = MatchTable(page)
    expect(page.get_by_text("That game is waiting for a free place.")).to_be_visible()
    waiting = page.get_by_role("region", name="Waiting for a free place")
    expect(waiting.locator("li")).to_have_count(1)
    table.option("00000001", "Delete")
    table.answer("Delete")
    expect(waiting).to_be_hidden()
    page.locator('[data-seed="00000004"]').get_by_role("link").click()
    table.expect_game(game_of(fourth))


def test_finished_games_come_a_few_at_a_time_and_can_be_replayed(phone):
    finished = [record(f"000000f{n}", 0, then=["!0"]) for n in range(7)]
    page = phone("#/games", storage=saved(*finished), **SMALL)
    table, rows = MatchTable(page), page.get_by_role("region", name="Finished").locator("li")
    expect(rows).to_have_count(3)
    table.press(table.button("Show more"))
    expect(rows.nth(3).get_by_role("link")).to_be_focused()
    table.press(rows.last.get_by_role("button"))
    table.dialog.get_by_role("link", name="Replay").click()
    expect(page).to_have_url(re.compile("#/review/match:000000f6"))
