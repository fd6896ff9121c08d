"""The masthead, and what the browser does to the page: Back, translation and forced dark mode."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from tools.browser.fingers import settle
from tools.browser.page_python import run_python
from tools.browser.phones import wait_until_ready

TRANSLATED = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => !each.closest("[translate=no]"))"""


def back(page):
    page.evaluate("history.back()")


def tab(page, name):
    return page.get_by_role("navigation", name="Sections").get_by_role("link", name=name)


def press(page, name):
    page.get_by_role("button", name=name, exact=True).tap()


@pytest.mark.fault(33)
def test_back_closes_one_dialog_at_a_time_and_leaves_the_screen(phone):
    page = phone()
    dialogs = page.locator("dialog[open]")
    page.locator("[data-board]").evaluate("board => { globalThis.board = board }")
    entries = page.evaluate("history.length")
    for _ in range(2):
        press(page, "Pass")
        page.evaluate("document.getElementById('help').showModal()")
        for left in (1, 0):
            expect(dialogs).to_have_count(left + 1)
            back(page)
            expect(dialogs).to_have_count(left)
    assert page.evaluate("[board.isConnected, history.length]") == [True, entries + 1]


@pytest.mark.fault(33)
def test_a_dialog_that_was_closed_another_way_costs_no_press_of_back(phone):
    page = phone("#/stats")
    tab(page, "Today").tap()
    wait_until_ready(page)
    press(page, "How to play")
    press(page, "Close")
    back(page)
    expect(page).to_have_title("Statistics · Stacked")


@pytest.mark.fault(33)
def test_a_screen_that_was_replaced_from_under_a_dialog_does_not_come_back(phone):
    page = phone()
    tab(page, "Me").tap()
    wait_until_ready(page)
    press(page, "How to play")
    run_python(page, "from ui.browser.location import go_to; go_to('settings', replace=True)")
    expect(page).to_have_title("Settings · Stacked")
    back(page)
    expect(page.locator("[data-board]")).to_be_visible()
    wait_until_ready(page)


@pytest.mark.parametrize(
    ("route", "section"),
    [
        ("daily", "Today"),
        ("cascade", "Today"),
        ("games", "Play"),
        ("friends", "Play"),
        ("tile-stack", "Play"),
        ("leaderboard/cascade", "Friends"),
        ("settings", "Me"),
    ],
)
def test_the_masthead_marks_the_section(phone, route, section):
    expect(phone(f"#/{route}").locator(".masthead [aria-current]")).to_have_text(section)


@pytest.mark.parametrize("size", [(568, 320), (1280, 800), (320, 568)])
def test_a_toast_covers_neither_the_masthead_nor_a_dialogs_close(phone, size):
    page = phone(size=size)
    for opener in ("How to play", "Pass"):
        press(page, opener)
        run_python(
            page, "from ui.shell.notices import toast; toast('Ready to play. ' * 9, 60); None"
        )
        settle(page)
        toast = page.locator(".toast").bounding_box()
        for other in (page.get_by_role("button", name="Close"), page.locator(".masthead")):
            box = other.bounding_box()
            assert any(
                toast[at] + toast[side] <= box[at] or box[at] + box[side] <= toast[at]
                for at, side in (("x", "width"), ("y", "height"))
            ), opener
        page.keyboard.press("Escape")


@pytest.mark.fault(31)
def test_translation_is_kept_to_prose(phone):
    page = phone()
    assert set(page.evaluate(TRANSLATED, "[data-tile], .toasts, #announcer")) == {False}
    assert set(page.evaluate(TRANSLATED, "#help p, .masthead a")) == {True}


@pytest.mark.fault(31)
def test_forced_dark_mode_leaves_the_light_theme(phone):
    light = {"settings": {"v": 1, "theme": "light", "sound": False, "haptics": False}}
    page = phone(scheme="dark", storage=light, cold=True)
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert Image.open(io.BytesIO(page.screenshot())).getpixel((1, 1))[:3] == (0xF4, 0xEC, 0xDF)


def test_no_task_runs_on_a_stack_of_its_own(phone):
    source = """
        from asyncio import sleep
        from pyodide.ffi import can_run_sync

        await sleep(0)
        can_run_sync()
    """
    assert run_python(phone(), source) is False


def test_the_list_of_keys_follows_this_tabs_writes_and_anothers(phone):
    source = """
        import js
        from ui.browser.storage import LocalStorage

        storage, seen = LocalStorage(), []
        storage.keys()
        for key, text in [("z2", "a"), ("z1", "a"), ("z1", "b"), ("z3", None), ("z2", None)]:
            storage.put(key, text)
            seen.append([key for key in storage.keys() if key[0] == "z"])
        js.localStorage.setItem("stacked:z0", "from elsewhere")
        storage.put("z4", "a")
        [*seen, storage.keys()[-3:]]
    """
    both = ["z1", "z2"]
    assert run_python(phone(), source) == [["z2"], both, both, both, ["z1"], ["z0", "z1", "z4"]]
