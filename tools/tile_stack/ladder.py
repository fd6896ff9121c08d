"""Plays each computer level against the one below: `python -m tools.tile_stack.ladder`."""

import argparse
from collections import Counter
from collections.abc import Iterable

from engine.tile_stack.board import LAYOUTS, Variant
from engine.tile_stack.deals import deal_match
from engine.tile_stack.game import Game, Options, Seat, Turn
from engine.tile_stack.legality import put
from engine.tile_stack.moves import Draft, Place, Store
from engine.tile_stack.resolution import count_masters, resolve
from tools.tile_stack.bots import bot, steps

TARGETS = {1: 0.9, 2: 0.7, 3: 0.7}
"""The share of games that each level must win. Below level 1 is random play."""


def contest(
    levels: tuple[int, int],
    seeds: Iterable[int],
    options: Options,
    variant: Variant = "standard",
) -> tuple[Counter[str], Counter[str]]:
    """What each of two levels did over these games, in which they start by turns."""
    tallies: tuple[Counter[str], Counter[str]] = (Counter(), Counter())
    seats = [Seat("", level) for level in levels]
    for seed in seeds:
        deal = deal_match(f"{seed:08x}", seats, variant, options, first=seed % 2)
        for before, move, game in steps(deal, [bot(level, seed) for level in levels]):
            if not isinstance(move, Draft):
                tallies[before.seat].update(_deeds(game.turns[-1]), denials=is_denial(before, game))
        assert game.outcome
        for seat, tally in enumerate(tallies):
            tally["wins"] += game.outcome.winners == (seat,)
    return tallies


def is_denial(before: Game, after: Game) -> bool:
    """Whether this turn drafted the last tile in sight of a motif that the next seat can score."""
    motif = before.drafted
    if before.blind or after.seat == before.seat or motif in before.carousel + after.player.reserve:
        return False
    places = (Place(motif, (slot,)) for slot in after.open_slots)
    return any(resolve(put(after.board, place), after.locked, place.slots) for place in places)


def _deeds(turn: Turn) -> dict[str, int]:
    action, masters = turn.action, count_masters(turn.waves)
    return {
        "points": turn.points,
        "lines": sum(len(wave.lines) for wave in turn.waves),
        "purges": sum(len(wave.purges) for wave in turn.waves) - masters,
        "masters": masters,
        "blueprints": bool(turn.blueprint),
        "stores": isinstance(action, Store),
        "locks": isinstance(action, Place) and action.lock,
        "elevations": isinstance(action, Place) and action.elevate is not None,
    }


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=200)
    parser.add_argument("--variant", choices=LAYOUTS, default="standard")
    parser.add_argument("--quick", action="store_true", help="with Quick game and Line play")
    asked = parser.parse_args()
    options = Options(line_play=asked.quick, quick=asked.quick)
    missed = 0
    for level, target in TARGETS.items():
        upper, lower = contest((level, level - 1), range(asked.games), options, asked.variant)
        share = upper["wins"] / asked.games
        missed += share < target
        print(f"Level {level} beats level {level - 1} in {share:.1%} (target {target:.0%})")
        for name, tally in ((level, upper), (level - 1, lower)):
            deeds = (f"{n / asked.games:.2f} {deed}" for deed, n in tally.items() if deed != "wins")
            print(f"  level {name}, a game:", ", ".join(deeds), flush=True)
    return bool(missed)


if __name__ == "__main__":
    raise SystemExit(main())
