"""Runs one Tile Stack case through the engine."""

from typing import Any

from engine.records import Refusal
from engine.tile_stack.board import SLOT_NAMES
from engine.tile_stack.game import Deal, Game, Options, Seat
from engine.tile_stack.moves import Draft, Move, Place, Store
from engine.tile_stack.rules import RULES, lay_out

Fields = dict[str, Any]

_OFF_THE_BOARD = -1


def check(header: Fields, case: Fields) -> str | None:
    """How the engine differs from what the case expects, if it does."""
    game, expected = _start(case), dict(case["expect"])
    is_illegal = expected.pop("illegal", False)
    for number, turn in enumerate(case["moves"], 1):
        for move in _moves(turn):
            after = RULES.apply(game, move)
            if isinstance(after, Refusal):
                as_expected = is_illegal and number == len(case["moves"])
                return None if as_expected else f"move {number} was refused: {after.reason}"
            game = after
    if is_illegal:
        return "the last move was allowed, but is illegal"
    if "board" in expected:
        expected["board"] = {slot: stack for slot, stack in expected["board"].items() if stack}
    found = _facts(game)
    wrong = [name for name in expected if found.get(name) != expected[name]]
    return "; ".join(f"{name} is {found.get(name)}, not {expected[name]}" for name in wrong) or None


def _start(case: Fields) -> Game:
    seats = range(case["players"])
    ladders = dict(enumerate(case.get("ladders") or ()))
    deal = Deal(
        seed="00000000",
        mode=case["mode"],
        seats=tuple(Seat("") for _ in seats),
        bag=case["bag"],
        variant=case["variant"],
        options=Options(line_play=case.get("line_play", False)),
        ladders=tuple(tuple(ladders.get(seat, ())) for seat in seats),
        setup=_written(case.get("setup") or {}),
        monument=_written(case.get("monument") or {}),
        turns=case.get("turns") or 0,
    )
    locks = {int(seat): _slot(name) for seat, name in (case.get("locks") or {}).items() if name}
    return lay_out(deal, ["".join(tiles) for tiles in case.get("reserves") or ()], locks)


def _moves(turn: Fields) -> tuple[Move, Move]:
    place = Place(
        turn.get("place") or "",
        tuple(map(_slot, turn.get("slots") or ())),
        _slot(turn["elevate"]) if turn.get("elevate") else None,
        bool(turn.get("lock")),
    )
    return Draft(turn["take"]), Store() if place == Place("", ()) else place


def _facts(game: Game) -> Fields:
    return {
        "board": {SLOT_NAMES[slot]: stack for slot, stack in enumerate(game.board) if stack},
        "over": game.is_over,
        "scores": list(game.scores),
        "next": None if game.outcome else game.seat,
        "winners": list(game.outcome.winners) if game.outcome else None,
        "won": game.outcome.won if game.outcome else None,
    }


def _slot(name: str) -> int:
    return SLOT_NAMES.index(name) if name in SLOT_NAMES else _OFF_THE_BOARD


def _written(stacks: dict[str, str]) -> str:
    return " ".join(f"{slot}:{stack}" for slot, stack in stacks.items() if stack)
