"""A return visit carries on from a snapshot of Python's memory, and never depends on it."""

from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import StackedTable
from tools.browser.identities import IPHONE
from tools.browser.page_python import run_python
from tools.browser.phones import reload, set_clock, wait_until_ready

SPOIL = """async (how) => {
    const cache = await caches.open(`stacked-snapshot-${new URL(".", location)}`);
    const entry = await cache.match("snapshot");
    const [bytes, headers] = [await entry.bytes(), new Headers(entry.headers)];
    if (how === "damaged") bytes[bytes.length >> 1] ^= 128;
    if (how === "stale") headers.set("made-by", "another release");
    await cache.put("snapshot", new Response(bytes, { headers }));
}"""
SAMPLE = """
    import os, random, time, zlib
    from ui.browser.assets import StartUpFiles
    words = StartUpFiles().read("words")
    random.random(), os.urandom(8).hex(), time.strftime("%F"), zlib.crc32(words)
"""
BREAKS_PYTHON = """addEventListener("py:ready", () => {
    if (!sessionStorage.breaks) return;
    sessionStorage.starts = [sessionStorage.starts, document.documentElement.dataset.snapshot];
    document.querySelector("main").remove();
}, true)"""


def expect_snapshot(page, state):
    expect(page.locator("html")).to_have_attribute("data-snapshot", state)


def test_a_snapshot_holds_nothing_of_its_day(phone):
    page = phone()
    expect_snapshot(page, "made")
    first = run_python(page, SAMPLE)
    page.evaluate("""localStorage["stacked:settings"] = '{"v":1,"theme":"dark"}'""")
    set_clock(page, "2027-03-02 07:00")
    reload(page)
    expect_snapshot(page, "used")
    second = run_python(page, SAMPLE)
    assert [now == then for now, then in zip(second, first, strict=True)] == [False] * 3 + [True]
    expect(page.locator("html")).to_have_attribute("data-theme", "dark")
    tuesday = duels.daily(duels.TODAY.replace(day=2))
    assert StackedTable(page).rack() == tuesday.bag[:7]


def test_a_damaged_or_stale_snapshot_is_made_again(phone):
    expect_snapshot(page := phone(), "made")
    for how in ("damaged", "stale"):
        page.evaluate(SPOIL, how)
        reload(page)
        expect_snapshot(page, "made")


def test_a_start_that_fails_is_tried_once_without_it_and_try_again_forgets_that(phone):
    phone.expect_errors("Traceback", "ERR_CACHE_MISS")
    page = phone(script=BREAKS_PYTHON)
    expect_snapshot(page, "made")
    page.evaluate("sessionStorage.breaks = true")
    page.reload(wait_until="commit")
    expect(page.locator("html")).to_have_attribute("data-boot-failed", "start")
    assert page.evaluate("sessionStorage.starts") == ",used,"

    page.evaluate("delete sessionStorage.breaks")
    with page.expect_navigation(wait_until="domcontentloaded"):
        page.locator("[data-boot-retry]").tap()
    wait_until_ready(page)
    expect_snapshot(page, "made")


def test_an_iphone_takes_none(phone):
    page = phone(**IPHONE)
    assert run_python(page, "import sys; 'ui.preload' in sys.modules") is False
    assert page.locator("html").get_attribute("data-snapshot") is None
