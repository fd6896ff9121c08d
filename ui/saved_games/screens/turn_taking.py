"""The part of a game's screen that runs turn-taking, and sends a turn by link."""

from collections.abc import Callable
from functools import partial
from typing import Any

from engine.codes.envelope import read_code
from engine.names import isolated
from ui.browser.dom import Element, focused, is_page_hidden
from ui.browser.location import go_to, link_to
from ui.browser.scope import Scope
from ui.browser.sharing import Outcome
from ui.language import listed, tr, tr_plural
from ui.links.model import seen_codes
from ui.links.screens.code_dialog import CodeDialog
from ui.links.screens.paste import ask_for_paste
from ui.links.screens.questions import ask_for_seats
from ui.saved_games.model.seated import Phase, SeatedGame
from ui.saved_games.model.shelf import AnyShelf
from ui.shell import first_paint, share
from ui.shell.games import Visit
from ui.shell.notices import toast

AnySeated = SeatedGame[Any, Any, Any, Any]


class TurnTaking:
    """Call `update` from the screen's own, and `draw` from its `draw_surroundings`.

    It works the buttons of the `send_turn` and `send_result` macros, wherever they are in `root`.
    """

    def __init__(self, visit: Visit, root: Element, seated: AnySeated) -> None:
        self._visit, self._scope, self._root, self._seated = visit, visit.scope, root, seated
        self._drawn: tuple[str | None, int] | None = None
        self._scope.actions(
            root,
            send_turn=lambda: self._send(share.share),
            copy_turn=lambda: self._send(share.copy),
            other_ways=self._offer_other_ways,
            paste_reply=self.paste_reply,
            choose_seats=self.ask_for_seats,
        )
        # Capturing comes before the router draws, so the app switcher's picture has no secret.
        self._scope.on("window", "visibilitychange", lambda _: self._hide_if_away(), capture=True)
        if seated.is_unseated:
            self.ask_for_seats()

    def update(self, is_held: bool = False) -> None:
        """Catch up with storage, and let the computer move unless it `is_held`.

        If the game has gone, this says why and leaves the screen. It can still be drawn meanwhile.
        """
        self._seated.refresh()
        self._seated.pace(self._scope, is_held)
        if self._seated.gone:
            leave(self._seated.gone)

    def draw(self) -> None:
        """Call it after the buttons' surroundings are drawn, since it may move the focus."""
        seated, state = self._seated, None
        if seated.is_unseated:
            state = "unseated"
        elif seated.is_by_link and seated.phase in (Phase.WAITING, Phase.OVER):
            state = "unsent" if seated.is_unsent else "sent"
        before, self._drawn = self._drawn, (state, len(seated.record.moves))
        if before == self._drawn:
            return
        self._root.set_data(send=state)
        if before and seated.phase is Phase.WAITING and not focused().closest("dialog"):
            # The button that had the focus has just been put away.
            self._root.control("send_turn" if seated.is_unsent else "paste_reply").focus()

    def paste_reply(self) -> None:
        # The reply leads back here, so it takes this screen's place in the history.
        in_place = partial(go_to, replace=True)
        ask_for_paste(self._scope, self._visit, tr("Paste their turn"), show_game=in_place)

    def ask_for_seats(self) -> None:
        self._scope.spawn(self._change_seats())

    def export(self) -> None:
        export(self._scope, self._seated.shelf, self._seated.seed)

    async def _change_seats(self) -> None:
        seated = self._seated
        seats = await ask_for_seats(self._scope, seated.summary, seated.here)
        if seats is not None:
            first_paint.forget(self._visit.app.store, "elsewhere")
            seated.set_seats(seats)

    def _hide_if_away(self) -> None:
        if is_page_hidden():
            self._seated.hide()
            self._visit.redraw()

    def _send(self, way: Callable[[Scope, str, share.Then], None]) -> None:
        seated, record = self._seated, self._seated.record
        code = seated.turn_code

        def went(outcome: Outcome) -> None:
            if outcome in ("shared", "copied"):
                seated.mark_sent(record)

        way(self._scope, f"{seated.kind.message(seated.game)}\n{link_to(f'open/{code}')}", went)
        _remember(seated.shelf, seated.seed, code)

    def _offer_other_ways(self) -> None:
        seated, summary, code = self._seated, self._seated.summary, self._seated.turn_code
        away = [isolated(summary.names[s]) for s in summary.people if s not in seated.seats]
        note = tr_plural(
            "{names} can open this link, or import it under Play.",
            "{names} can open this link, or import it under Play.",
            len(away),
            names=listed(away),
        )
        message, sent = seated.kind.message(seated.game), partial(seated.mark_sent, seated.record)
        CodeDialog(self._scope, tr("Other ways to send"), note, code, message, sent)
        _remember(seated.shelf, seated.seed, code)


def leave(reason: str) -> None:
    """Go to the Play tab, saying why a game cannot be shown."""
    toast(reason, seconds=6)
    go_to("games", replace=True)


def export(scope: Scope, shelf: AnyShelf, seed: str) -> None:
    """Offer a saved game as a link, a code or a QR code, to move it to another device."""
    code, summary = shelf.export(seed), shelf.summary(seed)
    if code and summary:
        note = tr(
            "It holds the whole game, secrets included. Open or import it on the other device."
        )
        CodeDialog(
            scope, tr("Export this game"), note, code, tr("Stacked: {game}.", game=summary.title)
        )
        _remember(shelf, seed, code)


def _remember(shelf: AnyShelf, seed: str, code: str) -> None:
    seen_codes.remember(shelf.store, [read_code(code)], shelf.key(seed).name)
