"""The storage of someone who has played every day for years, in three groups that did too."""

from dataclasses import dataclass
from datetime import date, timedelta

from engine.chance import Chance
from engine.codes.envelope import read_code
from engine.crown import Score
from engine.names import Identity
from engine.records import Record
from engine.result_links import Link, Results
from engine.slices import finish
from engine.stacked.deals import daily_deal, match_deal
from engine.stacked.game import RECORD_FORMAT, WORD_LIST_VERSIONS, Deal, Game, Player
from engine.stacked.moves import Pass
from engine.stacked.rules import StackedRules
from engine.stacked.search.plays import best_plays
from engine.stacked.words.word_list import WordList
from tools.catalogues import speak_english
from tools.word_files import WordFiles
from ui.app import App
from ui.groups.model.groups import Group, save_group
from ui.groups.model.importing import take
from ui.groups.model.scores import MOVES_KEPT_DAYS, Held
from ui.groups.model.sending import link_text
from ui.stacked.model.daily import duel_daily
from ui.stacked.model.duel.contest import duel_contest
from ui.stacked.model.duel.sharing import duel_sharing
from ui.stacked.model.match.matches import PLACES, match_shelf
from ui.storage.store import Store

NAMES = ("Amara", "Bo", "Chidi", "Dagný", "Eun-ji", "Farid", "Greta", "Hiro", "Inês", "Jo 🦊")
FRIENDS = tuple(Identity((f"{n:010x}",), name) for n, name in enumerate(NAMES, 0xA1B2C3D4E0))
FAMILY = Identity(("00000000f1",), "Family")
GROUPS = {
    FAMILY: FRIENDS[:5],
    Identity(("00000000f2",), "Work"): FRIENDS[4:8],
    Identity(("00000000f3",), "Book club"): FRIENDS[7:],
}
FINISHED_MATCHES = 20


class _Storage:
    def __init__(self) -> None:
        self.items: dict[str, str] = {}

    def get(self, key: str) -> str | None:
        return self.items.get(key)

    def put(self, key: str, text: str | None) -> None:
        if text is None:
            del self.items[key]
        else:
            self.items[key] = text

    def keys(self) -> list[str]:
        return sorted(self.items)


@dataclass(frozen=True)
class _Noon:
    day: date

    def today(self) -> date:
        return self.day

    def now(self) -> float:
        return (self.day - date(1970, 1, 1)).total_seconds() + self.seconds_to_midnight()

    def seconds_to_midnight(self) -> float:
        return 12 * 3600

    def utc_offset(self) -> int:
        return 0


def history(words: WordList, today: date, days: int) -> dict[str, str]:
    """Up to yesterday. Friends' scores are random on the dates whose moves would have lapsed."""
    speak_english()
    storage, chance = _Storage(), Chance("veteran")
    app = _app(storage, today)
    daily, book = duel_daily(app), duel_contest(app).book
    dates = [today - timedelta(ago) for ago in range(days, 0, -1)]
    tallies = {}
    for day in dates:
        record, game = play_out(words, daily_deal(day, words))
        storage.put(daily.key(day).name, RECORD_FORMAT.write(record))
        tallies[day] = daily.tally(game)
    daily.ledger.refresh(tallies)
    for group, members in GROUPS.items():
        save_group(app.store, Group(group, joined_on=str(min(dates, default=today))))
        scores = {
            day: {member.id: Held(Score(60 + chance.below(90))) for member in members}
            for day in dates[:-MOVES_KEPT_DAYS]
        }
        book.add_scores(group.id, scores)
    for day in dates[-MOVES_KEPT_DAYS:]:
        codes = [read_code(table_code(words, day, group)) for group in GROUPS]
        finish(take(app, {"duel": duel_sharing(app)}, codes))
    shelf = match_shelf(app)
    for number in range(FINISHED_MATCHES + PLACES):
        record, _ = play_out(words, match_deal(f"{number:08x}", (Player("Amara"), Player("Bo"))))
        moves = record.moves if number < FINISHED_MATCHES else record.moves[:-4]
        shelf.accept(finish(shelf.inspect(Record(record.deal, moves), None)))
    return storage.items


def table_code(words: WordList, day: date, group: Identity = FAMILY) -> str:
    """That group's link, with every member's moves of that date."""
    deal, members = daily_deal(day, words), GROUPS[group]
    ranks = Chance("ranks", str(day)).shuffled(range(len(members)))
    played = {
        each.id: play_out(words, deal, rank) for rank, each in zip(ranks, members, strict=True)
    }
    moves = {player: record.moves for player, (record, _) in played.items()}
    scores = {(day, player): Score(game.scores[0]) for player, (_, game) in played.items()}
    link = Link(day, group, members, {"duel": Results(moves, scores, WORD_LIST_VERSIONS["en"])})
    return link_text(link, {"duel": duel_sharing(_app(_Storage(), day))}, address="")


def _app(storage: _Storage, today: date) -> App:
    return App(Store(storage), _Noon(today), Chance("veteran"), WordFiles())


def play_out(words: WordList, deal: Deal, rank: int = 0) -> tuple[Record[Deal], Game]:
    """Always take the everyday play of that rank, counted from 0 for the best."""
    rules = StackedRules(words)
    record, game = Record(deal), rules.start(deal)
    while not game.is_over:
        plays = finish(best_plays(game.board, game.rack, words.everyday, rank + 1))
        move = plays[-1].play if plays else Pass()
        after = rules.apply(game, move)
        assert isinstance(after, Game)
        record, game = record.then(rules.write_move(move)), after
    return record, game
