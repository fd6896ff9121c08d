"""A phone that holds something under every key of the schema, and all that screens do with them."""

import json
from contextlib import suppress
from datetime import timedelta
from functools import cache

from engine.backups import write_backup
from engine.codes.envelope import read_code
from engine.errors import InputError
from engine.slices import finish
from engine.stacked.coaching.lines import target_line
from engine.stacked.deals import trial_deal
from engine.stacked.game import RECORD_FORMAT
from engine.stacked.moves import Pass
from engine.stacked.payloads import Challenge
from tests.engine.tile_stack import records as tiles
from tests.fakes import SCHEMA
from tests.frozen import SAMPLES
from tests.phones import IDS, TODAY, match, paste_results, played, result_code, share_result
from tests.three_phones import lines
from tests.three_phones.phone import Phone
from tests.ui.groups.groups import play_cascade, player
from ui.daily.model.notices import date_notice
from ui.daily.model.statistics import Statistics
from ui.groups.model import computer, friends, groups, news, sending, standings
from ui.groups.model.leaderboard import YOU, leaderboards
from ui.groups.model.names import Names, group_name
from ui.language import long_date
from ui.links.model import seen_codes
from ui.saved_games.model.seated import Phase, standing
from ui.saved_games.model.seeds import new_seed
from ui.saved_games.model.shelf import NotStoredError
from ui.settings.model import settings
from ui.settings.model.languages import LANGUAGES, Languages, chosen_languages
from ui.settings.model.profile import player_id, read_profile, set_name
from ui.stacked.model.daily import duel_daily
from ui.stacked.model.duel import challenges, target_cache
from ui.stacked.model.duel.listing import list_duels
from ui.stacked.model.duel.test_games import PastDuel, TestGame
from ui.stacked.model.duel.tutorial import Tutorial
from ui.stacked.model.match import match_setup
from ui.stacked.model.match.history import match_statistics
from ui.stacked.model.match.matches import draft_key
from ui.stacked.model.play_area.draft import Draft
from ui.stacked.model.review import reviews
from ui.storage.backup import back_up
from ui.storage.restore import check_backup, restore
from ui.storage.versions import compare
from ui.tile_stack.model import challenges as solo_challenges
from ui.tile_stack.model import kept, progress, results
from ui.tile_stack.model import setup as tile_setup
from ui.tile_stack.model.blitz import BlitzClock
from ui.tile_stack.model.cascade.daily import Practice, list_practices
from ui.tile_stack.model.hand import Hand
from ui.tile_stack.model.statistics import tile_statistics

YESTERDAY, LAST_WEEK, LONG_AGO = (TODAY - timedelta(ago) for ago in (1, 7, 50))
TEST_GAME, BLITZ = "0000abcd", "0000b117"
USES = []
"""Each takes a phone, and does what a screen would. It may return names, which must be clean."""


def phone_with(words, items):
    phone = Phone("Zoë", words, f"{TODAY} 09:00", ("furnished",))
    phone.storage.items.update(items)
    return phone


@cache
def furnished(words):
    """Its storage."""
    phone = phone_with(words, {})
    set_name(phone.store, "Zoë")
    settings.write_settings(phone.store, settings.Settings("dark"))
    phone.store.set(LANGUAGES, Languages("en", "en"))
    for furnish in (_add_dailies, _add_friends, _add_other_duels, _add_matches, _add_tile_stack):
        furnish(phone)
    return phone.storage.items


def _add_dailies(phone):
    for day, moves in ((LONG_AGO, 3), (YESTERDAY, 2), (TODAY, 9)):
        phone.clock.set(f"{day} 09:00")
        for daily in phone.dailies:
            lines.play_daily(phone.words, daily.game_on(day), phone.chance, moves)
    for daily in phone.dailies:
        daily.dismiss_lock(YESTERDAY)
        finish(daily.ledger.catch_up())
    practice = Practice(phone.dailies[1], LAST_WEEK)
    practice.move(practice.game.puzzle.line[0])


def _add_friends(phone):
    """Ann is in a group, and Bo is under Other friends."""
    ann = play_cascade(player(phone.words, "Ann", rank=0))
    ann.play(YESTERDAY)
    for message in (result_code(phone.words, "Bo"), ann.share()):
        paste_results(phone.app, message)
        seen_codes.remember(phone.store, [read_code(message)])
    friends.set_nickname(phone.store, IDS["Ann"], "Sis")
    share_result(phone.app)
    for contest in (sharing.contest for sharing in phone.puzzles.values()):
        computer.choose_level(contest, 1)
        contest.book.set_computer(TODAY, 1, 40)
        news.dismiss_crown(contest, LAST_WEEK)


def _add_other_duels(phone):
    app, test_game = phone.app, TestGame(phone.app, TEST_GAME)
    moves = played(phone.words, trial_deal(TEST_GAME, phone.words)).moves
    test_game.move(*map(test_game.rules.parse_move, moves))
    finish(target_cache.work_out(app, "target", test_game.game.deal, target_line))
    challenges.accept_challenge(app, Challenge(TEST_GAME, "Bo", ("-", "-", "-")))
    challenges.accept_challenge(app, Challenge(TEST_GAME, "Cy", moves))
    challenges.note_sent(app, Challenge(TEST_GAME, "Zoë", moves))
    PastDuel(duel_daily(app), LAST_WEEK).move(Pass())
    duel_daily(app).deal_ahead(TODAY)
    tutorial = Tutorial(app)
    tutorial.play(tutorial.step.play)


def _add_matches(phone):
    words, store, shelf = phone.words, phone.store, phone.games[0].shelf
    _shelve(shelf, match(words, "00000003", 1))
    shelf.remove("00000003")
    _shelve(shelf, match(words, "00000001", 2), seat=0)
    _shelve(shelf, match(words, "00000002", 1).then("!1"))
    shelf.amend("00000001", is_unsent=True)
    other_version = RECORD_FORMAT.write(match(words, "00000001", 1).then("-"))
    restore_from(phone, write_backup({"match:00000001": other_version}))
    store.set(match_setup.MATCH_SETUP, match_setup.Setup("Zoë", "Bo"))
    draft = Draft.resume(shelf.replayed("00000001").games[-1], 0, None, words)
    draft.lay(0, (4, 4), "A")
    store.set(draft_key("00000001", 0), draft.saved())


def _add_tile_stack(phone):
    store, shelf = phone.store, phone.games[1].shelf
    coop = tiles.coop("+G Gb3")
    _shelve(shelf, tiles.played_on(tiles.match(variant="blitz", seed=BLITZ), 2))
    for record in (coop, tiles.solo_win(), tiles.played_on(tiles.match(quick=True))):
        _shelve(shelf, record)
    clock = BlitzClock(store, BLITZ, float)
    clock.start(2)
    clock.stop()
    game = shelf.replayed(BLITZ).games[-1]
    kept.keep_hand(store, Hand.of(game).choose(0), BLITZ, len(shelf.record(BLITZ).moves))
    store.set(kept.ONE_KEPT_HAND, store.get(kept.KEPT_HANDS.at(BLITZ)))
    store.set(kept.BOOKMARK, kept.Bookmark("tile-stack/learn", 1, ("+G",)))
    store.set(tile_setup.SUGGESTED_LEVEL, tile_setup.SuggestedLevel(2, 1))
    tile_setup.keep_seats(store, game.deal)
    progress.note_game(store, tiles.game_of(tiles.solo_win()))
    progress.note_lesson(store, "line")
    solo = json.loads((SAMPLES / "solo-challenge-1.json").read_text())["code"]
    finish(solo_challenges.take_challenge(store, read_code(solo)))


def _shelve(shelf, record, seat=None):
    assert shelf.accept(finish(shelf.inspect(record, seat)))


@USES.append
def the_player(phone):
    settings.read_settings(phone.store), chosen_languages(phone.store)
    int(player_id(phone.app), 16)
    return [read_profile(phone.store).name]


@USES.append
def the_dailies(phone):
    for daily in phone.dailies:
        ledger, entries = daily.ledger, daily.ledger.entries()
        date_notice(daily, YESTERDAY), ledger.streak(TODAY), ledger.best(TODAY)
        # Only a streak that has missed one date asks where the phone was on either side of it.
        ledger.streak(LONG_AGO + timedelta(2)), ledger.streak(TODAY + timedelta(2))
        for day in (YESTERDAY, TODAY):
            daily.tally(daily.game_on(day).game)
        finish(ledger.catch_up())
        ledger.refresh()
        Statistics.of(entries, TODAY), entries and daily.highlights(entries)
        for day, entry in entries.items():
            long_date(day), entry.score / 2, entry.highlight_points / 2


@USES.append
def the_tables(phone):
    store = phone.store
    for contest in (sharing.contest for sharing in phone.puzzles.values()):
        news.race(contest, TODAY), computer.level_on(contest, TODAY)
        news.crown_news(contest, TODAY + timedelta(1))
        for board in leaderboards(contest, TODAY):
            names = Names.on_screen(store, board.members)
            finish(standings.all_time(board)), group_name(store, board.group)
            for day in (standings.neighbour(board, YESTERDAY, -1) or YESTERDAY, TODAY):
                standings.week(board, day), standings.awards(board, day), news.placing(board, day)
                names.listed([*board.table(day)] or [YOU]), board.may_be_incomplete(day)
    everyone = friends.all_friends(store).values()
    return [name for friend in everyone for name in (friend.name, friend.nickname)]


@USES.append
def sharing(phone):
    store, group = phone.store, groups.last_used_group(phone.store)
    if group:
        groups.likely_twin(store, group), sending.is_shared(phone.puzzles, group, TODAY)
        sending.bring_old_friends(store, group, sending.old_friends_to_ask_about(store))
    for as_table in (False, True):
        read_code(share_result(phone.app, as_table=as_table))
    joined = groups.joined_groups(store)
    return [each.name for group in joined for each in (group.identity, *group.members)]


@USES.append
def a_paste(phone):
    code = result_code(phone.words, "Ann")
    seen_codes.codes_in(phone.store, code[:40])
    paste_results(phone.app, f"{code} {share_result(phone.app)}")


@USES.append
def a_test_game(phone):
    test_game = TestGame(phone.app, TEST_GAME)
    target_cache.recall(phone.app, "target", test_game.game.deal)
    reviews.reviewable(phone.app, test_game.key.name)
    test_game.move(Pass())
    challenges.sender_of(phone.app, Challenge(TEST_GAME, "Bo", test_game.record.moves))
    challenges.challengers(phone.app, TEST_GAME), list_duels(phone.app)
    held = phone.store.get(challenges.CHALLENGES.at(TEST_GAME))
    return [line.name for line in held.lines] if held else []


@USES.append
def practising(phone):
    list_duels(phone.app), list_practices(phone.app), Tutorial(phone.app).step
    for stored_game in (
        PastDuel(duel_daily(phone.app), LAST_WEEK),
        Practice(phone.dailies[1], LAST_WEEK),
    ):
        stored_game.rules.deal_of(stored_game.game)


@USES.append
def the_statistics(phone):
    finish(match_statistics(phone.app)), finish(tile_statistics(phone.app))


def _shelved(number):
    def the_saved_games(phone):
        shelf, seating = phone.games[number]
        listing = shelf.listing()
        for seed in shelf.latest_first(listing.playing + listing.finished):
            summary, card = shelf.summary(seed), shelf.card(seed)
            standing(summary, card.seats, card.is_unsent), summary.title, card.waits_here
            seated = None
            with suppress(InputError):
                seated = seating(shelf, seed)
            if seated:
                _play(phone, seated)
        seed, people = new_seed(shelf, phone.chance), ("Ann", "Bo")
        deal = lines.new_deal(phone.words, seating, seed, people, phone.chance)
        shelf.was_deleted(seed)
        # It is refused if a key that it must write seems to be a newer release's.
        with suppress(NotStoredError):
            shelf.start(deal, replacing=next(iter(shelf.in_the_way(shelf.deal(deal))), None))

    return the_saved_games


USES += map(_shelved, range(2))


def _play(phone, seated):
    game, kind = seated.game, seated.kind
    kind.read(read_code(seated.turn_code))
    kind.message(game), seated.standing
    seated.reveal()
    if hasattr(seated, "draft_key"):
        draft = phone.store.get(seated.draft_key) if seated.draft_key else None
        Draft.resume(game, seated.viewer or 0, draft, phone.words).saved()
    else:
        seated.hand()
        if seated.clock:
            seated.clock.start(len(game.turns))
            seated.clock.stop()
    if seated.phase is Phase.PLAYING:
        seated.move(lines.any_move(seated, phone.chance))


@USES.append
def setting_up(phone):
    setup = match_setup.last_setup(phone.games[0].shelf)
    seats = tile_setup.first_setup(phone.store, "match").outline.seats
    (
        tile_setup.quick_match(phone.store).deal(BLITZ),
        kept.bookmark_at(phone.store, "tile-stack/learn"),
    )
    return [each.name for each in (*setup.players, *seats)]


@USES.append
def the_cards(phone):
    known = progress.read_progress(phone.store)
    for mode in ("solo", "coop"):
        results.best_name(mode, known.best(mode, known.next_card(mode).id)), known.wins(mode)
    found = solo_challenges.challenges(phone.store)
    return [each.name for each in found if solo_challenges.is_beaten(known, each) in (True, False)]


@USES.append
def two_versions(phone):
    finish(compare(phone.app, SCHEMA))


def backup_of(phone):
    return finish(back_up(phone.app, SCHEMA))


def restore_from(phone, text):
    restore(phone.app, SCHEMA, finish(check_backup(phone.app, SCHEMA, text)))
