"""Tile Stack's addresses. Each screen's code is imported when it is first opened."""

from engine.errors import InputError
from engine.tile_stack.cards.deck import CARDS
from ui.shell.games import Games
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.tile_stack.model.saves import game_shelf


def screen_for(games: Games, route: str, argument: str) -> Screen:
    """`argument` is what follows `#/tile-stack/`. An unknown one opens the home screen."""
    name, _, rest = argument.partition("/")
    card = next((card for card in CARDS if str(card.id) == rest), None)
    match name:
        case "game":
            from ui.tile_stack.model.seated import TileGame
            from ui.tile_stack.play.game_screen import GameScreen

            try:
                seated = TileGame(game_shelf(games.app.store, games.app.clock), rest)
            except InputError as error:
                toast(str(error), seconds=6)
            else:
                return GameScreen(games, seated)
        case "lesson" | "welcome":
            from ui.tile_stack.lessons.lesson_screen import LessonScreen
            from ui.tile_stack.model.lessons import FIRST_VISIT, LESSONS

            for lesson in FIRST_VISIT if name == "welcome" else LESSONS:
                if lesson.name == rest:
                    return LessonScreen(games, lesson, is_first_visit=name == "welcome")
        case "solo" | "coop" if not card:
            from ui.tile_stack.setup.cards_screen import CardsScreen

            return CardsScreen(games, "solo" if name == "solo" else "coop")
        case "new" | "solo" | "coop":
            from ui.tile_stack.setup.setup_screen import SetupScreen

            if name == "new":
                return SetupScreen(games, "match")
            return SetupScreen(games, "solo" if name == "solo" else "coop", card)
        case "open":
            from ui.tile_stack.play.open_screen import OpenScreen

            return OpenScreen(games, rest)
        case "rules":
            return RulesScreen(games, rest)
    from ui.tile_stack.setup.home_screen import HomeScreen

    return HomeScreen(games)


class RulesScreen(Screen):
    template = "ts-rules-screen"
    title = "How to play Tile Stack"

    def open(self) -> None:
        """`argument` is the seed of the game that the rules were opened from."""
        if self.argument:
            self.root.part("back").set_attribute("href", f"#/tile-stack/game/{self.argument}")
