"""python -m tools.stacked_rivals.ladder: how often each level beats the one below."""

import argparse
from statistics import mean

from engine.stacked.rivals.levels import LEVELS
from tools.stacked_rivals.matches import GREEDY, play_match
from tools.words import load

LADDER = ((2, 1, 200), (3, 2, 200), (4, 3, 200), (4, GREEDY, 1000))


def measure(upper: int, lower: int, games: int, seeds: str) -> str:
    """Each deal is played from both seats. A draw is not a win."""
    scores = []
    for number in range(games):
        deal, seat = divmod(number, 2)
        *_, end = play_match(f"{seeds}-{deal}", (lower, upper) if seat else (upper, lower), load())
        scores.append((end.scores[seat], end.scores[1 - seat]))
    wins = sum(ours > theirs for ours, theirs in scores)
    draws = sum(ours == theirs for ours, theirs in scores)
    ours, theirs = (mean(side) for side in zip(*scores, strict=True))
    return (
        f"{_name(upper)} beats {_name(lower)} in {wins} of {games} ({wins / games:.1%}), "
        f"{draws} drawn; average scores {ours:.0f} and {theirs:.0f}"
    )


def _name(level: int) -> str:
    return "always-the-highest-score" if level == GREEDY else LEVELS[level].name


def main() -> None:
    parser = argparse.ArgumentParser(description="Play levels against each other.")
    parser.add_argument("--pair", nargs=3, type=int, metavar=("UPPER", "LOWER", "GAMES"))
    parser.add_argument("--seeds", default="ladder", help="the name of the series of deals")
    arguments = parser.parse_args()
    for upper, lower, games in [arguments.pair] if arguments.pair else LADDER:
        print(measure(upper, lower, games, arguments.seeds), flush=True)


if __name__ == "__main__":
    main()
