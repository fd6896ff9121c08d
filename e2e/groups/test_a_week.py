"""The start of a week as someone in two chats, who opens only the last link of each."""

from datetime import timedelta
from operator import add

from playwright.sync_api import expect

from e2e.groups.chats import COPYING, clipboard
from e2e.stacked import duels
from e2e.stacked.stacked_table import StackedTable
from e2e.tile_stack import cascades
from e2e.touring import visit
from engine.tile_stack.board import SLOT_NAMES
from engine.tile_stack.cascade.puzzle import daily_cascade
from engine.tile_stack.moves import write_move
from tests.phones import TODAY
from tests.ui.groups.groups import play_cascade, player
from tools.browser.fingers import mean_it
from tools.browser.phones import set_clock
from ui.groups.model.groups import start_group
from ui.groups.model.standings import week

CHATS = {"Family": ("Ann", "Bo"), "Work": ("Cy",)}
MORNINGS = 3
"""Enough for both ways of ending the Cascade. tests/three_phones plays whole weeks."""
MOST_TAPS = 14
COUNT_TAPS = "window.taps = 0; window.onpointerdown = () => taps++"


def friends_play(friends, day):
    """Each passes the link on to the next. Returns the last."""
    link = ""
    for rank, friend in enumerate(friends, 1):
        friend.clock.set(f"{day} 08:00")
        friend.paste(link)
        friend.play(day, rank=rank * day.day % 4)
        link = play_cascade(friend, day=day).share().splitlines()[-1]
    return link


def play_one_try(page, day):
    """On odd dates it finds the best. On even ones it does not, and must tap Finish too."""
    puzzle = daily_cascade(day)
    if day.day % 2:
        cascades.play(page, " ".join(map(write_move, puzzle.line)))
        return
    empty = (slot for slot in SLOT_NAMES if slot not in puzzle.stacks)
    cascades.play(page, " ".join(map(add, reversed(puzzle.hand), empty)))
    mean_it(cascades.button(page, "Finish")).tap()


def the_rest_of_the_morning(page, day, chats):
    """From the end of the Duel, through the Cascade, to both chats shared and both tables seen."""
    mean_it(page.get_by_role("link", name="Play the Daily Cascade")).tap()
    play_one_try(page, day)
    for chat, friends in chats.items():
        mean_it(page.get_by_role("button", name=f"Share to {chat}")).tap()
        message = clipboard(page)
        assert len(message.splitlines()[-1]) <= 550
        for friend in friends:
            assert not friend.paste(message).refused
        table = page.locator(".group-table", has_text=chat)
        expect(table.locator(".standing")).to_have_count(len(friends) + 1)


def test_each_morning_takes_14_taps_at_most_and_every_phone_has_the_same_week(phone):
    chats = {chat: [player(duels.WORDS, name) for name in names] for chat, names in CHATS.items()}
    for chat, friends in chats.items():
        start_group(friends[0], chat)
    me = player(duels.WORDS, "Me", player_id="0123456789")
    page, taps = phone("#/leaderboard", storage=me.storage.items, **COPYING), []
    for day in (TODAY + timedelta(number) for number in range(MORNINGS)):
        set_clock(page, f"{day} 09:00")
        for chat, friends in chats.items():
            visit(page, f"#/open/{friends_play(friends, day)}")
            expect(page.locator(".boast__about")).to_contain_text(chat)
        page.get_by_role("link", name="Play today’s Duel").tap()
        StackedTable(page).make(*duels.plays(duels.daily(day)))
        page.evaluate(COUNT_TAPS)
        the_rest_of_the_morning(page, day, chats)
        taps.append(page.evaluate("taps"))
    print("Taps on each morning:", taps)
    assert 3 < min(taps) <= max(taps) <= MOST_TAPS

    visit(page, "#/leaderboard")
    for chat, friends in chats.items():
        page.get_by_role("radio", name=chat).check()
        totals = [f"{row.total:,}" for row in week(friends[0].board, day)]
        expect(page.locator(".week__rows .standing__points")).to_have_text(totals)
