"""The word languages: their lists, the rules that play by them, and which one is the player's."""

from functools import cache
from typing import Protocol

from engine.records import Refusal
from engine.stacked import moves
from engine.stacked.game import LANGUAGES, Deal, Game, require_list
from engine.stacked.rules import StackedRules
from engine.stacked.tiles import ENGLISH
from engine.stacked.words.word_list import FIRST_LIST, WordList, list_asset
from ui.app import App
from ui.settings.model.languages import chosen_languages


@cache
def word_list(app: App, language: str) -> WordList:
    """Raises `MissingFileError` until that language's list has been fetched."""
    require_list(FIRST_LIST, language)
    return _unpacked(app.files.read(list_asset(language)))


_unpacked = cache(WordList)


class RulesByLanguage:
    """Stacked's rules, with whichever word list a game's deal names."""

    def __init__(self, app: App) -> None:
        self._app = app

    def start(self, deal: Deal) -> Game:
        return self._for(deal).start(deal)

    def apply(self, game: Game, move: moves.Move) -> Game | Refusal:
        return self._for(game.deal).apply(game, move)

    def deal_of(self, game: Game) -> Deal:
        return game.deal

    def parse_move(self, text: str) -> moves.Move:
        return moves.parse_move(text)

    def write_move(self, move: moves.Move) -> str:
        return moves.write_move(move)

    def _for(self, deal: Deal) -> StackedRules:
        return StackedRules(word_list(self._app, deal.language))


def word_language(app: App) -> str:
    """The language of new games: the chosen one, or else that of past Duels or of the screens."""
    candidates = (chosen_languages(app.store).words, played_language(app), app.screen_language)
    return next((each for each in candidates if each in LANGUAGES), ENGLISH.language)


def played_language(app: App) -> str | None:
    """The first language in which the player has a Daily Duel."""
    return next((each for each in LANGUAGES if app.store.has_any(tagged(each, "duel:"))), None)


def tagged(language: str, name: str = "") -> str:
    """A key, seed or date, marked with its language. English came first, and so has no mark.

    >>> tagged("es", "duel:"), tagged("en", "duel:")
    ('es-duel:', 'duel:')
    """
    return name if language == ENGLISH.language else f"{language}-{name}"


def untagged(text: str) -> tuple[str, str]:
    """The language and the name that `tagged` joined.

    >>> untagged("es-2027-03-01"), untagged("2027-03-01")
    (('es', '2027-03-01'), ('en', '2027-03-01'))
    """
    language, _, name = text.partition("-")
    is_tagged = language in LANGUAGES and tagged(language, name) == text
    return (language, name) if is_tagged else (ENGLISH.language, text)


class Dealt(Protocol):
    """A deal, or a challenge on one."""

    @property
    def seed(self) -> str: ...

    @property
    def language(self) -> str: ...


def name_of(deal: Dealt) -> str:
    """What a Duel goes by in keys and addresses. One seed deals differently in each language."""
    return tagged(deal.language, deal.seed)


@cache
def stacked_rules(app: App) -> RulesByLanguage:
    return RulesByLanguage(app)
