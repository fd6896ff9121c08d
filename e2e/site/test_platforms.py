"""Chat apps' own browsers, Android's share sheet and the Back button, all before Python is up."""

import json
from urllib.parse import quote, unquote, urlencode

import pytest
from playwright.sync_api import expect

from tools.browser.identities import IPHONE
from tools.browser.phones import wait_until_ready

ANDROID = "Mozilla/5.0 (Linux; Android 14; Pixel 8{}) AppleWebKit/537.36 Chrome/131.0 Mobile {}"
IOS = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_5 like Mac OS X) AppleWebKit/605.1.15 Mobile/15E148 {}"
WEB_VIEW = ANDROID.format("; wv", "Safari/537.36")
ROUTE = "#/open/STK7ABCD-EFQ7"
INTENT = "intent:{rest}#Intent;scheme=http;end"
INSTALLED = "navigator.standalone = true"


def before_python(phone, route="", **options):
    """The interpreter is never sent, so whatever shows did not need it."""
    page = phone("about:blank", ready=False, **options)
    page.route("**/*.mjs", lambda _: None)
    page.route("**/*.wasm", lambda _: None)
    # This makes the game the first entry in the tab's history, as it is in an installed app.
    with page.expect_navigation(wait_until="domcontentloaded"):
        page.evaluate("url => location.replace(url)", phone.host.url + route)
    return page


def way_out(page):
    return page.get_by_role("link", name="Open in your browser")


@pytest.mark.fault(41)
@pytest.mark.parametrize(
    ("user_agent", "address"),
    [
        (WEB_VIEW, INTENT),
        (ANDROID.format("", "Safari/537.36 [FB_IAB/FB4A;FBAV/480.0;]"), INTENT),
        (IOS.format("Safari/604.1 [FBAN/MessengerForiOS;FBAV/480.0]"), "x-safari-{link}"),
        (IOS.format(""), "x-safari-{link}"),
        (IOS.format("Instagram 424.1 Safari/604.1"), "instagram://extbrowser/?url={encoded}"),
    ],
    ids=["web view", "Facebook", "Messenger", "unnamed iOS app", "Instagram"],
)
def test_a_chat_app_s_browser_is_offered_a_way_out_with_the_link(phone, user_agent, address):
    page = before_python(phone, ROUTE, user_agent=user_agent)
    link = phone.host.url + ROUTE
    wanted = address.format(link=link, rest=link.removeprefix("http:"), encoded=quote(link, ""))
    expect(way_out(page)).to_have_attribute("href", wanted)
    expect(page.locator("html")).to_have_attribute("data-in-app", "")


@pytest.mark.parametrize(
    "options",
    [
        {"user_agent": ANDROID.format("", "Safari/537.36")},
        IPHONE,
        {"user_agent": IOS.format(""), "script": INSTALLED},
    ],
    ids=["Chrome", "Safari", "installed on iOS"],
)
def test_a_real_browser_is_left_alone(phone, options):
    page = before_python(phone, **options)
    expect(page.locator("html[data-route]:not([data-in-app])")).to_be_attached()
    expect(page.locator("dialog[open]")).to_have_count(0)


@pytest.mark.fault(41)
def test_the_link_that_arrived_can_be_copied_after_the_address_has_moved_on(phone):
    page = before_python(phone, ROUTE, user_agent=WEB_VIEW, permissions=["clipboard-read"])
    page.evaluate("location.hash = '#/games'")
    expect(page.locator("html")).to_have_attribute("data-route", "games")
    page.get_by_role("button", name="Copy link").tap()
    expect(page.get_by_text("The link is copied")).to_be_visible()
    assert page.evaluate("navigator.clipboard.readText()") == phone.host.url + ROUTE


def test_the_offer_stays_above_a_dialog_that_opens_later(phone):
    page = before_python(phone, user_agent=WEB_VIEW)
    page.evaluate("document.getElementById('help').showModal()")
    way_out(page).tap(trial=True)
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_id("help")


def test_a_newcomer_who_stays_gets_the_help_and_is_not_asked_again(phone):
    page = before_python(phone, user_agent=WEB_VIEW, welcomed=False)
    page.get_by_role("button", name="Play here").tap()
    expect(page.locator("dialog[open]")).to_have_id("help")
    page.reload(wait_until="domcontentloaded")
    expect(page.locator("dialog[open]")).to_have_id("help")


def test_a_message_shared_with_the_installed_app_arrives_whole_when_offline(phone, site):
    target = json.loads((site / "manifest.webmanifest").read_text())["share_target"]
    shared = {"title": "Sam & Jo", "text": f"100% 👑 {ROUTE}\n{ROUTE}2?", "url": f"x/{ROUTE}3"}
    query = urlencode({target["params"][field]: text for field, text in shared.items()})
    page = phone(service_workers="allow")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    phone.expect_errors("net::ERR_", "when fetching the script")
    phone.host.stop()
    page.goto(f"{target['action']}?{query}", wait_until="domcontentloaded")
    assert unquote(page.url) == f"{phone.host.url}#/open/" + "\n".join(shared.values())
    wait_until_ready(page)


def test_back_closes_a_sheet_on_the_first_entry_in_the_history(phone):
    page = before_python(phone, welcomed=False)
    for _ in range(2):
        expect(page.locator("#help")).to_be_visible()
        page.evaluate("history.back()")
        expect(page.locator("#help")).to_be_hidden()
        page.evaluate("document.getElementById('help').showModal()")
    assert page.evaluate("history.length") == 2


def test_a_sheet_that_was_closed_does_not_swallow_a_back_on_the_first_entry(phone):
    page = before_python(phone, welcomed=False)
    assert page.evaluate("navigation.canGoBack")
    page.keyboard.press("Escape")
    page.wait_for_function("() => !navigation.canGoBack")


def test_a_link_followed_while_that_entry_is_being_removed_is_not_undone(phone):
    page = before_python(phone, welcomed=False)
    page.evaluate("""() => {
        const back = history.back.bind(history);
        history.back = () => {
            back();
            location.hash = "#/stats";
            addEventListener("popstate", () => (globalThis.hasGoneBack = true));
        };
    }""")
    page.keyboard.press("Escape")
    page.wait_for_function("() => globalThis.hasGoneBack")
    assert page.evaluate("location.hash") == "#/stats"
    expect(page.locator("html")).to_have_attribute("data-route", "stats")
