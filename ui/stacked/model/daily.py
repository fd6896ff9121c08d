"""The Daily Duel: what a date deals, and what a game has come to."""

from collections.abc import Mapping
from datetime import date
from functools import cache, lru_cache, partial

from engine.stacked.deals import daily_deal
from engine.stacked.game import LANGUAGES, RECORD_FORMAT, Deal, Game
from engine.stacked.moves import Move
from engine.stacked.tiles import ENGLISH
from engine.streaks import ONE_DAY
from ui.app import App
from ui.daily.model.daily import Daily, DailySentences, daily_keys, daily_records
from ui.daily.model.entries import Entry, Figure, Tally, date_named
from ui.language import tr, tr_plural, translatable, translatable_plural
from ui.settings.model.languages import choose_word_language, chosen_languages
from ui.stacked.model.deal_cache import keep_deals, recall_deal
from ui.stacked.model.duel_records import PRACTICES
from ui.stacked.model.words import played_language, stacked_rules, tagged, word_language, word_list


def duel_daily(app: App, language: str = ENGLISH.language) -> "DuelDaily":
    return _dailies(app)[language]


@cache
def _dailies(app: App) -> dict[str, "DuelDaily"]:
    return {language: DuelDaily(app, language) for language in LANGUAGES}


_NOUN = translatable_plural("{count} Duel", "{count} Duels")
_MODELS = {language: partial(duel_daily, language=language) for language in LANGUAGES}

DUELS = {
    language: daily_records(tagged(language, "duel:"), RECORD_FORMAT, _NOUN, model)
    for language, model in _MODELS.items()
}
DUEL_KEYS = [key for each, model in _MODELS.items() for key in daily_keys(tagged(each), model)]


class DuelDaily(Daily[Deal, Game, Move]):
    name = translatable("Daily Duel")
    noun = translatable("Duel")
    sentences = DailySentences(
        title=translatable("The Daily Duel of {date}"),
        kept=translatable("The date has gone back. Your Duel of {date} is kept."),
        locked=translatable_plural(
            "Your Duel of {date} locked at midnight, on {count} point.",
            "Your Duel of {date} locked at midnight, on {count} points.",
        ),
        landed=translatable("Midnight has passed, and a new Duel has landed."),
        landed_after=translatable("A new Duel has landed. You scored {points} in the last."),
        practised=translatable("You played this Duel as practice, so it cannot count today."),
    )
    route = "daily"

    def __init__(self, app: App, language: str) -> None:
        self.language, self.records = language, DUELS[language]
        self.tag = self.space = tagged(language)
        self.practices = PRACTICES.at(self.tag)
        super().__init__(app, stacked_rules(app))
        # Dealing searches for a play, and every friend's result is replayed on the same deal.
        self._deal = lru_cache(8)(daily_deal)

    def deal(self, day: date) -> Deal:
        words = word_list(self.app, self.language)
        return recall_deal(self.app.store, self.language, day) or self._deal(day, words)

    def deal_ahead(self, today: date) -> None:
        """Store today's deal and tomorrow's, for the next start."""
        keep_deals(self.app.store, self.language, map(self.deal, (today, today + ONE_DAY)))

    def day_of(self, deal: Deal) -> date | None:
        is_this_duel = (deal.kind, deal.language) == ("daily", self.language)
        return date_named(deal.seed) if is_this_duel else None

    def other_languages(self) -> list["DuelDaily"]:
        return [daily for daily in _dailies(self.app).values() if daily is not self]

    @property
    def is_own(self) -> bool:
        return self.language == word_language(self.app)

    def before_first_move(self) -> None:
        """The first Duel settles the word language, which no later one may then change."""
        store, language = self.app.store, played_language(self.app) or self.language
        # English Duels keep English by themselves, so those players store nothing more.
        if tagged(language) and not chosen_languages(store).words:
            choose_word_language(store, language)

    def practice_route(self, day: date) -> str:
        return f"practice/{self.tag}{day}"

    def tally(self, game: Game) -> Tally:
        word = best_word(game)
        return Tally(
            points=tuple(turn.points for turn in game.turns),
            feats=(sum(turn.score.stacked for turn in game.turns if turn.score),),
            highlight=word[0] if word else "",
            needs=game.deal.words,
            is_over=game.is_over,
            keeps_streak=game.is_over,
        )

    def highlights(self, entries: Mapping[date, Entry]) -> list[Figure]:
        day = max(sorted(entries), key=lambda day: entries[day].highlight_points)
        word, points = (
            entries[day].highlight,
            tr_plural("{count} point", "{count} points", entries[day].highlight_points),
        )
        return [Figure(tr("Best word"), word, points, day)] if word else []


def best_word(game: Game) -> tuple[str, int] | None:
    """The word of the highest-scoring move, and that move's points."""
    scores = [turn.score for turn in game.turns if turn.score]
    best = max(scores, key=lambda score: (score.total, score.words[0].text), default=None)
    return (best.words[0].text, best.total) if best else None
