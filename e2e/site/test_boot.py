"""When the runtime does not start, the page says so and can try again."""

import json
import queue

import pytest
from playwright.sync_api import expect

from tools.browser.chromium import FLAGS, find_chromium
from tools.browser.phones import wait_until_ready

SAVE = {"kept-by-this-test": "a saved game"}


def missing(exchange, content):
    exchange.send_error(404)


def corrupt(exchange, content):
    middle = len(content) // 2
    exchange.send(content[:middle] + bytes(64) + content[middle + 64 :])


def cut_off(exchange, content):
    exchange.begin(len(content))
    exchange.wfile.write(content[: len(content) // 2])


def sign_in_page(exchange, content):
    exchange.send(b"<!doctype html><h1>Sign in to use this Wi-Fi</h1>")


def expect_failure(page, reason):
    expect(page.locator("html")).to_have_attribute("data-boot-failed", reason)
    expect(page.get_by_role("heading", name="The game could not start")).to_be_visible()
    expect(page.locator("dialog[open]")).to_have_count(0)


def try_again(phone, page):
    with page.expect_navigation(wait_until="domcontentloaded"):
        page.locator("[data-boot-retry]").tap()
    phone.problems.clear()
    wait_until_ready(page)
    assert page.evaluate("localStorage['stacked:kept-by-this-test']") == "a saved game"


WASM_IS_WHOLE = """async () => {
    const assets = JSON.parse(document.getElementById("assets").textContent);
    const { url, integrity } = assets["pyodide.asm.wasm"];
    return (await fetch(url, { integrity, cache: "no-store" })).ok;
}"""
SILENT_DATABASE = "IDBFactory.prototype.open = () => ({})"
BAD_DOWNLOADS = [
    {"pyodide.asm.wasm": missing},
    {"pyodide.asm.wasm": corrupt},
    {"pyodide.asm.mjs": missing},
    {"library-": cut_off},
    {"words-": corrupt},
    {"core.js": sign_in_page},
    {"boot-": missing},
    {"pyodide.asm.wasm": corrupt, "words-": corrupt, "core.js": sign_in_page},
]


@pytest.mark.fault(15)
def test_a_bad_download_or_a_damaged_offline_copy_gives_a_retry_that_works(phone):
    page = phone("about:blank", storage=SAVE, welcomed=False, ready=False, service_workers="allow")
    for faults in BAD_DOWNLOADS:
        page.goto("about:blank")
        page.context.new_cdp_session(page).send("Network.clearBrowserCache")
        phone.host.faults = dict(faults)
        page.goto("./", wait_until="domcontentloaded")
        expect_failure(page, "download")
        if "boot-" in faults:
            with page.expect_navigation(wait_until="domcontentloaded"):
                page.locator("[data-boot-retry]").tap()
    phone.host.faults.clear()
    try_again(phone, page)

    expect(page.locator("html")).to_have_attribute("data-offline", "ready")
    page.evaluate("""async () => {
        const precache = (await caches.keys()).find((name) => name.includes("precache"));
        const cache = await caches.open(precache);
        const wasm = (await cache.keys()).find(({ url }) => url.endsWith(".wasm"));
        const { headers } = await cache.match(wasm);
        await cache.put(wasm, new Response("rot", { headers }));
    }""")
    page.reload()
    expect_failure(page, "download")
    try_again(phone, page)
    expect(page.locator("html")).to_have_attribute("data-offline", "ready")

    phone.host.stop()
    assert page.evaluate(WASM_IS_WHOLE)


@pytest.mark.fault(15)
@pytest.mark.parametrize(
    "lack",
    [
        "delete globalThis.WebAssembly",
        "WebAssembly.compileStreaming = async () => { throw new WebAssembly.CompileError() }",
    ],
)
def test_a_browser_that_cannot_run_it_is_told_so(phone, lack):
    expect_failure(phone(script=lack, ready=False), "unsupported")
    phone.problems.clear()


@pytest.mark.fault(15)
def test_an_error_in_python_as_it_starts_is_not_a_hang(phone):
    sabotage = (
        """addEventListener("py:ready", () => document.querySelector("main").remove(), true)"""
    )
    expect_failure(phone(script=sabotage, ready=False), "start")
    assert "Traceback" in "".join(phone.problems)
    phone.problems.clear()


@pytest.mark.fault(15)
def test_a_slow_download_shows_progress_and_only_a_stalled_one_fails(phone):
    """An IndexedDB that never answers does not stop it either."""
    megabytes = queue.Queue()

    def trickle(exchange, content):
        exchange.begin(len(content))
        for start in range(0, len(content), 1_000_000):
            megabytes.get(timeout=120)
            exchange.wfile.write(content[start : start + 1_000_000])

    phone.host.faults["pyodide.asm.wasm"] = trickle
    page = phone("about:blank", at=None, ready=False, script=SILENT_DATABASE)
    page.clock.install()
    page.goto(phone.host.url, wait_until="domcontentloaded")

    # The other files are under a quarter of the whole, and each megabyte is over a fourteenth.
    for sent in range(1, 4):
        megabytes.put(1)
        megabytes.put(1)
        page.evaluate(PROGRESS_PASSES, 0.2 + sent / 7.2)
        page.clock.run_for(20_000)
        assert page.locator("html").get_attribute("data-boot-failed") is None
    assert page.locator("[data-boot-progress]").first.evaluate("bar => bar.value") < 0.8

    page.clock.run_for(15_000)
    expect_failure(page, "download")

    for _ in range(10):
        megabytes.put(1)
    expect(page.locator("html")).to_have_attribute("data-ready", "")
    assert page.locator("html").get_attribute("data-boot-failed") is None


PROGRESS_PASSES = """least => new Promise((resolve) => {
    const bar = document.querySelector("[data-boot-progress]");
    const look = () => bar.value >= least && resolve();
    new MutationObserver(look).observe(bar, { attributes: true });
    look();
})"""


def test_a_download_made_ahead_goes_only_to_a_request_that_it_answers(phone):
    held = []
    page = phone("about:blank", ready=False)
    page.route("**/pyodide.asm.mjs", lambda route: held.append(route))
    with page.expect_request("**/pyodide.asm.mjs"):
        page.goto("./", wait_until="domcontentloaded")
    outcomes = page.evaluate("""async () => {
        const assets = JSON.parse(document.getElementById("assets").textContent);
        const url = assets["pyodide.mjs"].url.replace("pyodide.mjs", "python_stdlib.zip");
        const start = (response) => response.text().then((text) => text.startsWith("PK"));
        const outcomes = [];
        for (const given of [
            [url, { signal: AbortSignal.abort() }],
            [url, { integrity: `sha256-${"A".repeat(43)}=` }],
            [new Request(url, { cache: "reload" })],
            [new Request(url)],
        ]) {
            outcomes.push(await fetch(...given).then(start, ({ name }) => name));
        }
        return outcomes;
    }""")
    # The host has no such file: only what was downloaded ahead answers to that name.
    assert outcomes == ["AbortError", "TypeError", False, True]


@pytest.mark.fault(26)
def test_it_plays_with_site_data_blocked_in_the_browsers_settings(phone, tmp_path):
    block = {"profile": {"default_content_setting_values": {"cookies": 2}}}
    (tmp_path / "Default").mkdir()
    (tmp_path / "Default" / "Preferences").write_text(json.dumps(block))
    chromium = phone.browser.browser_type
    profile = chromium.launch_persistent_context(
        tmp_path, executable_path=find_chromium(chromium), args=FLAGS
    )
    phone.watch(profile)
    page = profile.new_page()
    page.goto(phone.host.url)
    wait_until_ready(page)
    assert page.evaluate("() => { try { localStorage } catch ({ name }) { return name } }") == (
        "SecurityError"
    )

    page.keyboard.press("Escape")
    page.locator("[data-rack] [data-tile]:not([data-tile='?'])").first.click()
    page.locator("[data-square='6,7']").click()
    expect(page.locator("[data-rack] [data-tile]")).to_have_count(6)
    expect(page.get_by_text("Your progress is not being saved")).to_be_visible()
