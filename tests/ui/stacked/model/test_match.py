"""A match as one phone meets it, without a browser."""

from dataclasses import replace

import pytest

from engine.chance import Chance
from engine.codes.envelope import read_code
from engine.records import Record
from engine.slices import finish
from engine.stacked.deals import match_deal
from engine.stacked.game import Player
from engine.stacked.moves import Hint, Pass, Resign, Swap
from engine.stacked.payloads import read_shared
from engine.stacked.tiles import value
from tests.phones import PLAYERS, Phone, ending, match, played
from ui.app.shelf import Relation
from ui.app.sitting import STALE
from ui.stacked.model.match import NOT_YOUR_TURN, Match, Phase, forget_idle_drafts, own_seat
from ui.stacked.model.match_phrases import Narrator, pass_warning
from ui.stacked.model.match_setup import Setup, last_setup, new_deal, rematch_deal

SEED = "00000001"


def reopen(phone):
    return Match(phone.matches, phone.matches.sit(SEED))


def seated(words, record, seat=None):
    phone = Phone(words)
    phone.receive(record, seat)
    return phone, reopen(phone)


def with_computer(words, level, moves):
    return played(words, match_deal(SEED, Setup("Ann", level=level).players), moves)


def extended(record, *moves):
    return Record(record.deal, record.moves + moves)


@pytest.mark.parametrize(
    ("levels", "card", "seat"),
    [
        ((0, 0), None, None),
        ((0, 0), 1, 1),
        ((0, 3), None, 0),
        ((3, 0), None, 1),
        ((0, 3), 1, 0),
        ((1, 2), 0, None),
    ],
)
def test_no_phone_takes_the_computers_seat(levels, card, seat):
    assert own_seat(tuple(Player("", level) for level in levels), card) == seat


def test_a_shared_phone_shows_a_rack_for_one_turn_and_only_when_asked(words):
    phone, table = seated(words, match(words, moves=3))
    assert (table.phase, table.viewer, table.draft_key) == (Phase.HAND_OVER, None, None)
    assert table.move(Pass()) == NOT_YOUR_TURN
    table.reveal()
    assert (table.phase, table.viewer) == (Phase.PLAYING, 1)
    assert reopen(phone).viewer is None
    assert table.move(Pass()) is None
    assert (table.phase, table.viewer) == (Phase.HAND_OVER, None)


def test_the_unseen_letters_give_no_rack_away(words):
    _, table = seated(words, match(words, moves=3))
    game = table.game
    assert list(table.unseen) == sorted(game.bag + game.racks[0] + game.racks[1])
    table.reveal()
    assert list(table.unseen) == sorted(game.bag + game.racks[0])


def test_two_phones_finish_a_game_by_codes_and_never_show_the_other_rack(words, rules):
    whole = match(words)
    phones = [seated(words, Record(whole.deal), 0)[0], Phone(words)]
    for number, text in enumerate(whole.moves):
        seat = number % 2
        table = reopen(phones[seat])
        assert (table.phase, table.viewer) == (Phase.PLAYING, seat)
        assert table.move(rules.parse_move(text)) is None
        if not table.game.is_over:
            assert (table.phase, table.viewer) == (Phase.WAITING, seat)
            assert table.move(Pass()) == NOT_YOUR_TURN
        sent = read_shared(read_code(table.turn_code()))
        assert phones[seat].receive(sent.record, sent.seat) == (Relation.SAME, False)
        assert phones[1 - seat].receive(sent.record, sent.seat)[1]
    assert [reopen(phone).game for phone in phones] == [ending(words, whole)] * 2


@pytest.mark.parametrize(("seat", "loser"), [(None, 1), (0, 0), (1, 1)])
def test_a_phone_resigns_only_for_its_own_player(words, seat, loser):
    _, table = seated(words, match(words, moves=3), seat)
    assert table.move(table.resignation) is None
    assert table.game.turns[-1].move == Resign(loser)


@pytest.mark.fault(6)
def test_a_stale_tab_gains_no_move_and_brings_no_game_back(words):
    phone, table = seated(words, match(words, moves=2))
    other = reopen(phone)
    table.reveal()
    other.reveal()
    other.move(Pass())
    assert table.move(Pass()) == STALE
    assert (len(table.game.turns), table.phase) == (3, Phase.HAND_OVER)

    table.reveal()
    other.set_seat(0)
    assert table.move(Pass()) == STALE
    assert table.phase is Phase.WAITING

    phone.matches.remove(SEED)
    assert table.move(table.resignation) == STALE
    assert phone.storage.items == {}


@pytest.mark.parametrize("level", [1, 2, 3, 4])
def test_an_abandoned_search_stores_nothing_and_resumes_to_the_same_reply(words, level):
    record = with_computer(words, level, 3)
    _, undisturbed = seated(words, record)
    finish(undisturbed.think(words))

    phone, table = seated(words, record)
    assert (table.phase, table.viewer) == (Phase.THINKING, 0)
    assert table.move(Pass()) == NOT_YOUR_TURN
    before, search = dict(phone.storage.items), table.think(words)
    next(search)
    search.close()
    assert phone.storage.items == before
    resumed = reopen(phone)
    assert finish(resumed.think(words)) is None
    assert resumed.sitting.record == undisturbed.sitting.record != record


def test_a_reply_is_dropped_if_the_game_moved_on_during_the_search(words):
    phone, table = seated(words, with_computer(words, 3, 3))
    search = table.think(words)
    next(search)
    finish(reopen(phone).think(words))
    table.refresh()
    assert finish(search) == STALE
    assert len(table.game.turns) == 4


def test_drafts_go_with_their_game(words):
    phone, table = seated(words, match(words, moves=2), 0)
    kept = table.draft_key
    for key in (kept, "draft:match:0000dead:1", "draft:daily"):
        phone.store.write_quietly(key, "{}")
    forget_idle_drafts(phone.store, phone.matches)
    assert phone.store.keys("draft:") == ["draft:daily", kept]
    table.move(table.resignation)
    forget_idle_drafts(phone.store, phone.matches)
    assert phone.store.keys("draft:") == ["draft:daily"]


@pytest.mark.parametrize(
    "setup",
    [Setup("Ann", "Bo"), Setup("Ann", "李 🐉", on_two_phones=True), Setup("Ann", level=4)],
)
def test_the_last_set_up_is_offered_again(words, setup):
    shelf = Phone(words).matches
    assert last_setup(shelf, (), "Cy") == Setup("Cy")
    for each in (Setup("Di", "Ed"), setup):
        shelf.start(new_deal(shelf, each.players, Chance(1)), each.seat)
    assert len(shelf.listing().playing) == 2
    assert last_setup(shelf, shelf.listing().playing, "Cy") == setup


def test_two_phones_deal_the_same_rematch_with_the_other_player_first(words):
    shelf, deal = Phone(words).matches, match_deal(SEED, PLAYERS)
    again = rematch_deal(shelf, deal, 0, Chance(1))
    assert again == rematch_deal(shelf, deal, 1, Chance(2))
    assert (again.players, again.bag == deal.bag) == (PLAYERS[::-1], False)
    shelf.accept(finish(shelf.inspect(Record(again, ("!0",)), 0)))
    assert rematch_deal(shelf, deal, 0, Chance(1)).seed != again.seed


@pytest.mark.parametrize(
    ("typed", "shown"),
    [
        (("", " "), ("Player 1", "Player 2")),
        (("Sam", "Sam"), ("Sam (1)", "Sam (2)")),
        (("<b>Zoë</b>", "李 🐉"), ("<b>Zoë</b>", "李 🐉")),
    ],
)
def test_players_can_always_be_told_apart(typed, shown):
    assert Narrator(Setup(*typed).players, None).names == shown


def test_a_right_to_left_name_is_isolated_in_a_sentence():
    narrator = Narrator((Player("Ann"), Player("ليلى")), 0)
    assert narrator.standing(1, None) == "Waiting for \u2068ليلى\u2069"


@pytest.mark.parametrize(
    ("moves", "you", "news"),
    [
        ((), None, "The first word must cover the ★."),
        (("-",), 0, "You passed."),
        (("-", "-", "-"), 1, "Ann passed. One more pass ends the game."),
    ],
)
def test_the_news(words, moves, you, news):
    game = ending(words, extended(match(words, moves=0), *moves))
    assert Narrator(PLAYERS, you).news(game) == news
    assert ("it ends the game" in pass_warning(game)) == (len(moves) == 3)


def test_a_swap_is_told_without_its_letters(words, rules):
    game = ending(words, match(words, moves=0))
    game = rules.apply(game, Swap(game.rack[:2]))
    assert Narrator(PLAYERS, None).news(game) == "Ann swapped 2 tiles."


@pytest.mark.fault(21)
def test_the_sums_of_each_ending_add_up(words):
    narrator = Narrator(PLAYERS, None)
    went_out = ending(words, match(words))
    passed_out = ending(words, extended(match(words, moves=4), *"----"))
    for game in (went_out, passed_out):
        for seat, row in enumerate(narrator.sums(game)):
            assert row.played == sum(turn.points for turn in game.turns if turn.seat == seat)
            assert row.leftover == (-value(row.rack) if row.rack else value(game.racks[1 - seat]))
            assert row.final == row.played + row.leftover == game.scores[seat]
    assert "went out with" in narrator.ending(went_out)
    assert "Four passes" in narrator.ending(passed_out)
    drawn = replace(passed_out, outcome=replace(passed_out.outcome, winner=None))
    assert narrator.result(drawn) == "A draw"

    resigned = ending(words, extended(match(words, moves=4), "!0"))
    assert (narrator.result(resigned), narrator.sums(resigned)) == ("Bo won", [])


def test_a_result_that_used_hints_says_so(words):
    _, table = seated(words, with_computer(words, 1, 2))
    table.move(Hint())
    table.move(table.resignation)
    narrator = Narrator(table.game.deal.players, table.seat)
    assert narrator.ending(table.game) == "You resigned. Played with 1 hint."
