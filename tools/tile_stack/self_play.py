"""Measures the start on built stacks by self-play: `python -m tools.tile_stack.self_play`."""

import argparse
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import mean

from engine.tile_stack.board import LAYOUTS, Variant
from engine.tile_stack.deals import deal_match
from engine.tile_stack.game import Options, Seat
from tools.tile_stack.bots import bot, play

LEVEL = 2
FEWEST_CASCADES = 1
MOST_WINS = 0.55
PRESETS = {
    "quick": Options(quick=True, line_play=True),
    "short": Options(quick=True),
    "full": Options(),
}


@dataclass(frozen=True)
class Figures:
    """Cascades a game, the share of games with one, and the starter's and the other's wins."""

    cascades: float
    with_one: float
    wins: tuple[float, ...]

    @property
    def is_tuned(self) -> bool:
        return self.cascades >= FEWEST_CASCADES and max(self.wins) <= MOST_WINS


def measure(
    seeds: Sequence[int], options: Options, variant: Variant = "standard", built: bool = True
) -> Figures:
    cascades, winners = [], []
    for seed in seeds:
        deal = deal_match(f"{seed:08x}", [Seat("", LEVEL)] * 2, variant, options, 0, built=built)
        _, game = play(deal, [bot(LEVEL, seed)] * 2)
        assert game.outcome
        cascades.append(sum(len(turn.waves) > 1 for turn in game.turns))
        winners.append(game.outcome.winners)
    wins = tuple(winners.count((seat,)) / len(seeds) for seat in (0, 1))
    return Figures(mean(cascades), mean(map(bool, cascades)), wins)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("preset", choices=PRESETS, help="short is Quick game without Line play")
    parser.add_argument("--games", type=int, default=400)
    parser.add_argument("--variant", choices=LAYOUTS, default="standard")
    parser.add_argument("--empty", action="store_true", help="start on an empty board, to compare")
    asked = parser.parse_args()
    # The gates were chosen on seeds below these.
    seeds = range(1000, 1000 + asked.games)
    found = measure(seeds, PRESETS[asked.preset], asked.variant, not asked.empty)
    print(f"{found.cascades:.2f} cascades a game, and one or more in {found.with_one:.1%} of games")
    print("The starter wins {:.1%} and the other seat {:.1%}".format(*found.wins))
    return not found.is_tuned


if __name__ == "__main__":
    raise SystemExit(main())
