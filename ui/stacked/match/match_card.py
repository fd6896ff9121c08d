"""A saved match at a glance: its board, the scores and whose turn it is."""

from engine.stacked.board import EMPTY, FULL_SIZE, Board
from ui.app.phrases import counted
from ui.browser.dom import Element, clone
from ui.stacked.model.match import own_seat
from ui.stacked.model.match_phrases import Narrator
from ui.stacked.model.matches import MatchSummary


def match_card(summary: MatchSummary, seat: int | None = None) -> Element:
    """`seat` is the one on the shelf's card."""
    you = own_seat(summary.players, seat)
    narrator = Narrator(summary.players, you)
    detail = f"{_way(summary, you)} · {counted(summary.turns, 'move')}"
    card = clone("match-card").fill(
        standing=narrator.standing(summary.seat, summary.outcome),
        detail=f"{detail} · {counted(summary.hints, 'hint')}" if summary.hints else detail,
    )
    card.set_data(your_move=not summary.outcome and you in (None, summary.seat))
    for number, name in enumerate(narrator.names):
        card.part(f"name{number}").set_text(name)
        card.part(f"score{number}").set_text(summary.scores[number])
    _draw_board(card.part("board"), summary)
    return card


def plain_card(summary: MatchSummary) -> Element:
    """For a choice between games, where it is not known which seat is played here."""
    return match_card(summary).fill(detail=counted(summary.turns, "move"))


def _way(summary: MatchSummary, you: int | None) -> str:
    if any(player.level for player in summary.players):
        return "Computer"
    return "One phone" if you is None else "Two phones"


def _draw_board(picture: Element, summary: MatchSummary) -> None:
    """A few paths and one line of text, so that a long list of games opens quickly."""
    size, first = summary.size, (FULL_SIZE - summary.size) // 2
    board = Board()
    picture.set_attribute("viewBox", f"0 0 {size} {size}")
    shapes = dict.fromkeys(("plain", "letter", "word", "tiles"), "")
    columns, rows = [], []
    for number, tile in enumerate(summary.board):
        row, col = divmod(number, size)
        bonus = board.bonus((first + row, first + col))
        kind = "plain" if bonus == EMPTY else "letter" if bonus.islower() else "word"
        shapes[kind if tile == EMPTY else "tiles"] += f"M{col}.05 {row}.05h.9v.9h-.9z"
        if tile != EMPTY:
            columns.append(f"{col}.5")
            rows.append(f"{row}.75")
    for kind, path in shapes.items():
        picture.part(kind).set_attribute("d", path)
    letters = picture.part("letters").set_text(summary.board.replace(EMPTY, "").upper())
    letters.set_attribute("x", " ".join(columns) or None).set_attribute("y", " ".join(rows) or None)
