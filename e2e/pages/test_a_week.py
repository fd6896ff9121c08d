"""Six friends, a week, and one chat in which nobody opens any link but the newest."""

from collections import defaultdict
from datetime import timedelta
from itertools import product

from playwright.sync_api import expect

from e2e.pages.league import clipboard
from e2e.stacked.duels import RULES, TODAY, daily
from e2e.touring import visit
from engine.records import Refusal
from engine.stacked.board import Placement
from tools.browser.phones import set_clock, wait_until_ready
from tools.browser.plays import MAKE_PLAY

NAMES = ("Kiri", "Ann", "Bo", "Chidi", "Dagný", "Eun-ji")
AHEAD = {"zone": "Pacific/Auckland"}
ROWS = """(rows) => rows.map((row) =>
    [".standing__place", "bdi", ".standing__score"].map((p) => row.querySelector(p).innerText))"""


def short_duel(day, style):
    """Three plays of one tile each, and their score."""
    game, moves = RULES.start(daily(day)), []
    while not game.is_over:
        tiles = (
            Placement(row, col, tile)
            for row, col in product(range(5, 10), repeat=2)
            for tile in sorted(set(game.rack) - {"?"})
            if not game.board.top((row, col))
        )
        legal = [tile for tile in tiles if not isinstance(RULES.apply(game, (tile,)), Refusal)]
        moves.append(legal[style % len(legal)])
        game = RULES.apply(game, (moves[-1],))
    return moves, game.scores[0]


def play_and_share(page, moves):
    wait_until_ready(page)
    page.evaluate(
        f"moves => moves.forEach((tile) => ({MAKE_PLAY})([tile]))", list(map(list, moves))
    )
    expect(page.locator(".moves [data-made]")).to_have_count(len(moves))
    page.get_by_role("button", name="Copy", exact=True).click()
    return clipboard(page).splitlines()[-1]


def open_link(page, link):
    if page.url != link:
        visit(page, link[link.index("#") :])
    expect(page.locator(".boast")).to_be_visible()


def in_order(scores):
    """As rows of place, name and score. Each one's id is the place of their name in `NAMES`."""
    rows = sorted(scores.items(), key=lambda row: (-row[1], NAMES.index(row[0])))
    return [[str(1 + sum(s > own for s in scores.values())), name, str(own)] for name, own in rows]


def test_six_friends_in_two_zones_see_the_same_week_and_crown(phone):
    pages = {
        name: phone(
            "#/leaderboard",
            storage={"profile": {"v": 1, "name": name, "ids": [str(number) * 10]}},
            permissions=["clipboard-read", "clipboard-write"],
            size=(320, 568),
            reduced_motion="reduce",
            **(AHEAD if name == "Kiri" else {}),
        )
        for number, name in enumerate(NAMES)
    }
    scores, newest = defaultdict(dict), None
    for offset in range(7):
        day = TODAY + timedelta(offset)
        # Kiri plays every day, at a breakfast that is the others' evening before. They take turns.
        playing = [NAMES[0], *(n for at, n in enumerate(NAMES[1:]) if (at + offset) % 5 < 2)]
        for name in NAMES if offset == 6 else playing:
            page = pages[name]
            set_clock(page, f"{day} 09:00")
            if newest:
                open_link(page, newest)
                page.get_by_role("link", name="Play today’s Duel").click()
            else:
                visit(page, "#/daily")
            moves, scores[day][name] = short_duel(day, NAMES.index(name) * (offset + 1) + offset)
            newest = play_and_share(page, moves)
            assert len(newest) <= 700
            if (name, offset) == ("Kiri", 1):
                open_link(pages["Ann"], newest)
                expect(pages["Ann"].get_by_text("That is tomorrow’s Duel")).to_be_visible()
        for page in pages.values():
            set_clock(page, f"{day} 18:00+00:00")
            open_link(page, newest)

    best_five = {
        name: sum(sorted(each[name] for each in scores.values() if name in each)[-5:])
        for name in NAMES
    }
    sunday = in_order(scores[day])
    champions = [name for place, name, _ in sunday if place == "1"]
    for name, page in pages.items():

        def seen(rows, page=page, name=name):
            shown = page.locator(rows).evaluate_all(ROWS)
            return [[place, name if who == "You" else who, score] for place, who, score in shown]

        set_clock(page, f"{day + timedelta(1)} 08:00+00:00")
        visit(page, "#/daily")
        crowned = page.locator(".circle [data-crown] bdi")
        expect(crowned).to_have_text(["You" if each == name else each for each in champions])
        told = page.get_by_text("You are the Daily Champion")
        expect(told).to_have_count(champions.count(name))
        visit(page, f"#/leaderboard/{day}")
        assert seen('.standings li:not([data-who="computer"])') == sunday
        assert seen(".week__rows li") == in_order(best_five)
