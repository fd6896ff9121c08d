"""Takes each tour on the smallest phone, and checks every stop for every kind of player."""

from pathlib import Path

import pytest

from e2e.touring import TOURS, take_tour
from tools.browser.fingers import settle

AXE = (Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js").read_text()
WCAG_22_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
OF_COLOUR = {"type": "rule", "values": ["color-contrast", "link-in-text-block"]}
# All else is inert under a dialog.
VIOLATIONS = """async (runOnly) => {
    const inUse = document.querySelector("dialog:modal") ? "dialog:modal" : document;
    const options = { runOnly, preload: false, resultTypes: ["violations"] };
    axe.configure({ noHtml: true });
    const { violations } = await axe.run(inUse, options);
    return violations.flatMap(({ id, nodes }) =>
        nodes.map(({ target, any }) => `${id} ${target} ${any[0]?.message ?? ""}`));
}"""
# Controls that stick out sideways, where no scrolling reaches them.
OUT_OF_REACH = """() => ["100%", "200%"].flatMap((textSize) => {
    const page = document.documentElement;
    page.style.fontSize = textSize;
    const scrolls = (part) => part && (part.scrollWidth > part.clientWidth
        && getComputedStyle(part).overflowX === "auto" || scrolls(part.parentElement));
    const lost = [...document.querySelectorAll("button, a[href], input, textarea")]
        .filter((control) => {
            const { left, right, width } = control.getBoundingClientRect();
            return width && (left < -1 || right > page.clientWidth + 1) && !scrolls(control);
        })
        .map((control) => `out of reach at ${textSize}: ${control.ariaLabel ?? control.innerText}`);
    page.style.fontSize = "";
    return lost;
})"""


@pytest.mark.fault(24)
@pytest.mark.parametrize("tour", TOURS)
def test_wcag_in_both_themes_and_large_text(phone, tour):
    stops, faults = [], []

    def check(page, stop):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE)
        found = page.evaluate(VIOLATIONS, WCAG_22_AA)
        found += page.evaluate(OUT_OF_REACH)
        # The tour goes on in the other theme, since each change redraws everything.
        is_dark = page.evaluate("matchMedia('(prefers-color-scheme: dark)').matches")
        page.emulate_media(color_scheme="light" if is_dark else "dark")
        settle(page)
        found += page.evaluate(VIOLATIONS, OF_COLOUR)
        stops.append(stop)
        faults.extend(f"{stop}: {fault}" for fault in found)

    take_tour(tour, phone, check, size=(320, 568))
    assert stops
    assert not faults, "\n".join(faults)


@pytest.mark.fault(25)
def test_bonuses_are_lettered_and_nothing_moves_when_asked_not_to(phone):
    page = phone("#/practice", size=(320, 568), forced_colors="active", reduced_motion="reduce")
    lettering = page.locator("[data-square][data-bonus]:empty").evaluate_all(
        "squares => squares.map((s) => s.dataset.bonus + getComputedStyle(s, '::before').content)"
    )
    assert set(lettering) == {'d"DL"', 't"TL"'}
    page.locator("[data-rack] [data-tile=O]").tap()
    page.locator("[data-square='8,6']").tap()
    lengths = "document.getAnimations().map((a) => a.effect.getComputedTiming().activeDuration)"
    assert not any(page.evaluate(lengths))
    assert page.locator("[data-square='8,6'] .tile").evaluate(
        "tile => getComputedStyle(tile).borderStyle"
    ) != page.locator("[data-square='7,6'] .tile").evaluate(
        "tile => getComputedStyle(tile).borderStyle"
    )
