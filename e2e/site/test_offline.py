"""The site is whole offline, and a new release never mixes with an old one."""

import threading

import pytest
from playwright.sync_api import expect

from tools.browser.phones import another_tab, reload, set_clock
from tools.site import build


@pytest.fixture(scope="module")
def next_release(site, tmp_path_factory):
    """The same game, with other bytes in its Python and in its styles."""
    folder = tmp_path_factory.mktemp("release")
    bundles, styles = build.python_bundles(), build.stylesheet
    changed = {name: bundles[name] + b"next" for name in ("app", "tile_stack")}
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(build, "python_bundles", lambda: bundles | changed)
        patch.setattr(build, "stylesheet", lambda release: styles(release) + b"/* next */")
        build.build_site(folder)
    return folder


def installed(phone, **options):
    page = phone(service_workers="allow", **options)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    return page


def rack(page):
    tiles = page.locator("[data-rack] [data-tile]")
    expect(tiles).to_have_count(7)
    return tiles.evaluate_all("tiles => tiles.map((tile) => tile.dataset.tile)")


def runs(page, release):
    """Whether the page is that release's, and every file that it names can be had unchanged."""
    build_id = page.locator("meta[name=build]").get_attribute("content")
    whole = page.evaluate("""async () => {
        const assets = Object.values(JSON.parse(document.getElementById("assets").textContent));
        const cache = "no-store";
        const files = assets.map(({ url, integrity }) => fetch(url, { integrity, cache }));
        return (await Promise.allSettled(files)).every(({ status }) => status === "fulfilled");
    }""")
    return whole and build_id in (release / "index.html").read_text()


def look_for_update(page):
    """Gives "installed", or "redundant" if the new release could not be fetched whole."""
    return page.evaluate("""async () => {
        const registration = await navigator.serviceWorker.getRegistration();
        await registration.update();
        const worker = registration.installing ?? registration.waiting;
        while (worker?.state === "installing") {
            await new Promise((resolve) => (worker.onstatechange = resolve));
        }
        return worker?.state ?? "redundant";
    }""")


def close_and_open_again(page):
    (worker,) = page.context.service_workers[-1:]
    page.goto("about:blank")
    worker.evaluate("""async () => {
        while (registration.waiting) await new Promise((resolve) => setTimeout(resolve, 20));
    }""")
    return another_tab(page)


@pytest.mark.fault(14)
def test_tomorrow_it_opens_on_a_new_duel_with_the_server_stopped(phone, site):
    page = installed(phone)
    yesterday = rack(page)
    phone.host.stop()
    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    set_clock(page, "2027-03-02 07:00")

    page = another_tab(page, "?from=a-chat-app#/daily")
    assert rack(page) != yesterday
    assert runs(page, site)
    page.goto("credits.html")
    expect(page.get_by_role("heading", name="WordNet")).to_be_visible()


def test_an_interrupted_download_carries_on_where_it_stopped(phone):
    interrupted = threading.Event()

    def hang_up(exchange, content):
        interrupted.set()

    phone.host.faults["tile_stack"] = hang_up
    page = phone(service_workers="allow")
    assert interrupted.wait(60)
    assert page.locator("html").get_attribute("data-offline") is None

    page.context.new_cdp_session(page).send("Network.clearBrowserCache")
    phone.host.faults.clear()
    phone.host.requests.clear()
    page.evaluate("dispatchEvent(new Event('online'))")
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    assert any("tile_stack" in name for name in phone.host.requests)
    assert not any(name.endswith(".wasm") for name in phone.host.requests)


@pytest.mark.fault(13)
def test_a_new_release_waits_until_the_game_is_closed(phone, site, next_release):
    page = installed(phone)
    before = rack(page)
    page.evaluate("globalThis.neverReloaded = true")

    phone.host.folder = next_release
    phone.host.requests.clear()
    assert look_for_update(page) == "installed"
    assert not any("pyodide" in name for name in phone.host.requests)
    phone.host.stop()
    assert page.evaluate("globalThis.neverReloaded")
    assert runs(page, site)

    page = close_and_open_again(page)
    assert runs(page, next_release)
    assert rack(page) == before


@pytest.mark.fault(13)
@pytest.mark.parametrize("file", ["app-", "index.html"])
def test_a_release_that_arrives_in_part_changes_nothing(phone, site, next_release, file):
    page = installed(phone)
    (stale,) = site.rglob(f"{file}*")
    phone.host.folder = next_release
    phone.host.faults[file] = lambda exchange, _: exchange.send(stale.read_bytes())
    assert look_for_update(page) == "redundant"
    reload(page)
    assert runs(page, site)

    phone.host.faults.clear()
    assert look_for_update(page) == "installed"
