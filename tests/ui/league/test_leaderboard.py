from dataclasses import replace
from datetime import timedelta

import pytest

from engine.codes.envelope import CutOffError, Kind, NoCodeError
from engine.errors import IllegalMoveError
from engine.stacked.payloads import Result, Table, write_match, write_result, write_table
from tests.phones import IDS, TODAY, Phone, duel, ending, match, result_code
from ui.app.profile import set_name
from ui.league.importing import Fate
from ui.league.leaderboard import COMPUTER, YOU
from ui.league.reports import refusals_report, results_report, table_summary
from ui.league.scores import Scores

ANN, BO, CY = IDS.values()
YESTERDAY, TOMORROW = TODAY - timedelta(1), TODAY + timedelta(1)


@pytest.fixture
def phone(words):
    return Phone(words)


def rows(phone, day=TODAY):
    return [(row.player, row.place, row.has_crown) for row in phone.board.standings(day)]


def fates(imported):
    return [scored.fate for scored in imported.results]


@pytest.mark.fault(12)
def test_a_whole_chat_goes_in_with_the_scores_that_replays_give(phone, words):
    imported = phone.paste(
        f"[09:02] Ann: 999 points! https://x.org/#/open/{result_code(words, 'Ann', rank=9)}\n"
        f"[09:27] Cy: {result_code(words, 'Cy')[:40]}…\n"
        f"[09:33] Bo: {result_code(words, 'Bo').lower()} and your move: {write_match(match(words))}"
    )
    scores = {row.player: row.score for row in phone.board.standings(TODAY)}
    assert scores == {
        ANN: ending(words, duel(words, rank=9)).scores[0],
        BO: ending(words, duel(words)).scores[0],
    }
    assert [type(error) for error in imported.refused] == [CutOffError]
    assert [code.kind for code in imported.games] == [Kind.MATCH]


def test_a_refused_paste_stores_nothing(phone, words):
    sound = Result(TODAY, ANN, "Ann", duel(words).moves)
    forged = replace(sound, player=BO, moves=(sound.moves[0], "44>QUIZZED"))
    for text, error in [
        ("hello", NoCodeError),
        (write_result(forged), IllegalMoveError),
        (write_result(replace(sound, day=YESTERDAY)), IllegalMoveError),
        (write_table(Table(TODAY, (sound, forged))), IllegalMoveError),
    ]:
        assert [type(refused) for refused in phone.paste(text).refused] == [error]
    assert phone.storage.items == {}


def test_the_first_result_stands(phone, words):
    first = phone.paste(result_code(words, "Ann", rank=9)).results[0]
    before = dict(phone.storage.items)
    again = phone.paste(result_code(words, "Anne", player=ANN)).results[0]
    assert (again.fate, again.score) == (Fate.KNOWN, first.score)
    assert phone.storage.items == before


def test_a_table_carries_everyone_under_their_own_names(phone, words):
    set_name(phone.store, "Me")
    phone.paste(result_code(words, "Ann") + result_code(words, "Ann", rank=9, player=BO))
    phone.board.roster.rename(ANN, "Grumpy")
    phone.play(moves=2)
    assert len(phone.board.table(TODAY).results) == 2
    phone.play()
    code, other = write_table(phone.board.table(TODAY)), Phone(words)
    assert fates(other.paste(code)) == [Fate.ADDED] * 3
    assert sorted(friend.label for friend in other.board.friends().values()) == ["Ann", "Ann", "Me"]
    assert fates(phone.paste(code)) == [Fate.OWN, Fate.KNOWN, Fate.KNOWN]
    assert len(rows(phone)) == 3


def test_words_stay_hidden_until_the_players_duel_is_over(phone, words):
    phone.paste(result_code(words, "Ann") + result_code(words, "Ann", YESTERDAY))
    phone.play(moves=2)
    assert phone.board.moves(TODAY, ANN) is None
    assert phone.board.moves(YESTERDAY, ANN) == duel(words, YESTERDAY).moves
    phone.play()
    assert phone.board.moves(TODAY, ANN) == duel(words).moves


def test_a_friend_ahead_is_kept_until_their_date_comes(phone, words):
    phone.paste(result_code(words, "Ann", TOMORROW))
    assert (rows(phone, TOMORROW), phone.board.history().days) == ([], [TODAY])
    assert phone.board.moves(TOMORROW, ANN) is None
    phone.clock.advance(days=1)
    assert rows(phone, TOMORROW) == [(ANN, 1, True)]


def test_ties_share_the_crown_and_the_computer_never_wears_it(phone, words):
    phone.play()
    phone.paste(result_code(words, "Ann") + result_code(words, "Bo", rank=30))
    phone.board.note_computer(TODAY, 2, 900)
    assert rows(phone) == [(COMPUTER, 1, False), (YOU, 2, True), (ANN, 2, True), (BO, 4, False)]
    assert phone.board.history().crowns == {}
    phone.clock.advance(days=1)
    assert phone.board.history().crowns == {YOU: 1, ANN: 1}


@pytest.mark.parametrize(("margin", "crowns"), [(1, {YOU: 1}), (0, {}), (-1, {})])
def test_alone_the_player_must_beat_the_computer(phone, margin, crowns):
    score = phone.play(YESTERDAY)
    assert (phone.board.history().undecided, phone.board.history().crowns) == ([YESTERDAY], {})
    phone.board.note_computer(YESTERDAY, 2, score - margin)
    assert (phone.board.history().undecided, phone.board.history().crowns) == ([], crowns)


def test_changing_level_rewrites_no_past_date(phone):
    unscored = YESTERDAY - timedelta(1)
    for day in (unscored, YESTERDAY, TODAY):
        phone.play(day)
    phone.board.note_computer(YESTERDAY, 2, 5)
    phone.board.note_computer(TODAY, 2, 5)
    phone.board.choose_level(4)
    phone.board.note_computer(TODAY, 2, 5)
    assert [phone.board.level(day) for day in (unscored, YESTERDAY, TODAY)] == [2, 2, 4]
    assert phone.board.history().crowns == {YOU: 1}
    assert rows(phone) == [(YOU, 1, False)]


def test_a_removed_friend_comes_back_only_by_their_own_link(phone, words):
    phone.paste(result_code(words, "Ann"))
    table = write_table(phone.board.table(TODAY))
    phone.board.roster.set_removed(ANN, True)
    assert (fates(phone.paste(table)), rows(phone)) == ([Fate.REMOVED], [])
    assert phone.board.table(TODAY).results == ()
    assert fates(phone.paste(result_code(words, "Ann"))) == [Fate.ADDED]
    assert rows(phone) == [(ANN, 1, True)]


def test_a_friend_goes_by_their_latest_name_unless_renamed(phone, words):
    phone.paste(result_code(words, "Annie", player=ANN) + result_code(words, "Ann", YESTERDAY))
    phone.board.roster.rename(ANN, " <i>Sis</i> ")
    assert phone.board.roster.get(ANN).label == "<i>Sis</i>"
    phone.board.roster.rename(ANN, "")
    assert phone.board.roster.get(ANN).label == "Annie"


def test_moves_lapse_after_60_days_and_scores_never(phone, words):
    lapsed, kept = TODAY - timedelta(61), TODAY - timedelta(60)
    phone.clock.advance(days=900)
    phone.paste("".join(result_code(words, "Ann", day) for day in (lapsed, kept, TODAY)))
    assert phone.board.moves(lapsed, ANN) is None
    assert phone.board.moves(kept, ANN) == duel(words, kept).moves
    assert phone.board.history().crowns == {ANN: 3}


@pytest.mark.fault(26)
@pytest.mark.parametrize("days", ["1;0;;x", "31;0;;5"])
def test_a_damaged_month_or_friend_costs_no_other(phone, words, days):
    phone.paste(result_code(words, "Ann") + result_code(words, "Ann", YESTERDAY))
    phone.storage.items["scores:2027-02"] = f'{{"v":1,"players":"{ANN}","days":"{days}"}}'
    phone.storage.items[f"friend:{ANN}"] = "?"
    assert (rows(phone, YESTERDAY), rows(phone)) == ([], [(ANN, 1, True)])
    assert phone.board.roster.get(ANN).label == "A friend"
    assert len(phone.store.keys("aside:")) == 2


def test_a_paste_is_reported_in_plain_words(phone, words):
    phone.paste(result_code(words, "Bo"))
    codes = [
        result_code(words, "Ann"),
        result_code(words, "Bo"),
        result_code(words, "Cy", TOMORROW),
    ]
    imported = phone.paste(" ".join([*codes, result_code(words, "Ann", TOMORROW)[:30]]))
    assert results_report(imported.results, phone.board.roster, TODAY) == (
        "Added Ann. Kept until Tue 2 Mar comes: Cy. Already here: Bo."
    )
    assert refusals_report(imported).startswith("1 code could not be used. This code is cut off.")


def test_the_shared_table_gives_away_no_nickname_computer_or_unfinished_duel(phone, words):
    phone.paste(result_code(words, "Ann") + result_code(words, "Bo", rank=3))
    phone.board.roster.rename(ANN, "Grumpy")
    phone.board.note_computer(TODAY, 2, 900)
    phone.play(moves=2)
    lines = table_summary(phone.board, TODAY, "Me", "LINK").splitlines()
    assert lines[1:] == ["1. Ann 85 👑", "2. Bo 68", "LINK"]
    phone.play()
    lines = table_summary(phone.board, TODAY, "Me", "LINK").splitlines()
    assert lines[1:] == ["1. Me 85 👑", "1. Ann 85 👑", "3. Bo 68", "LINK"]


def test_a_year_of_ten_friends_scores_takes_under_70_characters_a_day(phone):
    friends = {f"{number:010x}": 100 + number for number in range(10)}
    phone.board.book.put({TODAY - timedelta(n): Scores(friends, 2, 100) for n in range(365)})
    assert sum(len(f"stacked:{key}{text}") for key, text in phone.storage.items.items()) < 70 * 365
