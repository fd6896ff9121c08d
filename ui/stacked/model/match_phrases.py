"""What Stacked says about a match."""

import re
from typing import NamedTuple

from engine.stacked.game import Game, Outcome, Player, Turn
from engine.stacked.moves import Resign, Swap
from engine.stacked.rules import PASSES_TO_END, passes_in_a_row
from ui.app.phrases import counted
from ui.stacked.model.phrases import turn_name

_RIGHT_TO_LEFT = re.compile(r"[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc]")


class Sum(NamedTuple):
    """How one seat's final score came about."""

    name: str
    rack: str
    played: int
    leftover: int
    final: int


class Narrator:
    """Tells of a match to the player in seat `you`, or to both if that is None."""

    def __init__(self, players: tuple[Player, ...], you: int | None) -> None:
        self._you = you
        names = [player.name or f"Player {seat + 1}" for seat, player in enumerate(players)]
        if names[0] == names[1]:
            names = [f"{name} ({seat + 1})" for seat, name in enumerate(names)]
        self.names = tuple(names)

    def name(self, seat: int) -> str:
        """For use in a sentence, whose order a right-to-left name must not disturb."""
        name = self.names[seat]
        return f"\u2068{name}\u2069" if _RIGHT_TO_LEFT.search(name) else name

    @property
    def pairing(self) -> str:
        return f"{self.name(0)} against {self.name(1)}"

    def who(self, seat: int) -> str:
        return "You" if seat == self._you else self.name(seat)

    def standing(self, seat: int, outcome: Outcome | None) -> str:
        """Whose turn it is, or who won."""
        if outcome:
            return "A draw" if outcome.winner is None else f"{self.who(outcome.winner)} won"
        if self._you is None:
            return f"{self.name(seat)}’s turn"
        return "Your turn" if seat == self._you else f"Waiting for {self.name(seat)}"

    def scores(self, game: Game) -> str:
        return ", ".join(f"{self.who(seat)} {n}" for seat, n in enumerate(game.scores)) + "."

    def turn(self, turn: Turn) -> str:
        who = self.who(turn.seat)
        if turn.score:
            growth = " and grew the board" if turn.score.grows else ""
            return f"{who} played {turn_name(turn)} for {turn.points}{growth}."
        if isinstance(turn.move, Swap):
            return f"{who} swapped {counted(len(turn.move.tiles), 'tile')}."
        return f"{who} {'resigned' if isinstance(turn.move, Resign) else 'passed'}."

    def news(self, game: Game) -> str:
        """The last move, and a warning if the end is near."""
        if not game.turns:
            return "The first word must cover the ★."
        last = self.turn(game.turns[-1])
        if game.deal.players[game.turns[-1].seat].level and game.turns[1:] and game.turns[-2].score:
            # The computer replies too soon for the player to have read their own score.
            last = f"You scored {game.turns[-2].points}. {last}"
        if passes_in_a_row(game) == PASSES_TO_END - 1:
            return f"{last} One more pass ends the game."
        return last if game.bag else f"{last} The bag is empty."

    def result(self, game: Game) -> str:
        outcome = game.outcome
        assert outcome
        if outcome.winner is None or outcome.reason == "resigned":
            return self.standing(game.seat, outcome)
        return f"{self.standing(game.seat, outcome)} by {abs(game.scores[0] - game.scores[1])}"

    def ending(self, game: Game) -> str:
        """Why the game ended, and whether hints had a part in it."""
        assert game.outcome
        last = game.turns[-1]
        who, play = self.who(last.seat), f"{turn_name(last)} for {last.points}"
        why = {
            "went_out": f"{who} went out with {play}, gaining the value of the other rack.",
            "four_passes": "Four passes in a row. Each player lost the value of their rack.",
            "resigned": f"{who} resigned.",
        }[game.outcome.reason]
        return f"{why} Played with {counted(game.hints, 'hint')}." if game.hints else why

    def sums(self, game: Game) -> list[Sum]:
        """Empty until the game is settled. A resignation settles nothing."""
        leftovers = game.outcome.leftovers if game.outcome else ()
        return [
            Sum(self.names[seat], game.racks[seat], final - leftover, leftover, final)
            for seat, (leftover, final) in enumerate(zip(leftovers, game.scores, strict=False))
        ]


def pass_warning(game: Game) -> str:
    passes = passes_in_a_row(game) + 1
    if passes == PASSES_TO_END:
        return "This is the fourth pass in a row, so it ends the game."
    count = f" This is pass {passes}." if passes > 1 else ""
    return f"You score nothing and keep your tiles. Four passes in a row end the game.{count}"


def send_name(game: Game) -> str:
    return "Send result" if game.outcome and game.outcome.reason == "resigned" else "Send turn"


def signed(points: int) -> str:
    """
    >>> signed(7), signed(-7), signed(0)
    ('+7', '−7', '0')
    """
    return f"{points:+}".replace("-", "−") if points else "0"
