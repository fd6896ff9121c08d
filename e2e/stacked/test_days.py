"""Dates, clocks, tabs and storage."""

from datetime import UTC, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import StackedTable
from e2e.touring import visit
from engine.stacked.moves import parse_play
from tools.browser.fingers import Fingers, middle
from tools.browser.page_python import run_python
from tools.browser.phones import another_tab, reload, set_clock, wait_until_ready

MONDAY, TUESDAY = duels.daily(), duels.daily(duels.TODAY + timedelta(1))
GLEAM = parse_play("74>GLEAM")
WAKE = "document.dispatchEvent(new Event('visibilitychange'))"


def shows(table, deal):
    opening = {(row, col): tile for row, col, tile in parse_play(deal.opening)}
    return (table.tiles(), table.rack(), table.score.inner_text()) == (opening, deal.bag[:7], "0")


def test_a_first_day_and_the_next_morning_offline(phone, host):
    page = phone(welcomed=False, ready=False, service_workers="allow")
    table = StackedTable(page)
    expect(page.get_by_role("dialog", name="How to play")).to_be_visible()
    table.button("Play").tap()
    wait_until_ready(page)
    expect(page.locator(".toast")).to_contain_text("Ready to play offline", timeout=60_000)
    table.make(*duels.plays(MONDAY))
    expect(page.locator("[data-streak]")).to_have_text("1")
    expect(page.locator("[data-best]")).to_have_text("85")
    countdown = page.locator("[data-countdown]")
    expect(countdown).to_contain_text("14:5")
    expect(countdown).not_to_have_text(countdown.inner_text())

    phone.expect_errors("net::ERR_")
    host.stop()
    set_clock(page, "2027-03-02 07:30")
    reload(page)
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert shows(table, TUESDAY)
    table.square(7, 7).tap()
    expect(page.locator(".gloss i").first).not_to_be_empty()
    for _ in range(3):
        table.pass_()
    expect(page.locator("[data-streak]")).to_have_text("2")
    expect(page.locator("[data-best]")).to_have_text("85")


@pytest.mark.fault(1)
@pytest.mark.parametrize("zone", ["America/New_York", "America/Santiago", "Australia/Lord_Howe"])
def test_the_date_and_countdown_through_a_year(phone, zone):
    start, local = datetime(2027, 1, 1, 0, 10, tzinfo=UTC), ZoneInfo(zone)
    moments = [start + timedelta(hours=hour) for hour in range(365 * 24)]
    read = run_python(
        phone("#/practice", zone=zone),
        """
        import js
        from ui.browser.clock import DeviceClock

        def at(moment):
            js.clockShift += moment * 1000 - js.Date.now()
            return [str(DeviceClock().today()), round(DeviceClock().seconds_to_midnight() / 60)]

        [at(moment) for moment in moments]
        """,
        moments=[moment.timestamp() for moment in moments],
    )
    days = [moment.astimezone(local).date() for moment in moments]
    midnights = [datetime.combine(day + timedelta(1), time(), local) for day in days]
    assert read == [
        [str(day), (midnight.timestamp() - moment.timestamp()) / 60]
        for day, midnight, moment in zip(days, midnights, moments, strict=True)
    ]


@pytest.mark.fault(2)
def test_one_date_is_one_deal_in_every_zone_and_python(phone):
    for zone, at in (("Pacific/Kiritimati", "00:05"), ("Pacific/Pago_Pago", "23:50")):
        page = phone(zone=zone, at=f"2027-03-01 {at}")
        assert shows(StackedTable(page), MONDAY)
    dealt = run_python(
        page,
        """
        from datetime import date
        from engine.stacked.deals import daily_deal
        from engine.stacked.words.word_list import WordList
        from ui.browser.assets import StartUpFiles

        words = WordList(StartUpFiles().read("words"))
        [repr(daily_deal(date.fromordinal(first + day), words)) for day in range(200)]
        """,
        first=duels.TODAY.toordinal(),
    )
    assert dealt == [repr(duels.daily(duels.TODAY + timedelta(day))) for day in range(200)]


@pytest.mark.fault(3)
def test_a_move_after_midnight_locks_the_duel_until_that_is_dismissed(phone):
    begun = duels.saved(MONDAY, moves=1)
    table = StackedTable(page := phone(at="2027-03-01 23:50", storage=begun))
    table.lay(duels.plays(MONDAY)[1])
    # Both in one task, so that the tap comes before the page's own look at the clock.
    table.button("Play word").evaluate("button => { clockShift += 11 * 60_000; button.click() }")
    notice = page.get_by_text("Your Duel of Mon 1 Mar locked at midnight, on 32 points.")
    expect(notice).to_be_visible()
    assert shows(table, TUESDAY)
    assert duels.stored_moves(page, "duel:2027-03-01") == ["74>GLEAM"]
    assert duels.stored_moves(page, "duel:2027-03-02") == []
    set_clock(page, "2027-03-02 00:05")
    reload(page)
    expect(notice).to_be_visible()
    table.button("Dismiss").tap()
    visit(page, "#/games")
    visit(page, "#/daily")
    expect(notice).to_be_hidden()


@pytest.mark.fault(4)
def test_a_tab_that_was_hidden_for_a_day_wakes_on_a_clean_duel(phone):
    table = StackedTable(page := phone(storage=duels.saved(MONDAY)))
    set_clock(page, "2027-03-02 11:00")
    page.evaluate(WAKE)
    assert shows(table, TUESDAY)
    expect(page.get_by_text("A new Duel has landed. You scored 85")).to_be_visible()


@pytest.mark.fault(18)
def test_midnight_in_the_middle_of_a_drag(phone):
    table = StackedTable(page := phone())
    fingers = Fingers(page)
    fingers.down(middle(table.tile(table.rack()[0])))
    fingers.move(middle(table.square(5, 7)))
    set_clock(page, "2027-03-02 00:00")
    expect(page.get_by_text("Tue 2 Mar")).to_be_visible()
    fingers.up()
    expect(page.locator(".lifted")).to_have_count(0)
    assert shows(table, TUESDAY)


@pytest.mark.fault(6)
@pytest.mark.fault(18)
def test_a_move_in_one_tab_shows_in_another_even_during_a_drag(phone):
    one = StackedTable(page := phone())
    other = StackedTable(another_tab(page))
    fingers = Fingers(other.page)
    fingers.down(middle(other.tile("L")))
    fingers.move(middle(other.square(5, 7)))
    one.make(GLEAM)
    expect(other.score).to_have_text("32")
    fingers.up()
    assert (other.tiles(), sorted(other.rack())) == (one.tiles(), sorted(one.rack()))


@pytest.mark.fault(6)
def test_a_stale_tab_gains_no_move(phone):
    other = StackedTable(page := phone(storage=duels.saved(MONDAY, moves=1)))
    # A tab is not told of its own writes, so this one will be as stale as a frozen tab.
    other.lay(duels.plays(MONDAY)[1])
    other.button("Play word").evaluate(
        """button => {
            const key = "stacked:duel:2027-03-01";
            localStorage[key] = localStorage[key].replace('GLEAM"', 'GLEAM","-"');
            button.click();
        }"""
    )
    expect(other.page.locator(".toast")).to_contain_text("another tab")
    assert duels.stored_moves(page, "duel:2027-03-01") == ["74>GLEAM", "-"]


def test_a_hidden_tab_keeps_no_picture_until_it_is_seen(phone):
    table = StackedTable(page := phone())
    picture = "localStorage['stacked:resting:today']"
    before = page.wait_for_function(f"() => {picture}").json_value()
    page.evaluate("Object.defineProperty(document, 'hidden', { value: true, configurable: true })")
    table.make(GLEAM)
    page.evaluate("dispatchEvent(new Event('pagehide'))")
    assert page.evaluate(picture) == before
    page.evaluate("delete document.hidden")
    page.wait_for_function(f"""() => JSON.parse({picture}).html.includes('data-size="9"')""")


@pytest.mark.fault(26)
def test_a_corrupt_duel_is_set_aside(phone):
    table = StackedTable(page := phone(storage={"duel:2027-03-01": "{oops", "settings": "null"}))
    expect(page.get_by_text("A damaged save was set aside")).to_be_visible()
    assert shows(table, MONDAY)
    assert "{oops" in duels.storage(page).values()


@pytest.mark.fault(26)
def test_play_goes_on_when_storage_is_full(phone, host):
    table = StackedTable(page := phone())
    page.evaluate(
        """() => {
            for (let size = 2 ** 22, n = 0; size >= 1; n++) {
                try { localStorage[`filler${n}`] = "x".repeat(size) } catch { size /= 2 }
            }
            Storage.prototype.removeItem = () => {};
        }"""
    )
    table.pass_()
    table.make(GLEAM)
    expect(table.score).to_have_text("32")
    expect(page.get_by_text("Your progress is not being saved")).to_be_visible()


@pytest.mark.fault(39)
def test_a_flight_from_los_angeles_to_sydney_keeps_the_streak(phone):
    deals = duels.daily(duels.TODAY + timedelta(2)), duels.daily(duels.TODAY + timedelta(4))
    StackedTable(page := phone(zone="America/Los_Angeles", at="2027-03-03 22:30")).make(
        *duels.plays(deals[0])
    )
    expect(page.locator("[data-streak]")).to_have_text("1")
    saved = {key.removeprefix("stacked:"): text for key, text in duels.storage(page).items()}
    page = phone(zone="Australia/Sydney", at="2027-03-05 09:00", storage=saved)
    StackedTable(page).make(*duels.plays(deals[1]))
    expect(page.locator("[data-streak]")).to_have_text("2")
