"""Putting a game of either kind on its shelf, whether it is dealt here or arrives by link."""

from functools import partial
from typing import Any

from engine.codes.bits import UnreadableError
from engine.codes.envelope import Code, read_code
from engine.errors import InputError
from ui.app import App
from ui.browser.dom import clone
from ui.browser.location import current_route, go_to, link_to
from ui.browser.scope import Scope, run
from ui.language import tr, translatable
from ui.links.screens import questions
from ui.links.screens.questions import Prompt, ask_which_to_replace, may_have_installed_app
from ui.ports import MissingFileError
from ui.saved_games.model.arrivals import (
    Answers,
    AnyArrival,
    Question,
    Receipt,
    examine,
    next_question,
)
from ui.saved_games.model.cards import Seats
from ui.saved_games.model.forks import Relation
from ui.saved_games.model.pasted_games import settle
from ui.shell import first_paint, share
from ui.shell.dialogs import refuse
from ui.shell.games import GameDefinition, game_for
from ui.shell.loading import download
from ui.shell.notices import announce, offer, toast
from ui.shell.screen import Screen


def start_game(
    scope: Scope,
    app: App,
    game: GameDefinition,
    deal: Any,
    seats: Seats = (),
    replacing: str | None = None,
    in_place: bool = False,
) -> None:
    """Go to a new game, first asking which it replaces if every place is taken.

    A deal that is already on the shelf is simply opened. The game `replacing` goes in any case.
    With `in_place`, the screen that is left is not one to go back to.
    """
    shelf = game.shelf(app)

    async def ask_for_a_place() -> None:
        if seed := await ask_which_to_replace(scope, game, shelf, arrival):
            start_game(scope, app, game, deal, seats, seed, in_place)

    try:
        arrival = shelf.deal(deal, seats)
        if arrival.relation is Relation.NEW and not shelf.accept(arrival, replacing):
            scope.spawn(ask_for_a_place())
            return
    except InputError as error:
        refuse(scope, error)
    else:
        go_to(shelf.kind.route(arrival.seed), replace=in_place)


class OpenGameScreen(Screen):
    """`#/games/open/CODE` takes in the game that the code holds, and then goes on to it.

    The code stays in the address until every question is answered, so a reload asks again.
    """

    template = "open-game-screen"
    title = translatable("Opening a game")
    section = "play"

    def open(self) -> None:
        self._is_reading = True
        self.scope.spawn(self._open())

    def draw(self) -> None:
        self.root.part("spinner").show(self._is_reading)

    async def _open(self) -> None:
        try:
            route = await self._take_in(read_code(self.argument))
        except MissingFileError as missing:
            self.visit.wait_for_words(missing.name)
        except InputError as error:
            self._stop_spinning()
            refuse(self.scope, error).scope.on_close(self._give_up)
        else:
            go_to(route, replace=True)

    async def _take_in(self, code: Code) -> str:
        """Returns the route to go on to."""
        game = game_for(self.games, code)
        if game is None:
            raise UnreadableError
        if not await download(game):
            raise InputError(tr("Connect once to fetch this game, then open the link again."))
        shelf = game.shelf(self.app)
        arrival = await run(examine(shelf, code))
        self._stop_spinning()
        # The question about a new game has its own button to copy the link.
        is_offered = next_question(shelf, arrival, Answers()) is Question.WHO_PLAYS_HERE
        receipt = await settle(shelf, arrival, partial(questions.ask, self.scope, game))
        route = "games"
        if receipt is None:
            toast(tr("Nothing has changed."))
        else:
            first_paint.forget(self.app.store, "elsewhere")
            if await self._tell(game, arrival, receipt):
                route = shelf.kind.route(arrival.seed)
        if may_have_installed_app() and not is_offered:
            _offer_link(link_to(f"open/{code.text}"), route)
        return route

    async def _tell(self, game: GameDefinition, arrival: AnyArrival, receipt: Receipt) -> bool:
        """False if the player closes the news instead of opening the game."""
        if not receipt.title:
            if not receipt.is_expected:
                toast(receipt.text, seconds=6)
            announce(" ".join(reversed(receipt.stories)))
            return True
        prompt = Prompt(self.scope, "game-receipt", title=receipt.title, text=receipt.text)
        shelf = game.shelf(self.app)
        if summary := shelf.summary(arrival.seed):
            prompt.root.part("picture").append(game.picture(summary, shelf.card(arrival.seed)))
        stories = (clone("game-story").set_text(story) for story in receipt.stories)
        prompt.root.part("stories").show(bool(receipt.stories)).append(*stories)
        prompt.scope.actions(prompt.root, open=lambda: prompt.give(True))
        return bool(await prompt.answer)

    def _give_up(self) -> None:
        # The dialog also closes when the player leaves by another way.
        if not self.scope.is_closed:
            go_to("games", replace=True)

    def _stop_spinning(self) -> None:
        self._is_reading = False
        self.redraw()


def _offer_link(link: str, route: str) -> None:
    """Show a button over that route's screen, until the player does anything else."""
    scope, notice = Scope(), clone("copy-for-app")
    offer(scope, notice)
    scope.on("window", "hashchange", lambda _: None if current_route() == route else scope.close())
    scope.actions(notice, copy=lambda: share.copy_for_app(scope, link))
