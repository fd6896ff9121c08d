"""The Daily Cascade's screen. Its rules, words and league are tested without a browser."""

from playwright.sync_api import expect

from e2e.tile_stack.cascades import FRIENDS, button, lay, play, slot, tile
from e2e.touring import visit
from tools.browser.fingers import Fingers, middle
from tools.browser.phones import set_clock

WATCH = """(layer) => {
    window.bursts = [];
    const note = ({ addedNodes }) => bursts.push(...[...addedNodes].map((n) => n.textContent));
    new MutationObserver((changes) => changes.forEach(note)).observe(layer, { childList: true });
}"""
NAMED = {"profile": {"v": 1, "name": "Zoë", "ids": ["0123456789"]}}


def total(page):
    return page.locator(".cascade__total b")


def test_one_try_by_finger_and_keyboard_then_the_best_line_plays_and_midnight_comes(phone):
    clipboard = ["clipboard-read", "clipboard-write"]
    page = phone("#/daily", storage=NAMED, permissions=clipboard, reduced_motion="no-preference")
    page.get_by_role("link", name="Daily Cascade").tap()
    expect(page.get_by_role("list", name="Stars")).to_contain_text("Best 1,050")
    button(page, "Place").tap()
    expect(page.get_by_text("First tap a slot")).to_be_visible()

    Fingers(page).drag(middle(tile(page, "P")), middle(slot(page, "b5")))
    button(page, "Place").tap()
    lay(page, "Bc4")
    expect(page.locator(".verdict__total")).to_have_text("850")
    button(page, "Place").tap()
    expect(total(page)).to_have_text("850")
    visit(page, "#/daily")
    visit(page, "#/cascade")
    expect(total(page)).to_have_text("850")
    for key in ("2", "ArrowUp", "ArrowUp", "e", "Enter", "Enter"):
        page.keyboard.press(key)

    expect(page.get_by_role("img", name="2 stars of 3")).to_be_visible()
    expect(page.get_by_role("button", name="Azure Wave on c1, elevated.")).to_be_visible()
    expect(button(page, "Best line 1,050")).to_have_attribute("aria-pressed", "true")
    page.locator(".ts-bursts").evaluate(WATCH)
    page.locator('[data-turn="3"]').tap()
    page.wait_for_function("() => bursts.some((text) => text.includes('×2'))")
    first, second = page.evaluate("bursts")[-2:]
    assert "+350" in first and "+700" in second
    button(page, "Copy").tap()
    text = page.evaluate("navigator.clipboard.readText()")
    assert "★★☆" in text and text.count("#/open/") == 1
    expect(page.locator(".other-daily[data-waiting]")).to_have_attribute("href", "#/daily")

    set_clock(page, "2027-03-02 00:00:01")
    expect(page.get_by_role("list", name="Stars")).to_contain_text("Best 750")
    expect(page.get_by_text("Tue 2 Mar · 1-day streak")).to_be_visible()
    expect(total(page)).to_have_text("0")


def test_a_link_leads_to_the_puzzle_its_table_its_statistics_and_its_past_dates(phone):
    page = phone(f"#/open/{FRIENDS}")
    expect(button(page, "How to play the Daily Cascade")).to_be_visible()
    page.locator('main a[href="#/cascade"]').first.tap()
    expect(page.get_by_text("Amara has 1050 today")).to_be_visible()
    play(page, "Pb5")
    expect(page.get_by_role("list", name="Friends today")).to_contain_text("Amara1050")
    play(page, "Bc3 Bc4")
    expect(page.get_by_role("heading", name="Joint 1st of 3")).to_be_visible()

    page.locator("main").get_by_role("link", name="Leaderboard").tap()
    expect(page.locator(".week__rows").get_by_label("Mon 1 Mar: 800")).to_be_attached()
    expect(button(page, "How to play the Daily Cascade")).to_be_visible()
    page.locator(".standing", has_text="Kiri").tap()
    expect(button(page, "Their line 800")).to_be_visible()
    page.keyboard.press("Escape")
    visit(page, "#/stats/cascade/calendar")
    expect(
        page.get_by_role("button", name="1 March 2027, 1050 points, 3 stars")
    ).to_be_in_viewport()
    button(page, "Earlier month").tap()
    page.get_by_role("link", name="28 February 2027, play as practice").tap()
    play(page, "Ba2 Pc2 Bc2")
    expect(page.get_by_role("img", name="3 stars of 3")).to_be_visible()
    expect(button(page, "Share")).to_have_count(0)
    button(page, "Try again").tap()
    expect(total(page)).to_have_text("0")
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if "02-28" in key]

    visit(page, "#/cascade/2027-03-02")
    expect(page.get_by_text("has not come yet")).to_be_visible()
    expect(total(page)).to_have_text("1,050")
