"""Takes each tour on the smallest phone, and checks every stop for every kind of player."""

from pathlib import Path

import pytest

from e2e.touring import TOURS, take_tour

AXE = (Path(__file__).parents[1] / "node_modules/axe-core/axe.min.js").read_text()
FAULTS = Path(__file__).with_name("faults_on_screen.js").read_text()


@pytest.mark.fault(24)
@pytest.mark.parametrize("tour", TOURS)
def test_wcag_in_both_themes_and_large_text(phone, tour):
    stops, faults = [], []

    def check(page, stop):
        stops.append(stop)
        faults.extend(f"{stop}: {fault}" for fault in faults_on(page))

    take_tour(tour, phone, check, size=(320, 568))
    assert stops
    assert not faults, "\n".join(faults)


def faults_on(page):
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE)
    return page.evaluate(FAULTS)


def test_a_fault_is_found_in_either_theme_in_a_dialog_or_only_in_large_text(phone):
    page = phone("#/nowhere", size=(320, 568))
    page.evaluate("""() => {
        const dialog = document.querySelector("main").appendChild(document.createElement("dialog"));
        dialog.innerHTML = "<p id=dark>Dark</p><p id=light>Light</p><input id=wide>";
        dialog.style = "overflow: visible; padding: 0; background: Canvas";
        [dark.style.color, light.style.color, wide.style.minWidth] = ["#222", "#eee", "15rem"];
        dialog.showModal();
    }""")
    found = {tuple(fault.split()[:2]) for fault in faults_on(page)}
    assert found >= {
        ("color-contrast", "#dark"),
        ("color-contrast", "#light"),
        ("label", "#wide"),
        ("out-of-reach", "200%"),
    }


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
