"""What the browser does to the page: Back, translation and forced dark mode."""

import io

import pytest
from PIL import Image
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import Table
from tools.bench.harness import run_python
from tools.browser.fingers import settle
from tools.browser.phones import wait_until_ready

TRANSLATED = """(selector) => [...document.querySelectorAll(selector)]
    .map((each) => !each.closest("[translate=no]"))"""


def back(page):
    page.evaluate("history.back()")


def back_closes_a_dialog_and_nothing_else(page):
    table, dialogs, menu = Table(page), page.locator("dialog[open]"), page.locator("#menu")
    expect(dialogs).to_have_count(1)
    back(page)
    expect(dialogs).to_have_count(0)
    expect(table.board).to_be_visible()

    table.button("Menu").tap()
    menu.get_by_role("link", name="Statistics").tap()
    expect(page).to_have_title("Statistics · Stacked")
    table.button("Menu").tap()
    menu.get_by_role("link", name="Daily Duel").tap()
    wait_until_ready(page)
    table.board.evaluate("board => { globalThis.board = board }")
    entries = page.evaluate("history.length")
    for _ in range(2):
        table.button("Pass").tap()
        page.evaluate("document.getElementById('help').showModal()")
        for left in (1, 0):
            expect(dialogs).to_have_count(left + 1)
            back(page)
            expect(dialogs).to_have_count(left)
    assert page.evaluate("[board.isConnected, history.length]") == [True, entries + 1]

    # A dialog that was closed some other way costs no press of Back.
    table.button("Menu").tap()
    menu.get_by_role("link", name="Daily Duel").tap()
    back(page)
    expect(page).to_have_title("Statistics · Stacked")

    # Nor does a screen that was replaced from under a dialog come back.
    table.button("Menu").tap()
    run_python(page, "from ui.browser.location import go_to; go_to('settings', replace=True)")
    expect(page).to_have_title("Settings · Stacked")
    back(page)
    expect(table.board).to_be_visible()
    wait_until_ready(page)


def a_toast_leaves_close_in_view(page):
    for opener in ("How to play", "Menu", "Pass"):
        Table(page).button(opener).tap()
        for size in ((568, 320), (1280, 800), (320, 568)):
            page.set_viewport_size({"width": size[0], "height": size[1]})
            run_python(page, "from ui.shell.notices import toast; toast('Ready to play. ' * 9, 60)")
            settle(page)
            toast = page.locator(".toast").bounding_box()
            close = Table(page).button("Close").bounding_box()
            assert any(
                toast[at] + toast[side] <= close[at] or close[at] + close[side] <= toast[at]
                for at, side in (("x", "width"), ("y", "height"))
            ), (opener, size)
        page.keyboard.press("Escape")


def translation_is_kept_to_prose(page):
    Table(page).lay(duels.plays(duels.daily())[0])
    assert set(page.evaluate(TRANSLATED, ".tile, .verdict, .toasts, #announcer")) == {False}
    assert set(page.evaluate(TRANSLATED, "#help h3, #menu a")) == {True}


def forced_dark_mode_leaves_the_light_theme(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    assert Image.open(io.BytesIO(page.screenshot())).getpixel((1, 1))[:3] == (0xF4, 0xEC, 0xDF)


@pytest.mark.fault(31)
@pytest.mark.fault(33)
def test_the_page_holds_against_the_browser_s_own_features(phone):
    light = {"settings": {"v": 1, "theme": "light", "sound": False, "haptics": False}}
    page = phone(welcomed=False, size=(320, 568), scheme="dark", storage=light)
    back_closes_a_dialog_and_nothing_else(page)
    a_toast_leaves_close_in_view(page)
    translation_is_kept_to_prose(page)
    forced_dark_mode_leaves_the_light_theme(page)


def test_no_task_runs_on_a_stack_of_its_own(phone):
    source = """
        from asyncio import sleep
        from pyodide.ffi import can_run_sync

        await sleep(0)
        can_run_sync()
    """
    assert run_python(phone(), source) is False
