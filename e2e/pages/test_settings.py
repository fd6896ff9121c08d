from playwright.sync_api import expect

from e2e.stacked.stacked_table import Table
from e2e.touring import visit
from engine.stacked.moves import parse_play
from tools.browser.phones import reload

LISTEN = """
window.heard = { notes: 0, buzzes: 0 };
const start = OscillatorNode.prototype.start;
OscillatorNode.prototype.start = function (time) { heard.notes++; start.call(this, time) };
navigator.vibrate = () => heard.buzzes++;
"""
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 16_4 like Mac OS X) Version/16.4 Safari/604.1"


def test_settings_last_and_take_effect(phone):
    table = Table(page := phone(script=LISTEN))
    table.lay(parse_play("85>A"))
    assert page.evaluate("[heard.notes, heard.buzzes > 0]") == [0, True]
    table.button("Menu").tap()
    page.get_by_role("link", name="Settings").tap()
    page.get_by_label("Your name").fill("Zoë <3")
    for name in ("Dark", "Sounds", "Haptics"):
        page.get_by_label(name).tap()
    reload(page)
    expect(page.get_by_label("Your name")).to_have_value("Zoë <3")
    expect(page.locator("html")).to_have_css("background-color", "rgb(28, 25, 23)")
    page.go_back()
    table.lay(parse_play("95>M"))
    assert page.evaluate("[heard.notes > 0, heard.buzzes]") == [True, 0]

    visit(page, "#/settings/install")
    page.evaluate(
        """dispatchEvent(Object.assign(new Event("beforeinstallprompt"), {
            prompt: async () => { window.prompted = true } }))"""
    )
    table.button("Install Stacked").tap()
    assert page.evaluate("prompted")


def test_an_iphone_is_told_how_to_install_and_carry_its_data(phone):
    page = phone("#/settings/install", user_agent=IPHONE)
    expect(page.get_by_text("Add to Home Screen", exact=True)).to_be_in_viewport()
    expect(page.get_by_text("starts with its own, empty storage")).to_be_visible()
    expect(page.get_by_role("button", name="Back up")).to_be_visible()
