import re

import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import StackedTable
from e2e.touring import visit
from tools.browser.fingers import mean_it
from tools.browser.page_python import run_python
from tools.browser.phones import set_clock

FINISHED = duels.saved(duels.daily()) | {"profile": {"v": 1, "name": "Ann", "ids": ["a" * 10]}}

# Stands in for a strict browser: it notes whether each call came while the click was in hand.
BROWSER = """(outcome) => {
    window.calls = [];
    const call = (name) => async (data) => {
        calls.push({ name, text: data.text ?? data, inTap: window.event?.type === "click" });
        if (outcome !== "done") throw new DOMException("", outcome);
    };
    const offer = (name, value) =>
        Object.defineProperty(navigator, name, { value: outcome && value, configurable: true });
    offer("share", call("share"));
    offer("clipboard", { writeText: call("copy") });
}"""

# What becomes of a file shared while another sheet is opening, and of a copy.
ATTEMPTS = """
    from ui.browser import sharing
    attempts = sharing.share_text("a"), sharing.share_file("b.json", "c"), sharing.copy_text("d")
    [await attempt for attempt in attempts][1:]
"""
OUTCOMES = {
    "done": ["shared", "copied"],
    "AbortError": ["cancelled", "refused"],
    "InvalidStateError": ["cancelled", "refused"],
    "NotAllowedError": ["refused", "refused"],
    None: ["refused", "refused"],
}


@pytest.fixture
def page(phone):
    page = phone(storage=FINISHED)
    expect(page.get_by_text("Masterpiece")).to_be_visible()
    return page


def press(page, name):
    mean_it(page.get_by_role("button", name=re.compile(f"^{name}"))).tap()


@pytest.mark.fault(10)
@pytest.mark.fault(11)
def test_share_and_copy_send_the_same_text_inside_the_tap(page, phone):
    page.evaluate(BROWSER, "done")
    press(page, "Share")
    press(page, "Copy")
    expect(page.locator(".toast")).to_contain_text("Copied")
    shared, copied = page.evaluate("calls")
    text = shared["text"]
    assert shared == {"name": "share", "text": text, "inTap": True}
    assert copied == {"name": "copy", "text": text, "inTap": True}
    assert (text.count(phone.host.url), "1-day streak" in text) == (1, True)
    assert not any(word in text.upper() for word in ("GLEAM", "GROUP 30", "GROTTO"))


@pytest.mark.fault(9)
def test_cancelling_the_share_sheet_is_no_error(page):
    page.evaluate(BROWSER, "AbortError")
    press(page, "Share")
    page.evaluate("new Promise(requestAnimationFrame)")
    assert page.evaluate("calls.length") == 1
    expect(page.get_by_role("dialog")).to_have_count(0)


@pytest.mark.fault(9)
@pytest.mark.parametrize("outcome", ["NotAllowedError", "DataError", None])
def test_a_browser_that_refuses_shows_the_text_to_copy_by_hand(page, outcome):
    page.evaluate(BROWSER, outcome)
    for name in ("Share", "Copy"):
        press(page, name)
        expect(page.get_by_label("Text to copy")).to_have_value(re.compile("#/open/STK7"))
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog")).to_have_count(0)


def test_each_answer_of_the_browser_is_told_apart(phone):
    page = phone("#/nowhere")
    for answer, outcomes in OUTCOMES.items():
        page.evaluate(BROWSER, answer)
        assert run_python(page, ATTEMPTS) == outcomes, answer


def test_a_reply_that_quotes_the_start_of_our_own_link_is_no_error(page):
    page.evaluate(BROWSER, "done")
    press(page, "Copy")
    expect(page.locator(".toast")).to_contain_text("Copied")
    link = page.evaluate("calls[0].text").splitlines()[-1]
    visit(page, "#/games")
    press(page, "Import")
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill(f"Bo replied to “{link[:-12]}…”")
    dialog.get_by_role("button", name="Import").tap()
    expect(dialog.get_by_text("Nothing is missing")).to_be_visible()
    expect(dialog.get_by_role("alert")).to_be_hidden()


@pytest.mark.fault(4)
@pytest.mark.fault(28)
def test_a_tab_frozen_for_the_night_wakes_to_a_new_duel_and_looks_for_a_release(phone):
    table = StackedTable(page := phone(storage=duels.saved(duels.daily(), moves=2)))
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    set_clock(page, "2027-03-02 07:00")
    with page.expect_request(lambda request: request.url == page.url.partition("#")[0]):
        session.send("Page.setWebLifecycleState", {"state": "active"})
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text(re.compile("locked at")).first).to_be_visible()
    expect(table.score).to_have_text("0")
