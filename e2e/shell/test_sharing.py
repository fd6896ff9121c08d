import re

import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import Table
from tools.bench.harness import run_python
from tools.browser.fingers import mean_it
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


@pytest.mark.fault(9)
@pytest.mark.fault(10)
@pytest.mark.fault(11)
def test_copy_and_share_whatever_the_browser_does(phone):
    table = Table(page := phone(storage=FINISHED))
    expect(page.get_by_text("The top rank")).to_be_visible()

    expect(page.get_by_text("You beat the computer")).to_be_visible()
    page.evaluate(BROWSER, "done")
    table.button("Share").tap()
    table.button("Copy").tap()
    expect(page.locator(".toast")).to_contain_text("Copied")
    shared, copied = page.evaluate("calls")
    text = shared["text"]
    assert shared == {"name": "share", "text": text, "inTap": True}
    assert copied == {"name": "copy", "text": text, "inTap": True}
    *lines, link = text.splitlines()
    assert (len(lines), lines[0], lines[4]) == (
        5,
        "Stacked, 1 March 2027: 85 points",
        "👑 On course for the crown · 🏆 Masterpiece · 🔥 1-day streak",
    )
    assert link.startswith(phone.host.url)
    assert not any(word in text.upper() for word in ("GLEAM", "GROUP", "GROTTO"))

    page.evaluate(BROWSER, "AbortError")
    mean_it(table.button("Share")).tap()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.get_by_role("dialog")).to_have_count(0)

    for outcome in ("NotAllowedError", "DataError", None):
        page.evaluate(BROWSER, outcome)
        for name in ("Share", "Copy"):
            mean_it(table.button(name)).tap()
            expect(page.get_by_label("Text to copy")).to_have_value(text)
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)

    for answer, outcomes in OUTCOMES.items():
        page.evaluate(BROWSER, answer)
        assert run_python(page, ATTEMPTS) == outcomes, answer

    # A friend's reply quotes the start of the link that was sent.
    page.evaluate("location.hash = '#/games'")
    table.button("Import").tap()
    dialog = page.get_by_role("dialog")
    dialog.get_by_role("textbox").fill(f"Bo replied to “{link[:-12]}…”")
    dialog.get_by_role("button", name="Import").tap()
    expect(dialog.get_by_text("Nothing is missing")).to_be_visible()
    expect(dialog.get_by_role("alert")).to_be_hidden()


@pytest.mark.fault(4)
@pytest.mark.fault(28)
def test_a_tab_frozen_for_the_night_wakes_to_a_new_duel_and_looks_for_a_release(phone):
    table = Table(page := phone(storage=duels.saved(duels.daily(), moves=2)))
    session = page.context.new_cdp_session(page)
    session.send("Page.setWebLifecycleState", {"state": "frozen"})
    set_clock(page, "2027-03-02 07:00")
    with page.expect_request(lambda request: request.url == page.url.partition("#")[0]):
        session.send("Page.setWebLifecycleState", {"state": "active"})
        page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
    expect(page.get_by_text(re.compile("locked at")).first).to_be_visible()
    expect(table.score).to_have_text("0")
