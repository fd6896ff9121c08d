"""A match's moves, each with its words, its points and the total after it."""

from engine.stacked.game import Game, Turn
from ui.browser.dom import Element, clone
from ui.stacked.model.match_phrases import Narrator, signed
from ui.stacked.model.phrases import itemised, turn_name


class MoveList:
    """The latest move is at the top. Moves before `first` are left out."""

    def __init__(self, element: Element, first: int = 0) -> None:
        self._element = element
        self._first = first
        self._drawn: tuple[Turn, ...] = ()
        self._rows: list[Element] = []

    def draw(self, game: Game) -> None:
        if game.turns[: len(self._drawn)] != self._drawn:
            self._drawn, self._rows = (), []
        names, totals = Narrator(game.deal.players, None).names, [0, 0]
        for number, turn in enumerate(game.turns):
            totals[turn.seat] += turn.points
            if number >= max(self._first, len(self._drawn)):
                self._rows.insert(0, _row(turn, names[turn.seat], totals[turn.seat]))
        self._drawn = game.turns
        self._element.replace_children(*self._rows)


def _row(turn: Turn, name: str, total: int) -> Element:
    row = clone("move-row").fill(name=name, points=signed(turn.points), total=total)
    items = row.set_data(seat=turn.seat).part("items")
    if turn.score is None:
        items.set_text(turn_name(turn))
        return row
    for text, points, is_word in itemised(turn.score):
        if is_word:
            items.append(clone("move-word").set_text(text).set_data(word=text))
        else:
            items.append(clone("move-bonus").set_text(f"{text} +{points}"))
    return row
