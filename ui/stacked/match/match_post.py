"""Matches on their way between devices: sent as a turn or whole, and taken in."""

from engine.codes.bits import UnreadableError
from engine.codes.envelope import read_code
from engine.errors import InputError
from engine.records import Record
from engine.stacked.game import Deal, Game
from engine.stacked.payloads import SharedMatch, read_shared, write_match
from ui.app.phrases import counted
from ui.app.shelf import Arrival, Relation
from ui.browser.device import is_installed, is_iphone_or_ipad
from ui.browser.location import go_to, link_to
from ui.browser.scope import Scope
from ui.shell import resting, share
from ui.shell.arrivals import receive, when_closed
from ui.shell.code_dialog import CodeDialog
from ui.shell.dialogs import Dialog
from ui.shell.notices import announce, toast
from ui.shell.refusal import refuse
from ui.stacked.match.match_card import match_card, plain_card
from ui.stacked.match.move_list import MoveList
from ui.stacked.model.context import StackedApp
from ui.stacked.model.match import Match, own_seat
from ui.stacked.model.match_phrases import Narrator, send_name
from ui.stacked.model.matches import MatchShelf


def send_turn(scope: Scope, match: Match) -> None:
    assert match.seat is not None
    game, narrator = match.game, Narrator(match.game.deal.players, None)
    friend = narrator.name(1 - match.seat)
    told = [narrator.turn(turn) for turn in game.turns[-1:]]
    told.append(f"{narrator.result(game)}." if game.is_over else f"Your turn, {friend}!")
    note = f"{friend} opens this link, or pastes it under Your games."
    CodeDialog(scope, send_name(game), note, match.turn_code(), f"Stacked: {' '.join(told)}")


def export_match(scope: Scope, record: Record[Deal]) -> None:
    note = "Open or import this on the other device. It holds the whole game, with both seats."
    message = f"Stacked: {Narrator(record.deal.players, None).pairing}."
    CodeDialog(scope, "Export this game", note, write_match(record), message)


class MatchArrival:
    """Takes in the match that a code holds, and says what became of it."""

    def __init__(self, app: StackedApp, scope: Scope, shelf: MatchShelf, code: str) -> None:
        self._app, self._scope, self._shelf, self._code = app, scope, shelf, code
        try:
            shared = read_shared(read_code(code))
            if not isinstance(shared, SharedMatch):
                raise UnreadableError
        except InputError as error:
            when_closed(refuse(scope, error), scope, _stay)
        else:
            receive(scope, shelf, shared.record, shared.seat, plain_card, self._received, _stay)

    def _received(self, arrival: Arrival[Deal, Game], is_stored: bool) -> None:
        relation, seed = arrival.relation, arrival.seed
        if is_stored:
            resting.forget(self._app.store, "elsewhere")
        if relation is Relation.EARLIER:
            text = "That is an earlier turn of a game that has moved on here. Nothing has changed."
            self._tell(seed, "You are ahead of this link", text)
        elif relation is Relation.SAME:
            self._open(seed, "This game is already up to date here.")
        elif not is_stored:
            toast("Nothing has changed.")
            _stay()
        elif relation is Relation.LATER:
            self._show_what_was_played(arrival)
        elif relation is Relation.NEW and arrival.seat is not None:
            self._greet(arrival, arrival.seat)
        else:
            self._open(seed, "The game is on this device now.")

    def _show_what_was_played(self, arrival: Arrival[Deal, Game]) -> None:
        assert arrival.here
        game, known = arrival.games[-1], len(arrival.games[len(arrival.here.moves)].turns)
        narrator, news = Narrator(game.deal.players, None), game.turns[known:]
        if len(news) <= 1:
            # The match shows its last move, so only a screen reader needs telling.
            announce(narrator.turn(news[0]) if news else "Game updated.")
            self._open(arrival.seed)
        else:
            text = f"{counted(len(news), 'move')} since this device last saw it."
            moves = self._tell(arrival.seed, "Game updated", text).root.part("moves").show()
            MoveList(moves, first=known).draw(game)

    def _greet(self, arrival: Arrival[Deal, Game], seat: int) -> None:
        """Asks who this is before a rack is shown: a sender may well open their own link."""
        players = arrival.record.deal.players
        if own_seat(players, None) is not None:
            self._open(arrival.seed, "The game is on this device now.")
            return
        narrator = Narrator(players, None)
        you, sender = narrator.name(seat), narrator.name(1 - seat)
        text = f"{sender} has sent this game to {you}. This phone will remember who you are."
        dialog = self._tell(arrival.seed, "A game for you", text)
        dialog.root.fill(open=f"Play as {you}", other_seat=f"I am {sender}")
        dialog.root.part("other_seat").show()
        dialog.root.part("how_to_play").show()
        dialog.root.part("for_app").show(is_iphone_or_ipad() and not is_installed())

        def take_other_seat() -> None:
            self._shelf.set_seat(arrival.seed, 1 - seat)
            self._open(arrival.seed)

        dialog.scope.actions(
            dialog.root,
            other_seat=take_other_seat,
            copy=lambda: share.copy(dialog.scope, link_to(f"open/{self._code}")),
        )

    def _tell(self, seed: str, title: str, text: str) -> Dialog:
        dialog = Dialog(self._scope, "match-arrived", title=title, text=text)
        if (summary := self._shelf.summary(seed)) and (card := self._shelf.card(seed)):
            dialog.root.part("picture").append(match_card(summary, card.seat))
        dialog.scope.actions(dialog.root, open=lambda: self._open(seed))
        when_closed(dialog, self._scope, _stay)
        return dialog

    def _open(self, seed: str, news: str = "") -> None:
        if news:
            toast(news, seconds=5)
        go_to(f"match/{seed}", replace=True)


def _stay() -> None:
    """Take the code out of the address, so that a reload does not ask again."""
    go_to("games", replace=True)
