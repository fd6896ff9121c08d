"""The Duel of 1 March 2027: INCH is on row 7 from column 5, and the rack is LEAGOUM."""

import pytest
from playwright.sync_api import expect

from e2e.stacked import duels
from e2e.stacked.stacked_table import Table
from engine.stacked.moves import parse_play
from tools.browser.fingers import Fingers, middle, settle
from tools.browser.phones import reload

INCH = {(7, col): tile for col, tile in enumerate("INCH", 5)}
GLEAM = parse_play("74>GLEAM")


def width(table):
    settle(table.page)
    return round(table.square(7, 7).bounding_box()["width"], 1)


def test_the_board_fills_most_of_every_screen(phone):
    table = Table(page := phone())
    upright = (320, 568), (390, 844), (768, 1024)
    sideways = (568, 320), (667, 375), (740, 360), (844, 390), (1024, 768), (1440, 900)
    for across, down in upright + sideways:
        page.set_viewport_size({"width": across, "height": down})
        settle(page)
        beside_the_hand = across - 380 if across > down else across
        least = min(0.75 * min(across, down), beside_the_hand)
        assert table.board.bounding_box()["width"] >= least, (across, down)
        expect(table.button("Play word")).to_be_in_viewport(ratio=1)


def test_tapping_dragging_and_reordering(phone):
    table = Table(page := phone())
    fingers = Fingers(page)

    table.lay(parse_play("85>A"))
    assert (table.tiles(), table.rack()) == (INCH | {(8, 5): "A"}, "LEGOUM")
    table.reach(8, 5).tap()
    assert (table.tiles(), table.rack()) == (INCH, "LEAGOUM")

    table.lay(parse_play("85>A"), by="drag")
    fingers.drag(middle(table.reach(8, 5)), middle(table.reach(7, 6)))
    assert table.tiles() == INCH | {(7, 6): "A"}
    expect(table.square(7, 6).locator(".tile__badge")).to_have_text("2")
    table.lay(parse_play("76>E"), by="drag")
    expect(table.verdict).to_contain_text("just put a tile there")
    fingers.drag(middle(table.reach(7, 6)), middle(page.locator("h1").first))
    assert (table.tiles(), table.rack()) == (INCH, "LEAGOUM")

    rack = page.locator("[data-rack]")
    fingers.down(middle(table.tile("L")))
    fingers.move(middle(table.tile("G")))
    bar = rack.evaluate(
        """rack => { const bar = getComputedStyle(rack, '::after');
            return [bar.backgroundColor, parseFloat(bar.left) / rack.offsetWidth * 7] }"""
    )
    assert bar == ["rgb(23, 99, 214)", pytest.approx(4, abs=0.1)]
    fingers.up()
    assert table.rack() == "EAGLOUM"
    settle(page)
    fingers.drag(middle(table.tile("E")), (389, middle(rack)[1]))
    assert table.rack() == "AGLOUME"
    table.lay(parse_play("85>U"))
    fingers.drag(middle(table.reach(8, 5)), (1, middle(rack)[1]))
    assert table.rack() == "UAGLOME"

    table.button("Shuffle").tap()
    shuffled = table.rack()
    assert shuffled != "UAGLOME"
    table.lay(GLEAM[:2])
    left = table.rack()
    reload(page)
    assert (table.tiles(), table.rack()) == (INCH | {(7, 4): "G", (7, 5): "L"}, left)
    table.button("Clear").tap()
    assert (table.tiles(), table.rack()) == (INCH, shuffled)


@pytest.mark.fault(20)
def test_the_preview_a_refusal_growth_and_the_peek(phone):
    table = Table(page := phone())
    wrong = parse_play("44vMOULAEG")
    table.lay(wrong)
    expect(table.verdict).to_contain_text("MOULAEG not a word")
    expect(table.verdict).to_contain_text("LINCH 11")
    table.button("Play word").tap()
    expect(table.verdict).to_have_text("MOULAEG is not a word in our list.")
    expect(page.locator("[data-fault]")).to_have_count(7)
    assert (table.rack(), table.score.inner_text()) == ("", "0")
    table.button("Clear").tap()

    table.lay(GLEAM)
    expect(table.verdict.locator("li")).to_have_text(["GLEAM 10", "4 stacked +12", "Growth +10"])
    table.button("Play word").tap()
    expect(table.score).to_have_text("32")
    expect(page.locator("[data-square]")).to_have_count(81)

    table.reach(7, 8).tap()
    expect(table.verdict).to_contain_text("Under the M is H")
    buried = table.square(7, 8).locator("[data-buried]")
    seen = "e => ['content', 'opacity'].map((name) => getComputedStyle(e, '::before')[name])"
    assert buried.evaluate(seen) == ['"H"', "1"]
    table.lay(parse_play("78>P"), by="drag")
    expect(table.verdict).to_contain_text("locked")
    assert len(table.rack()) == 7


@pytest.mark.fault(17)
def test_the_camera_and_awkward_fingers(phone):
    table = Table(page := phone())
    fingers, fitted = Fingers(page), width(table)
    centre = x, y = middle(table.board)

    fingers.down(middle(table.tile("A")))
    fingers.move(middle(table.square(8, 7)))
    light = page.locator(".board__landing")
    expect(light).to_have_css("opacity", "1")
    assert middle(light) == pytest.approx(middle(table.square(8, 7)), abs=1)
    lifted = page.locator(".lifted .tile")
    assert width(table) == fitted
    assert middle(lifted)[1] < middle(table.square(8, 7))[1] - 40
    fingers.down((x - 100, y - 100), finger=1)
    fingers.move((x - 150, y - 150), finger=1)
    fingers.up(finger=1)
    assert width(table) == fitted
    fingers.up()
    assert fitted < width(table) < fitted * 1.5
    assert middle(table.square(7, 7))[1] + width(table) / 2 == pytest.approx(y, abs=2)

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

    fingers.down((x - 50, y - 90))
    fingers.down((x + 50, y - 90), finger=1)
    fingers.move((x + 100, y - 90), finger=1)
    fingers.up(finger=1)
    fingers.up()
    assert width(table) == pytest.approx(fitted * 1.5, rel=0.02)
    table.button("Clear").tap()
    assert width(table) == fitted

    fingers.down(middle(table.tile("A")))
    fingers.move(centre)
    fingers.cancel()
    expect(lifted).to_have_count(0)
    fingers.down(middle(table.tile("A")))
    fingers.move(centre)
    page.set_viewport_size({"width": 844, "height": 390})
    expect(lifted).to_have_count(0)
    fingers.up()
    assert (table.tiles(), table.rack()) == (INCH, "LEAGOUM")

    table.lay(GLEAM)
    settle(page)
    assert all(table.is_in_view(row, col) for row, col, _ in GLEAM)
    table.button("Play word").tap()
    settle(page)
    assert table.is_in_view(3, 3)
    assert table.is_in_view(11, 11)


@pytest.mark.fault(19)
def test_a_recalled_blank_is_blank_again(phone):
    deal = duels.deal_with_a_blank()
    table = Table(page := phone(f"#/test/{deal.seed}"))
    rack, fingers = sorted(table.rack()), Fingers(page)
    recalls = (
        lambda: table.reach(5, 7).tap(),
        lambda: fingers.drag(middle(table.reach(5, 7)), middle(page.locator("[data-rack]"))),
        lambda: table.button("Clear").tap(),
    )
    for recall in recalls:
        table.lay(parse_play("57>z"))
        assert table.tiles()[5, 7] == "z"
        recall()
        assert sorted(table.rack()) == rack
    settle(page)
    fingers.drag(middle(table.tile("?")), middle(table.reach(7, 7)))
    expect(page.get_by_role("dialog").get_by_text(table.tiles()[7, 7], exact=True)).to_be_disabled()
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert sorted(table.rack()) == rack


@pytest.mark.fault(16)
def test_controls_outlast_redraws_and_a_double_tap_is_one_move(phone):
    table = Table(page := phone(reduced_motion="reduce"))
    table.button("Shuffle").evaluate("button => { for (let n = 0; n < 200; n++) button.click() }")
    table.lay(GLEAM)
    table.double_click(table.button("Play word"))
    table.button("Play word").press("Enter")
    expect(table.verdict).to_contain_text("GLEAM scored 32")
    table.double_click(table.button("Pass"))
    table.button("Keep playing").tap()
    assert duels.stored_moves(page, "duel:2027-03-01") == ["74>GLEAM"]
    table.button("Pass").tap()
    table.double_click(page.get_by_role("dialog").get_by_role("button", name="Pass"))
    expect(page.get_by_role("dialog")).to_have_count(0)
    assert duels.stored_moves(page, "duel:2027-03-01") == ["74>GLEAM", "-"]


@pytest.mark.fault(24)
def test_a_duel_by_mouse_and_keys_and_by_keys_alone(phone):
    table = Table(page := phone(size=(1440, 900), touch=False))
    keys = page.keyboard
    table.square(7, 4).click()
    keys.type("glex")
    expect(table.verdict).to_have_text("There is no X in your rack.")
    keys.type("o")
    keys.press("Backspace")
    keys.type("am\n")
    expect(table.score).to_have_text("32")
    expect(page.locator("#announcer")).to_contain_text("32 points in all. Your rack: O, R, A")

    reload(page)
    while not table.board.evaluate("board => board === document.activeElement"):
        keys.press("Tab")
    for key in ("ArrowLeft",) * 3 + ("Space",):
        keys.press(key)
    cursor = page.locator(f"#{table.board.get_attribute('aria-activedescendant')}")
    expect(cursor).to_have_accessible_name("E8, G")
    keys.type("group\n")
    expect(table.score).to_have_text("62")

    table.tile("V").locator("..").focus()
    keys.press("Shift+ArrowRight")
    assert table.rack()[1] == "V"
    table.button("Pass").press("Enter")
    page.get_by_role("dialog").get_by_role("button", name="Pass").press("Enter")
    expect(page.locator("#announcer")).to_contain_text("The Duel is over, with 62 points.")
    expect(page.locator(".result h2")).to_be_focused()
