"""Tile Stack's addresses. Each screen's code is imported when it is first opened."""

from engine.tile_stack.deck import CARDS
from ui.app.context import App
from ui.shell.notices import toast
from ui.shell.screen import Screen
from ui.tile_stack.saves import game_shelf


def screen_for(app: App, argument: str) -> Screen:
    """`argument` is what follows `#/tile-stack/`. An unknown one opens the home screen."""
    name, _, rest = argument.partition("/")
    card = next((card for card in CARDS if str(card.id) == rest), None)
    match name:
        case "game":
            shelf = game_shelf(app.store, app.clock)
            if sitting := shelf.sit(rest):
                from ui.tile_stack.game_screen import GameScreen

                return GameScreen(app, shelf, sitting)
            toast("That game is not on this device.")
        case "lesson" | "welcome":
            from ui.tile_stack.lesson_screen import LessonScreen
            from ui.tile_stack.lessons import FIRST_VISIT, LESSONS

            for lesson in FIRST_VISIT if name == "welcome" else LESSONS:
                if lesson.name == rest:
                    return LessonScreen(app, lesson, is_first_visit=name == "welcome")
        case "solo" | "coop" if not card:
            from ui.tile_stack.cards_screen import CardsScreen

            return CardsScreen(app, "solo" if name == "solo" else "coop")
        case "new" | "solo" | "coop":
            from ui.tile_stack.setup_screen import SetupScreen

            if name == "new":
                return SetupScreen(app, "match")
            return SetupScreen(app, "solo" if name == "solo" else "coop", card)
        case "open":
            from ui.tile_stack.open_screen import OpenScreen

            return OpenScreen(app, rest)
        case "rules":
            return RulesScreen(app)
    from ui.tile_stack.home_screen import HomeScreen

    return HomeScreen(app)


class RulesScreen(Screen):
    template = "ts-rules-screen"
    title = "How to play Tile Stack"
