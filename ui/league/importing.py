"""Taking in what was pasted or opened. Nothing is stored until its moves have been replayed."""

from dataclasses import dataclass, replace
from datetime import date
from enum import Enum, auto

from engine.codes.envelope import Code, Kind, find_codes
from engine.errors import InputError
from engine.records import Record, replay
from engine.slices import Sliced, part
from engine.stacked.deals import daily_deal
from engine.stacked.game import Deal
from engine.stacked.payloads import Result, Table, read_shared
from engine.stacked.rules import StackedRules
from engine.stacked.words.word_list import WordList
from ui.app.ports import Clock
from ui.app.profile import read_profile
from ui.app.store import Store
from ui.league.leaderboard import Leaderboard
from ui.league.scores import DayMoves, Scores


class Fate(Enum):
    """What became of a result."""

    ADDED = auto()
    KNOWN = auto()
    OWN = auto()
    REMOVED = auto()


@dataclass(frozen=True)
class Scored:
    """For a friend already on that date's table, `score` is the one that stands."""

    result: Result
    score: int
    fate: Fate


@dataclass(frozen=True)
class Imported:
    """`games` are the codes of other kinds, which are for their own screens to open."""

    results: tuple[Scored, ...]
    games: tuple[Code, ...]
    refused: tuple[InputError, ...]


@dataclass(frozen=True)
class _Replayed:
    result: Result
    score: int
    is_first_hand: bool


class Importer:
    def __init__(self, store: Store, clock: Clock, words: WordList, board: Leaderboard) -> None:
        self._store = store
        self._clock = clock
        self._words = words
        self._board = board

    def take(self, text: str) -> Sliced[Imported]:
        """Put every result in the text on the leaderboard. A bad code costs no other."""
        try:
            found = find_codes(text)
        except InputError as error:
            return Imported((), (), (error,))
        deals: dict[date, Deal] = {}
        replayed, games, refused = [], [], []
        for done, code in enumerate(found):
            if isinstance(code, InputError):
                refused.append(code)
            elif code.kind not in (Kind.RESULT, Kind.TABLE):
                games.append(code)
            else:
                try:
                    work = self._replay(code, deals)
                    replayed += yield from part(work, done / len(found), (done + 1) / len(found))
                except InputError as error:
                    refused.append(error)
        return Imported(self._enter(replayed), tuple(games), tuple(refused))

    def _replay(self, code: Code, deals: dict[date, Deal]) -> Sliced[list[_Replayed]]:
        shared = read_shared(code)
        assert isinstance(shared, Result | Table)
        results = shared.results if isinstance(shared, Table) else (shared,)
        if shared.day not in deals:
            deals[shared.day] = daily_deal(shared.day, self._words)
        replayed = []
        for done, result in enumerate(results):
            work = replay(StackedRules(self._words), Record(deals[shared.day], result.moves))
            games = yield from part(work, done / len(results), (done + 1) / len(results))
            judged = replace(result, words=games[-1].deal.words)
            replayed.append(_Replayed(judged, games[-1].scores[0], result is shared))
        return replayed

    def _enter(self, replayed: list[_Replayed]) -> tuple[Scored, ...]:
        book, own = self._board.book, read_profile(self._store).ids
        outcomes: dict[tuple[date, str], Scored] = {}
        days: dict[date, Scores] = {}
        moves: dict[date, DayMoves] = {}
        for entry in replayed:
            result, score = entry.result, entry.score
            day, player = result.day, result.player
            scores = days.get(day) or book.on(day)
            was_removed = self._board.roster.get(player).is_removed
            if player in own:
                fate = Fate.OWN
            elif was_removed and not entry.is_first_hand:
                fate = Fate.REMOVED
            elif player in scores.friends:
                fate, score = Fate.ADDED if was_removed else Fate.KNOWN, scores.friends[player]
                self._meet(result, is_new=False)
            else:
                fate = Fate.ADDED
                days[day] = scores.merged(Scores({player: score}))
                line = DayMoves({player: result.moves}, result.words)
                moves[day] = moves.get(day, line).merged(line)
                self._meet(result, is_new=True)
            if fate is Fate.ADDED or (day, player) not in outcomes:
                outcomes[day, player] = Scored(result, score, fate)
        for day, added in moves.items():
            book.add_moves(day, added)
        book.put(days)
        if days:
            # Counting from the results' own date too, a clock set far forward forgets nothing.
            book.forget_old_moves(min(self._clock.today(), max(days)))
        return tuple(outcomes.values())

    def _meet(self, result: Result, is_new: bool) -> None:
        friend = replace(self._board.roster.get(result.player), is_removed=False)
        if is_new and str(result.day) >= friend.named_on:
            friend = replace(friend, name=result.name or friend.name, named_on=str(result.day))
        self._board.roster.put(result.player, friend)
