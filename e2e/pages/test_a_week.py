"""The last day of six friends' week, on two of their phones. The other four need no browser."""

from playwright.sync_api import expect

from e2e.pages.league import clipboard
from e2e.stacked.duels import WORDS
from e2e.stacked.stacked_table import Table
from e2e.touring import visit
from tests.ui.league.week import MONDAY, NAMES, SUNDAY, WEEKDAYS, Chat
from tools.browser.phones import set_clock

ZONES = {"Kiri": "Pacific/Auckland", "Ann": "UTC"}
ROWS = """(rows) => rows.map((row) =>
    [".standing__place", "bdi", ".standing__score"].map((p) => row.querySelector(p).innerText))"""


def open_newest(chat, page, at):
    set_clock(page, at)
    visit(page, f"#/open/{chat.newest.rpartition('/')[2]}")
    expect(page.locator(".boast")).to_be_visible()


def play_and_share(chat, page, name):
    open_newest(chat, page, f"{SUNDAY} 09:00")
    page.get_by_role("link", name="Play today’s Duel").click()
    Table(page).make(*chat.duel(name, SUNDAY))
    expect(page.locator(".moves [data-made]")).to_have_count(3)
    Table(page).button("Copy").click()
    chat.newest = clipboard(page).splitlines()[-1]
    assert len(chat.newest) <= 700


def seen(rows, by):
    shown = rows.evaluate_all(ROWS)
    return [(int(place), by if who == "You" else who, int(score)) for place, who, score in shown]


def test_friends_in_two_zones_see_the_same_week_and_crown(phone):
    chat = Chat(WORDS)
    chat.play_until_sunday()
    pages = {
        name: phone(
            "#/leaderboard",
            storage=chat.phones[name].storage.items,
            zone=zone,
            at=f"{WEEKDAYS[-1]} 18:00+00:00",
            permissions=["clipboard-read", "clipboard-write"],
            size=(320, 568),
        )
        for name, zone in ZONES.items()
    }
    kiri, ann = pages.values()
    play_and_share(chat, kiri, "Kiri")
    open_newest(chat, ann, f"{WEEKDAYS[-1]} 20:00")
    expect(ann.get_by_text("That is tomorrow’s Duel")).to_be_visible()
    for name in NAMES[2:]:
        chat.play(name, SUNDAY)
    play_and_share(chat, ann, "Ann")

    champions = chat.champions(SUNDAY)
    assert len(ZONES.keys() & champions) == 1
    for name, page in pages.items():
        open_newest(chat, page, f"{SUNDAY} 18:00+00:00")
        set_clock(page, f"{MONDAY} 08:00+00:00")
        visit(page, "#/daily")
        crowned = page.locator(".circle [data-crown] bdi")
        expect(crowned).to_have_text(["You" if each == name else each for each in champions])
        expect(page.get_by_text("You are the Daily Champion")).to_have_count(champions.count(name))
        visit(page, f"#/leaderboard/{SUNDAY}")
        people = page.locator('.standings li:not([data-who="computer"])')
        assert seen(people, name) == chat.table(SUNDAY)
        assert seen(page.locator(".week__rows li"), name) == chat.best_five()
