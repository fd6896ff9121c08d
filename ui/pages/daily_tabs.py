"""The tabs of a page that shows one daily game at a time."""

from ui.browser.dom import Element, clone, page
from ui.shell.games import DailyTitle, Games, Title


def open_tab(games: Games, root: Element, route: str, asked: str) -> tuple[Title, DailyTitle]:
    """Fill the `tabbed_heading` of the page at `route`, and give the daily game to show.

    That is the one whose own route was `asked` for, or else the first.
    """
    dailies = [(title, title.daily) for title in games.titles if title.daily]
    shown = next((pair for pair in dailies if pair[1].route == asked), dailies[0])
    for title, daily in dailies:
        tab = clone("daily-tab").set_text(daily.name)
        tab.set_attribute("href", f"#/{route}/{daily.route}")
        root.part("tabs").append(tab.set_aria(current="page" if title is shown[0] else None))
    # The masthead marks, and its help explains, the game whose tab is open.
    page().set_data(route=shown[1].route)
    return shown
