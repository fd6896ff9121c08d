"""Real input reaches the play area. What it does there is tested without a browser.

In the Duel of 1 March 2027, INCH is on row 7 from column 5, and the rack is LEAGOUM.
"""

import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import StackedTable
from engine.stacked.moves import parse_play
from tools.browser.fingers import Fingers, middle, settle, tap_twice
from tools.browser.phones import reload

INCH = {(7, col): tile for col, tile in enumerate("INCH", 5)}
GLEAM = parse_play("74>GLEAM")
DAILY = "duel:2027-03-01"


def width(table):
    settle(table.page)
    return round(table.square(7, 7).bounding_box()["width"], 1)


@pytest.fixture
def table(phone):
    return StackedTable(phone())


@pytest.fixture
def fingers(table):
    return Fingers(table.page)


@pytest.mark.fault(17)
def test_a_quick_next_tap_finds_the_board_where_it_was(phone):
    table = StackedTable(phone(reduced_motion="no-preference"))
    aimed_at, next_tile = middle(table.square(4, 5)), middle(table.tile("E"))
    table.board.evaluate(
        "board => board.addEventListener('transitionrun', ({ target }) => {"
        "  for (const move of target.getAnimations()) { move.pause(); move.currentTime = 650 }"
        "}, { once: true })"
    )
    table.lay(parse_play("94>A"))
    for point in (next_tile, aimed_at):
        table.page.touchscreen.tap(*point)
    assert table.tiles() == INCH | {(9, 4): "A", (4, 5): "E"}


def test_a_pressed_tile_lifts_before_it_is_let_go(table):
    # Emulated touch sets `:active` on nothing at all, so this is by mouse.
    table.tile("A").hover()
    table.page.mouse.down()
    settle(table.page)
    pressed, resting = (middle(table.tile(tile))[1] for tile in "AG")
    table.page.mouse.up()
    assert pressed < resting - 2


@pytest.mark.fault(17)
def test_a_dropped_tile_is_framed_and_a_second_finger_is_ignored(table, fingers):
    page, fitted = table.page, width(table)
    x, y = middle(table.board)

    fingers.down(middle(table.tile("A")))
    fingers.move(middle(table.square(8, 7)))
    light, lifted = page.locator(".board__landing"), page.locator(".lifted .tile")
    expect(light).to_have_css("opacity", "1")
    assert middle(light) == pytest.approx(middle(table.square(8, 7)), abs=1)
    assert middle(lifted)[1] < middle(table.square(8, 7))[1] - 40
    fingers.down((x - 100, y - 100), finger=1)
    fingers.move((x - 150, y - 150), finger=1)
    fingers.up(finger=1)
    assert width(table) == fitted
    fingers.up()
    assert fitted < width(table) < fitted * 1.5
    assert middle(table.square(7, 7))[1] + width(table) / 2 == pytest.approx(y, abs=2)


@pytest.mark.fault(17)
def test_panning_and_the_zoom_buttons(table, fingers):
    page, fitted, (x, y) = table.page, width(table), middle(table.board)
    table.lay(parse_play("87>A"))
    settle(page)
    before = middle(table.square(7, 7))
    fingers.drag((x + 60, y - 80), (x + 100, y - 50))
    assert middle(table.square(7, 7)) == pytest.approx((before[0] + 40, before[1] + 30), abs=2)
    assert page.evaluate("scrollY + document.querySelector('main').scrollTop") == 0

    framed = width(table)
    table.button("+ Zoom in").tap()
    assert width(table) > framed
    table.button("− Zoom out").tap()
    assert width(table) == framed
    table.button("Fit whole board").tap()
    assert width(table) == fitted


def test_a_pinch_zooms_and_clear_fits_again(table, fingers):
    fitted, (x, y) = width(table), middle(table.board)
    fingers.down((x - 50, y - 90))
    fingers.down((x + 50, y - 90), finger=1)
    fingers.move((x + 100, y - 90), finger=1)
    fingers.up(finger=1)
    fingers.up()
    assert width(table) == pytest.approx(fitted * 1.5, rel=0.02)
    table.button("Clear").tap()
    assert width(table) == fitted


@pytest.mark.fault(17)
def test_an_interrupted_drag_changes_nothing(table, fingers):
    page, centre, lifted = table.page, middle(table.board), table.page.locator(".lifted")
    for interrupt in (
        fingers.cancel,
        lambda: page.set_viewport_size({"width": 390, "height": 800}),
    ):
        fingers.down(middle(table.tile("A")))
        fingers.move(centre)
        interrupt()
        expect(lifted).to_have_count(0)
    fingers.up()
    assert (table.tiles(), table.rack()) == (INCH, "LEAGOUM")


def test_a_laid_tile_is_dragged_onto_a_stack_and_off_the_board(table, fingers):
    page = table.page
    table.lay(parse_play("85>A"), by="drag")
    fingers.drag(middle(table.reach(8, 5)), middle(table.reach(7, 6)))
    assert table.tiles() == INCH | {(7, 6): "A"}
    expect(table.square(7, 6).locator(".tile__badge")).to_have_text("2")
    fingers.drag(middle(table.reach(7, 6)), middle(page.locator("h1").first))
    assert (table.tiles(), table.rack()) == (INCH, "LEAGOUM")


def test_a_played_word_is_painted_before_the_score_that_surrounds_it(table):
    table.lay(GLEAM)
    first_frame = table.button("Play word").evaluate("""async (button) => {
        // An earlier draw's surroundings must not be due, or they would take this move in too.
        await new Promise((done) => requestIdleCallback(() => done(button.click())));
        await new Promise(requestAnimationFrame);
        const count = (selector) => document.querySelectorAll(`main ${selector}`).length;
        const score = document.querySelector("[data-score]").textContent;
        return [count('[data-board] [data-glaze="held"]'), count("[data-rack] [data-tile]"), score];
    }""")
    assert first_frame == [0, 7, "0"]
    expect(table.page.locator("[data-score]")).not_to_have_text("0")


def test_a_control_that_comes_under_a_tap_on_a_tile_ignores_the_second_tap(table):
    table.page.evaluate("""() => addEventListener("touchend", ({ changedTouches: [touch] }) => {
        const control = document.body.appendChild(document.createElement("button"));
        control.toggleAttribute("data-once");
        control.style = "position: fixed; inset: 0; z-index: 9; width: 100%";
        control.onclick = () => (globalThis.outcome = "pressed");
        globalThis.outcome = "ignored";
        const { clientX, clientY } = touch;
        const tap = { clientX, clientY, bubbles: true, cancelable: true, detail: 1 };
        for (const kind of ["pointerdown", "pointerup", "click"]) {
            control.dispatchEvent(new PointerEvent(kind, tap));
        }
        control.remove();
    }, { once: true })""")
    table.tile("L").tap()
    assert table.page.evaluate("outcome") == "ignored"


def test_a_touch_that_is_delivered_late_does_not_bring_the_tap_cover_back(table):
    table.button("Play word").evaluate("""button => {
        const { x, y } = button.getBoundingClientRect();
        const tap = { clientX: x + 9, clientY: y + 9, bubbles: true, detail: 1 };
        button.dispatchEvent(new PointerEvent("click", tap));
        globalThis.covers = document.querySelectorAll(".tap-cover").length;
        const late = new PointerEvent("pointerover", tap);
        globalThis.deliver = () => button.dispatchEvent(late);
    }""")
    assert table.page.evaluate("covers") == 1
    expect(table.page.locator(".tap-cover")).to_have_count(0)
    table.page.evaluate("deliver()")
    assert not table.page.locator(".tap-cover").count()


def test_a_drag_along_the_rack_reorders_it(table, fingers):
    rack = table.page.locator("[data-rack]")
    fingers.down(middle(table.tile("L").locator("..")))
    fingers.move(middle(table.tile("G")))
    bar = rack.evaluate(
        """rack => { const bar = getComputedStyle(rack, '::after');
            return [bar.opacity, parseFloat(bar.left) / rack.offsetWidth * 7] }"""
    )
    assert bar == ["1", pytest.approx(4, abs=0.1)]
    fingers.up()
    assert table.rack() == "EAGLOUM"


def test_the_racks_order_and_laid_tiles_survive_a_reload(table):
    table.button("Shuffle").tap()
    shuffled = table.rack()
    assert shuffled != "LEAGOUM"
    table.lay(GLEAM[:2])
    left = table.rack()
    reload(table.page)
    assert (table.tiles(), table.rack()) == (INCH | {(7, 4): "G", (7, 5): "L"}, left)
    table.button("Clear").tap()
    assert (table.tiles(), table.rack()) == (INCH, shuffled)


@pytest.mark.fault(16)
def test_a_refusal_and_then_an_itemised_score_after_200_redraws(table):
    page = table.page
    table.button("Shuffle").evaluate("button => { for (let n = 0; n < 200; n++) button.click() }")
    table.play(GLEAM[:2])
    expect(table.verdict).to_have_text("GLNCH is not a word in our list.")
    expect(page.locator("[data-fault]")).to_have_count(5)
    table.lay(GLEAM[2:])
    expect(table.verdict.locator("li")).to_have_text(["GLEAM 10", "4 stacked +12", "Growth +10"])


@pytest.mark.fault(16)
def test_a_double_tap_on_play_word_makes_one_move(table):
    page = table.page
    table.lay(GLEAM)
    table.double_click(table.button("Play word"))
    table.button("Play word").press("Enter")
    expect(table.verdict).to_contain_text("GLEAM scored 32")
    expect(page.locator("[data-square]")).to_have_count(81)


def test_a_tapped_stack_shows_what_is_buried(phone):
    table = StackedTable(page := phone(storage=duels.saved(duels.daily(), moves=1)))
    table.reach(7, 8).tap()
    buried = table.square(7, 8).locator("[data-buried]")
    seen = "e => ['content', 'opacity'].map((name) => getComputedStyle(e, '::before')[name])"
    settle(page)
    assert buried.evaluate(seen) == ['"H"', "1"]
    assert page.locator(".gloss").bounding_box()["y"] >= table.board.bounding_box()["y"]


@pytest.mark.fault(16)
def test_double_taps_pass_once_and_do_not_reach_the_result(phone):
    table = StackedTable(page := phone(storage=duels.saved(duels.daily(), moves=1)))
    table.double_click(table.button("Pass"))
    table.double_click(page.get_by_role("dialog").get_by_role("button", name="Pass"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert duels.stored_moves(page, DAILY) == ["74>GLEAM", "-"]
    table.lay(parse_play("74vGROUP")[1:])
    tap_twice(table.button("Play word"))
    expect(page.locator(".duel-result")).to_be_visible()
    assert (page.url.endswith(("/", "#/daily")), page.get_by_role("dialog").count()) == (True, 0)


@pytest.mark.fault(16)
def test_a_double_tap_takes_one_hint(phone):
    table = StackedTable(phone("#/test/00000001"))
    table.button("Hint").tap()
    expect(table.verdict).to_contain_text("Hint 1 of 3")
    tap_twice(table.button("Hint"))
    expect(table.verdict).to_contain_text("Hint 2 of 3")


@pytest.mark.fault(19)
@pytest.mark.fault(31)
def test_a_blank_is_blank_again_once_it_is_back(phone):
    table = StackedTable(phone(f"#/test/{duels.deal_with_a_blank().seed}"))
    page, rack = table.page, sorted(table.rack())
    picker = page.get_by_role("dialog")
    table.tile("?").tap()
    table.reach(5, 7).tap()
    assert not any(shown.evaluate("e => e.translate") for shown in (picker, table.tile("?")))
    picker.locator('[data-letter="Z"]').evaluate("button => button.textContent = 'З'")
    picker.locator('[data-letter="Z"]').tap()
    assert table.tiles()[5, 7] == "z"
    table.reach(5, 7).tap()
    assert sorted(table.rack()) == rack
    Fingers(page).drag(middle(table.tile("?")), middle(table.reach(7, 7)))
    expect(picker.get_by_text(table.tiles()[7, 7], exact=True)).to_be_disabled()
    page.keyboard.press("Escape")
    expect(picker).to_have_count(0)
    assert sorted(table.rack()) == rack


@pytest.mark.fault(24)
@pytest.mark.fault(32)
def test_a_duel_by_mouse_and_keys(phone):
    table = StackedTable(page := phone(size=(1440, 900), touch=False))
    keys = page.keyboard
    for row, col, tile in GLEAM:
        table.tile(tile).hover()
        page.mouse.down()
        page.mouse.move(*middle(table.square(row, col)), steps=2)
        page.mouse.up()
    keys.press("Enter")
    expect(table.score).to_have_text("32")
    expect(page.locator("#announcer")).to_contain_text("32 points in all. Your rack: ")

    while not table.board.evaluate("board => board === document.activeElement"):
        keys.press("Shift+Tab")
    for key in ("ArrowLeft",) * 3 + ("Space",):
        keys.press(key)
    cursor = page.locator(f"#{table.board.get_attribute('aria-activedescendant')}")
    expect(cursor).to_have_accessible_name("E8, G")
    table.board.dispatch_event("keydown", {"key": "п"})
    expect(table.verdict).to_contain_text("That letter is on no tile")
    keys.type("groux")
    keys.press("Backspace")
    keys.type("up")
    table.button("Shuffle").press("Enter")
    expect(table.score).to_have_text("32")
    table.button("Fit whole board").click()
    keys.press("Enter")
    expect(table.score).to_have_text("62")

    table.square(4, 9).click()
    keys.type("v")
    assert table.tiles()[4, 9] == "V"
    keys.press("Escape")
    first = table.rack()[0]
    table.tile(first).locator("..").focus()
    keys.press("Shift+ArrowRight")
    assert table.rack()[1] == first
    table.button("Pass").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Pass").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("The Duel is over, with 62 points.")
    expect(page.locator(".duel-result h2")).to_be_focused()


def test_a_swipe_on_a_finished_board_scrolls_the_page(phone):
    table = StackedTable(page := phone(size=(320, 568), storage=duels.saved(duels.daily())))
    x, y = middle(table.board)
    Fingers(page).drag((x, y + 100), (x, y - 100))
    page.wait_for_function("() => document.querySelector('main').scrollTop > 0")
