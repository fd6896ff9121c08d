"""A Stacked case: a position, and either a play to judge or a rack to search."""

from functools import lru_cache
from typing import Any

from engine.slices import finish
from engine.stacked.board import Board, Placement
from engine.stacked.judging import RefusedPlay, board_after, judge
from engine.stacked.search.plays import best_play, legal_plays
from engine.stacked.words.word_list import WordList
from tools.words import load


def check(header: dict[str, Any], case: dict[str, Any]) -> str | None:
    words = load() if header["words"] is None else _word_list(header["words"])
    buried = frozenset(Placement(*tile) for tile in case["buried"])
    board = Board(case["size"], tuple(case["rows"]), buried, tuple(header["layout"]))
    if "play" in case:
        got = _judged(board, tuple(Placement(*tile) for tile in case["play"]), words)
    else:
        got = _searched(board, case["rack"], words)
    if case["expect"] and case["expect"].items() <= got.items():
        return None
    return f"expected {case['expect']}, got {got}"


@lru_cache(maxsize=1)
def _word_list(text: str) -> WordList:
    return WordList.from_words(text.upper().split())


def _judged(board: Board, play: tuple[Placement, ...], words: WordList) -> dict[str, object]:
    earned = judge(board, play, words)
    if isinstance(earned, RefusedPlay):
        return {"error": earned.reason}
    return {
        "score": earned.total,
        "words": sorted(word.text for word in earned.words),
        "size": board_after(board, play, earned).size,
    }


def _searched(board: Board, rack: str, words: WordList) -> dict[str, object]:
    plays = finish(legal_plays(board, rack, words.playable))
    best = finish(best_play(board, rack, words.playable))
    return {
        "plays": len(plays),
        "total": sum(found.points for found in plays),
        "best": best.points if best else 0,
    }
