"""What a game tells the rest of the app about itself. `ui/stacked/game.py` is an example."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from datetime import date
from typing import TYPE_CHECKING, Any, NamedTuple

from ui.app import App
from ui.browser.dom import Element
from ui.browser.scope import Scope
from ui.saved_games.model.waiting import ShelfAddress
from ui.storage.keys import Schema
from ui.storage.store import Store

if TYPE_CHECKING:
    from engine.codes.envelope import Code
    from engine.slices import Sliced
    from ui.daily.model.daily import Daily
    from ui.groups.model.computer import ComputerMoves
    from ui.groups.model.contest import Contest
    from ui.groups.model.sharing import Sharing
    from ui.saved_games.model.cards import Card
    from ui.saved_games.model.listed import ListedGame
    from ui.saved_games.model.match_stats import GameStats
    from ui.saved_games.model.shelf import AnyShelf


class Visit(NamedTuple):
    """One stay on a route, which is all that a screen is given.

    `argument` is what follows the route in the address: "abc" in `#/match/abc`. `scope` closes
    when the player leaves, and `redraw` asks for the screen to be drawn in the next frame.
    """

    app: App
    games: Sequence[GameDefinition]
    argument: str
    scope: Scope
    redraw: Callable[[], None]
    wait_for_words: Callable[[str], None]
    """Closes the screen, fetches the word list of that name, and opens the screen again."""


Route = Callable[[Visit], Any]
"""A `Screen` class, or a function that chooses and returns a screen."""


class DailyPuzzle(NamedTuple):
    """A game's daily puzzle. `space` starts the keys of its ledger and of its friends' scores."""

    route: str
    name: str
    invitation: str
    """As in "Play the Daily Duel". It and `name` are `translatable`."""
    space: str
    records: str
    """How the keys of the player's own games of it start."""
    model: Callable[[App], Daily[Any, Any, Any]]
    contest: Callable[[App], Contest]
    sharing: Callable[[App], Sharing]
    show_moves: Callable[[Scope, App, date, str, tuple[str, ...]], None]
    """Opens a dialog, with that title, on someone's moves of that date."""
    show_own: Callable[[Scope, App, date], None]
    """Opens a dialog on the player's own game of that date, which is over."""
    computer_moves: ComputerMoves | None = None
    """For a puzzle that has a computer rival."""
    find_ranks: Callable[[App, date], Sliced[object]] | None = None
    """For a puzzle whose scores have ranks, the search that `Contest.ranks` waits for."""
    language: str = ""
    """That of its words, if it has any. Each language has a puzzle of its own."""
    tag: str = ""
    """Sets it apart from the game's first language, as "es-" does."""
    file: str = ""
    """What has to be fetched before its moves can be replayed, such as its word list."""

    @property
    def slug(self) -> str:
        """Its name in the addresses of statistics and leaderboards."""
        return self.tag + self.route

    def has_results(self, store: Store) -> bool:
        """Whether the player or any friend has played it."""
        return any(store.has_any(prefix) for prefix in (self.records, f"{self.space}scores:"))


class WayToStart(NamedTuple):
    """A row of the Play tab. `icon` is one of those that play.html holds."""

    route: str
    title: str
    note: str
    icon: str


class GameDefinition(NamedTuple):
    """A game as one value. Its functions are made with `lazy`, so naming it loads nothing."""

    name: str
    """Its folder in `engine` and in `ui`."""
    routes: Mapping[str, Route]
    codes: Mapping[str, str]
    """For each kind of code that holds one of its games, by name, the route that takes it in."""
    keys: Callable[[], Schema]
    """Its rows of the storage schema."""
    saves: tuple[str, ...]
    """How the keys of its records start. Lists load a game only if it has any."""
    ways_to_start: Sequence[WayToStart]
    shelf_address: ShelfAddress
    shelf: Callable[[App], AnyShelf]
    picture: Callable[[Any, Card | None], Element]
    """A saved game's summary at a glance. Without a card, it is not known who plays here."""
    other_games: Callable[[App], list[ListedGame]]
    """Its games that are not on the shelf, such as test games, the latest played first."""
    statistics: Callable[[App], Sliced[GameStats]]
    keep_challenge: Callable[[App, Code], Sliced[str]]
    """Stores one of its codes that is not for its shelf, and names it. Raises `InputError`."""
    dailies: Sequence[DailyPuzzle] = ()
    word_language: Callable[[App], str] = lambda _: ""
    """For a game of words, the language in which this player's new games are dealt."""
    welcome: str = ""
    """How to play, in a few sentences, for a newcomer who was sent a match."""
    is_separate_download: bool = False


def game_for(games: Sequence[GameDefinition], code: Code) -> GameDefinition | None:
    """The game that opens this code. None for a daily's result."""
    return next((game for game in games if code.kind.name in game.codes), None)


def route_for(games: Sequence[GameDefinition], code: Code) -> str | None:
    """Where a game's own screen takes this code in. None for a daily's result."""
    game = game_for(games, code)
    return f"{game.codes[code.kind.name]}/{code.text}" if game else None


Dailies = list[tuple[GameDefinition, DailyPuzzle]]


def all_dailies(games: Sequence[GameDefinition]) -> Dailies:
    return [(game, daily) for game in games for daily in game.dailies]


def own_dailies(games: Sequence[GameDefinition], app: App) -> Dailies:
    """One for each game, in the player's word language."""
    own = ((game, game.word_language(app)) for game in games)
    return [(game, d) for game, language in own for d in game.dailies if d.language == language]


def dailies_in_use(games: Sequence[GameDefinition], app: App) -> Dailies:
    """Each game's own daily, followed by those of other languages that have results here."""
    with app.store.reading():
        return [
            (game, daily)
            for game, own in own_dailies(games, app)
            for daily in sorted(game.dailies, key=lambda daily: daily is not own)
            if daily is own or daily.has_results(app.store)
        ]
