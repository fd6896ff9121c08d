"""What the screens of a review have in common."""

from ui.browser.dom import clone
from ui.shell.games import Games
from ui.stacked.model.review.reviews import Line, Place, played_lines
from ui.stacked.screen import StackedScreen


class LookingBack(StackedScreen):
    """A screen about one place in a finished game. It says so if there is no such game."""

    def __init__(self, games: Games, argument: str) -> None:
        super().__init__(games, argument)
        self.place = Place.parse(argument)
        self.lines: dict[str, Line] = played_lines(self.app, self.place.key)
        if not self.lines:
            self.root = clone("no-review")

    def open(self) -> None:
        if self.lines:
            self.look_back()

    def look_back(self) -> None:
        raise NotImplementedError

    def link(self, part: str, place: Place) -> None:
        self.root.part(part).set_attribute("href", f"#/{place.route}")
