"""The games that the benchmark plays by touch. Each starts cold, so that its first tap counts."""

from collections.abc import Callable
from dataclasses import dataclass, field
from datetime import date, timedelta

from engine.stacked.board import FULL_SIZE, Placement, Play
from engine.stacked.deals import daily_deal
from engine.tile_stack.api import daily_cascade
from engine.tile_stack.board import SLOT_NAMES
from engine.tile_stack.moves import BLIND, Draft, Place, parse_move
from tools.bench.builds import Build, fixture
from tools.bench.stopwatch import TimedHand
from tools.bench.top_plays import top_plays
from tools.words import load

FIRST_DAY = date(2027, 3, 1)
DRAG_SPEED = 300
"""Pixels a second: a new square every five frames or so."""
ON_ONE_PHONE = '{"v":2,"seats":[],"order":1}'
BAG = ".ts-blind [data-well]"
LAID_TILES = '[data-board] [data-glaze="held"]'

Open = Callable[..., TimedHand]
"""Opens the game on a route, with the options of `Phones`."""


@dataclass
class Touches:
    """How long each touch took, in milliseconds."""

    laying: list[float] = field(default_factory=list)
    playing: list[float] = field(default_factory=list)
    frame_rates: list[float] = field(default_factory=list)


def duel(open_game: Open, _: Build, run: int, language: str = "en") -> Touches:
    """A whole Duel. Its second word is dragged, and the others are tapped."""
    day, touches = FIRST_DAY + timedelta(run), Touches()
    hand = open_game(at=f"{day} 09:00", locale={"en": "en-GB", "es": "es-ES"}[language])
    for number, (_game, play) in enumerate(top_plays(daily_deal(day, load(language)))):
        touches.laying += _lay(hand, play, is_dragging=number == 1)
        touches.playing.append(_play_word(hand))
    return touches


def spanish_duel(open_game: Open, build: Build, run: int) -> Touches:
    return duel(open_game, build, run, "es")


def full_board(open_game: Open, build: Build, run: int) -> Touches:
    """Late in a match. A word is dragged and cleared, a tile carried, and the word tapped in."""
    match, touches = fixture(build, "games")["crowded_match"], Touches()
    seed, play = match["seed"], tuple(Placement(*each) for each in match["play"])
    hand = open_game(f"#/match/{seed}", storage={f"match:{seed}": match["record"]})
    touches.laying += _lay(hand, play, is_dragging=True)
    touches.laying.append(hand.tap(_square(*play[-1].square)))
    hand.click('main [data-action="clear"]')
    hand.drop("[data-rack] [data-tile]", _square(0, run * 5 % FULL_SIZE), DRAG_SPEED)
    touches.frame_rates.append(hand.frame_rate())
    hand.click('main [data-action="clear"]')
    touches.laying += _lay(hand, play, is_dragging=False)
    touches.playing.append(_play_word(hand))
    return touches


def _square(row: int, col: int) -> str:
    return f'[data-square="{row},{col}"]'


def _lay(hand: TimedHand, play: Play, is_dragging: bool) -> list[float]:
    times, before = [], hand.count(LAID_TILES)
    for row, col, letter in play:
        hand.click('main [data-action="zoom_out"]:not([aria-disabled=true])')
        tile = f'[data-rack] [data-tile="{letter}"]'
        if is_dragging:
            times.append(hand.drop(tile, _square(row, col)))
        else:
            times += hand.tap(tile), hand.tap(_square(row, col))
    laid = hand.count(LAID_TILES) - before
    assert laid == len(play), f"{laid} of {len(play)} tiles reached the board"
    return times


def _play_word(hand: TimedHand) -> float:
    time = hand.tap('main [data-action="play"]')
    assert not hand.count(LAID_TILES)
    return time


def tile_stack(open_game: Open, build: Build, _: int) -> Touches:
    """The last turns of a full match."""
    match, touches = fixture(build, "games")["tile_stack"], Touches()
    seed, moves = match["seed"], list(map(parse_move, match["moves"]))
    storage = {f"tiles:{seed}": match["record"], f"card:tiles:{seed}": ON_ONE_PHONE}
    hand = open_game(f"#/tile-stack/game/{seed}", storage=storage)
    for draft, action in zip(moves[::2], moves[1::2], strict=True):
        assert isinstance(draft, Draft)
        is_blind = draft.motif == BLIND
        touches.laying.append(hand.tap(BAG if is_blind else _well(draft.motif, ".ts-carousel")))
        if not isinstance(action, Place):
            touches.playing.append(hand.tap(_button("store")))
            continue
        if not hand.count(f'[data-state="chosen"] [data-item="{action.motif}"]'):
            touches.laying.append(hand.tap(_well(action.motif, ".ts-reserve")))
        if action.spends_token:
            touches.laying.append(hand.tap(_button("lock" if action.lock else "elevate")))
        touches.laying.append(hand.tap(_slot(action)))
        touches.playing.append(hand.tap(_button("place")))
    hand.page.locator(".ts-result").wait_for()
    return touches


def cascade(open_game: Open, _: Build, run: int) -> Touches:
    """A Daily Cascade's best line."""
    day, touches = FIRST_DAY + timedelta(4 + run), Touches()
    hand = open_game("#/cascade", at=f"{day} 09:00")
    for place in daily_cascade(day).line:
        if not hand.count(f'{_well(place.motif)}[aria-pressed="true"]'):
            touches.laying.append(hand.tap(_well(place.motif)))
        touches.laying.append(hand.tap(_slot(place)))
        if place.spends_token:
            touches.laying.append(hand.tap(_button("elevate")))
        touches.playing.append(hand.tap(_button("place")))
    hand.page.locator('main [aria-label="3 stars of 3"]').first.wait_for(state="attached")
    return touches


def _well(motif: str, within: str = "main") -> str:
    return f'{within} [data-well]:has([data-item="{motif}"])'


def _slot(place: Place) -> str:
    return f'[data-slot="{SLOT_NAMES[place.slots[0]]}"]'


def _button(name: str) -> str:
    """In our markup or in the last release's."""
    return f'main :is([data-press="{name}"], [data-action="{name}"])'
