"""What there is to beat on a card, as rows that lead to its replay."""

from collections.abc import Iterable

from ui.browser.dom import Element, clone
from ui.tile_stack.model.targets import Target


def target_elements(targets: Iterable[Target]) -> list[Element]:
    rows = []
    for target in targets:
        row = clone("ts-target").fill(name=target.name, note=target.note, link=target.verb)
        link = row.part("link").show(bool(target.route)).set_aria(label=target.label)
        link.set_attribute("href", f"#/{target.route}")
        rows.append(row.set_data(friend=target.is_friend))
    return rows
