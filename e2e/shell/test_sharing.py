import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import Table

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
    table.button("Share").tap()
    page.evaluate("new Promise(requestAnimationFrame)")
    expect(page.get_by_role("dialog")).to_have_count(0)

    for outcome in ("NotAllowedError", None):
        page.evaluate(BROWSER, outcome)
        for name in ("Share", "Copy"):
            table.button(name).tap()
            expect(page.get_by_label("Text to copy")).to_have_value(text)
            page.keyboard.press("Escape")
            expect(page.get_by_role("dialog")).to_have_count(0)
