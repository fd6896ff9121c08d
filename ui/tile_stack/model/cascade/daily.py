"""The Daily Cascade, as the app's one daily sees it, and a past date played as practice."""

from collections.abc import Mapping
from datetime import date

from engine.errors import InputError, MalformedError
from engine.records import Record, Refusal, replay
from engine.slices import finish
from engine.tile_stack.cascade.rules import (
    CASCADE_FORMAT,
    CASCADE_RULES,
    TURNS,
    Cascade,
    CascadeDeal,
    day_of,
)
from engine.tile_stack.moves import Place
from ui.app.context import App
from ui.app.days.daily import Daily
from ui.app.days.ledger import Entry, Figure, Tally
from ui.app.phrases import counted, short_date
from ui.app.seats.under_way import UnderWay
from ui.app.sitting import Sitting
from ui.app.store import Store
from ui.tile_stack.model.cascade.phrases import STARS

PRACTICE_PREFIX = "cascade-practice:"

CascadeSitting = Sitting[CascadeDeal, Cascade, Place]


class CascadeDaily(Daily[CascadeDeal, Cascade, Place]):
    name = "Daily Cascade"
    noun = "Cascade"
    route = "cascade"
    prefix = "cascade:"
    space = "cascade-"

    def __init__(self, app: App) -> None:
        super().__init__(app, CASCADE_FORMAT, CASCADE_RULES)

    def deal(self, day: date) -> CascadeDeal:
        return CascadeDeal(day.isoformat())

    def day_of(self, deal: CascadeDeal) -> date | None:
        try:
            return day_of(deal)
        except MalformedError:
            return None

    def tally(self, game: Cascade) -> Tally:
        """Its highlight is its stars, so that statistics need not open the book."""
        return Tally(tuple(turn.points for turn in game.turns), (game.chain,), "*" * game.stars)

    def stars(self, entry: Entry) -> int:
        return min(entry.highlight.count("*"), STARS)

    def highlights(self, entries: Mapping[date, Entry]) -> list[Figure]:
        stars = list(map(self.stars, entries.values()))
        found = f"{stars.count(STARS)} of {len(stars)}"
        return [Figure("Best line found", found, f"{counted(sum(stars), 'star')} in all")]

    def practices(self) -> list[UnderWay]:
        """Those that were left unfinished, the latest date first."""
        store, found = self.app.store, []
        for key in reversed(store.keys(PRACTICE_PREFIX)):
            record = store.read(key, self.form)
            if record and (day := self.day_of(record.deal)) and self.can_practise(day):
                title = f"Cascade practice: {short_date(day)} {day.year}"
                placed = f"{len(record.moves)} of {TURNS} tiles placed"
                found.append(UnderWay(self.practice_route(day), title, placed, (key,)))
        return found

    def replayed(self, day: date, moves: tuple[str, ...]) -> Cascade | None:
        """None unless they are a try at that date's puzzle."""
        try:
            game = finish(replay(self.rules, Record(self.deal(day), moves)))[-1]
        except InputError:
            return None
        return game if moves else None


class Practice(CascadeSitting):
    """It is stored only while unfinished, so its date always opens ready to be played."""

    def __init__(self, store: Store, day: date) -> None:
        fresh = Record(CascadeDeal(day.isoformat()))
        super().__init__(store, f"{PRACTICE_PREFIX}{day}", CASCADE_FORMAT, CASCADE_RULES, fresh)

    def move(self, *moves: Place) -> Refusal | None:
        refusal = super().move(*moves)
        if self.game.is_over:
            self._store.remove(self.key)
        return refusal
