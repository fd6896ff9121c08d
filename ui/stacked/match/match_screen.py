"""The full game for two: on one phone, on two, or against the computer."""

from collections.abc import Callable
from functools import partial

from engine.records import Refusal
from engine.stacked.moves import Move, Pass, Swap
from engine.stacked.rules import allows_swap
from ui.app.sitting import STALE
from ui.browser.dom import focused
from ui.browser.location import go_to
from ui.browser.storage import ask_to_persist
from ui.shell import resting
from ui.shell.dialogs import Dialog, confirm, confirm_loss
from ui.shell.feedback import cue
from ui.shell.notices import announce, toast
from ui.shell.paste import ask_for_paste
from ui.stacked.match.friends_screen import start_match
from ui.stacked.match.match_dialogs import ask_for_seat, ask_which_to_swap, draw_unseen
from ui.stacked.match.match_post import export_match, send_turn
from ui.stacked.match.match_view import PANELS, draw_match
from ui.stacked.match.move_list import MoveList
from ui.stacked.model.match import NOT_YOUR_TURN, Match, Phase, forget_idle_drafts
from ui.stacked.model.match_phrases import Narrator, pass_warning
from ui.stacked.model.match_setup import rematch_deal
from ui.stacked.model.matches import match_shelf
from ui.stacked.model.phrases import why
from ui.stacked.screen import StackedScreen
from ui.stacked.table.hints import Hints
from ui.stacked.table.table import Table

PAUSE_SECONDS = 0.4
"""Before the computer starts to think, so that the player sees their own word land."""


class MatchScreen(StackedScreen):
    template = "match-screen"
    title = "Game for two"

    def open(self) -> None:
        app = self.app
        self._shelf = match_shelf(app.store, app.clock, app.rules)
        sitting = self._shelf.sit(self.argument)
        if sitting is None:
            self._leave("That game is not on this device.")
            return
        if not sitting.game.is_over and self.argument in self._shelf.listing().waiting:
            self._leave("That game is waiting for a free place.")
            return
        self.match = Match(self._shelf, sitting)
        self.title = self._narrator.pairing
        self._keeper = resting.Keeper(self.scope, self._keep_picture)
        self.table = Table(app, self.scope, self.root, self._move, self._keeper.soon)
        self._hints = Hints(app, self.scope, self.root, self.table, sitting, self._draw)
        self._moves = MoveList(self.root.part("side_moves"))
        self._followers: list[Callable[[], object]] = []
        self.scope.actions(
            self.root,
            reveal=self._reveal,
            pass_=self._ask_to_pass,
            swap=self._ask_to_swap,
            moves=self._show_moves,
            unseen=self._show_unseen,
            menu=self._show_menu,
            send=lambda: send_turn(self.table.turn_scope, self.match),
            paste=self._paste,
            rematch=self._rematch,
        )
        # What was last read out may be a rack.
        self.scope.on_close(lambda: announce(""))
        self._draw()

    def stored(self, key: str) -> None:
        if not key or key.endswith(self.match.sitting.key):
            self._catch_up(key)

    @property
    def _narrator(self) -> Narrator:
        return Narrator(self.match.game.deal.players, self.match.seat)

    def _catch_up(self, key: str = "") -> None:
        if self.app.store.text(self.match.sitting.key) is None:
            self._leave("That game is no longer on this device.")
        elif self.match.refresh(key):
            self._draw()
            self._tell()

    def _leave(self, reason: str) -> None:
        toast(reason)
        go_to("games", replace=True)

    def _draw(self) -> None:
        match, narrator = self.match, self._narrator
        if match.phase in PANELS:
            self.table.sit(match.game, None)
        else:
            self.table.sit(match.game, match.viewer, match.draft_key)
        draw_match(self.root, match, narrator)
        self.table.rack.element.set_data(secret=match.seat is None)
        self._moves.draw(match.game)
        for follow in self._followers:
            follow()
        if match.phase is Phase.THINKING:
            self.table.prompt(f"{narrator.news(match.game)} {self._thinking()}")
            self.table.turn_scope.later(PAUSE_SECONDS, self._think)
        else:
            self.table.prompt(narrator.news(match.game), "good" if match.game.turns else "plain")
        self._hints.offer(match.phase is Phase.PLAYING)
        self._keeper.soon()

    def _thinking(self) -> str:
        return f"{self._narrator.name(self.match.game.seat)} is thinking…"

    def _think(self) -> None:
        self.table.turn_scope.work(self.match.think(self.app.words), self._moved)

    def _move(self, move: Move) -> None:
        refusal = self.match.move(move)
        if refusal == STALE:
            toast(why(STALE), seconds=6)
        self._moved(refusal)

    def _moved(self, refusal: Refusal | None) -> None:
        if refusal == STALE:
            self._draw()
            self._catch_up()
        elif refusal == NOT_YOUR_TURN:
            self.table.say(self._thinking())
        elif refusal:
            self.table.refuse(refusal)
        else:
            self._draw()
            self._mark_the_move()
            self._tell()

    def _mark_the_move(self) -> None:
        game, last = self.match.game, self.match.game.turns[-1]
        if last.score:
            self.table.celebrate(last.score)
            score = self.root.part(f"seat{last.seat}").part("score")
            score.animate(500, {"scale": 1.5}, {"scale": 1})
        else:
            cue(self.app.store, "place")
        if len(game.turns) <= len(game.racks):
            # A match can last for weeks, so this is asked at each player's first move.
            self.scope.spawn(ask_to_persist())
        if game.outcome:
            self.root.part("end").animate(450, {"opacity": 0, "translate": "0 24px"}, {})
            forget_idle_drafts(self.app.store, self._shelf)
            if game.outcome.winner is not None and self.match.seat in (None, game.outcome.winner):
                cue(self.app.store, "triumph")

    def _tell(self) -> None:
        """Say how things stand, and take the focus to where the next thing is to be done."""
        match, narrator = self.match, self._narrator
        told = narrator.scores(match.game)
        if match.phase is Phase.PLAYING:
            told += f" {self.table.rack_in_words()}"
        elif match.phase in PANELS:
            told = f"{self.root.part(match.phase).part('news').text} {told}"
            if not focused().closest("dialog"):
                # On the heading, not the button, so that a held Enter cannot show the next rack.
                self.root.part(match.phase).part("title").focus()
                self.root.part("end").scroll_into_view()
        announce(told)

    def _reveal(self) -> None:
        self._keeper.now()
        self.match.reveal()
        self._draw()
        self._tell()
        self.table.view.element.focus()
        for slot in self.table.rack.slots:
            slot.animate(260, {"opacity": 0, "translate": "0 30%"}, {})
        cue(self.app.store, "lift")

    def _keep_picture(self) -> None:
        # A shared phone wakes at the hand-over, so the picture of that stands for the whole turn.
        if self.match.seat is not None or self.match.phase is not Phase.PLAYING:
            route = f"match/{self.match.seed}"
            resting.keep(self.app.store, "elsewhere", route, None, self.root)

    def _ask_to_pass(self) -> None:
        if self._is_own_turn():
            text, scope = pass_warning(self.match.game), self.table.turn_scope
            confirm(scope, "Pass this turn?", text, "Pass", self._end_with(Pass()), "Keep playing")

    def _ask_to_swap(self) -> None:
        if not self._is_own_turn():
            return
        if allows_swap(self.match.game):
            scope, rack = self.table.turn_scope, self.table.draft.rack
            ask_which_to_swap(scope, rack, lambda tiles: self._end_with(Swap(tiles))())
        else:
            self.table.refuse(Refusal("bag_too_low"))

    def _ask_to_resign(self) -> None:
        resignation, narrator = self.match.resignation, self._narrator
        is_shared = self.match.seat is None
        title = f"Resign as {narrator.name(resignation.seat)}?" if is_shared else "Resign?"
        text = f"The game ends now, and {narrator.name(1 - resignation.seat)} wins."
        then = self._end_with(resignation)
        confirm_loss(self.table.turn_scope, title, text, "Resign", then, "Keep playing")

    def _is_own_turn(self) -> bool:
        if self.match.phase is not Phase.PLAYING:
            self._moved(NOT_YOUR_TURN)
        return self.match.phase is Phase.PLAYING

    def _end_with(self, move: Move) -> Callable[[], None]:
        def end_turn() -> None:
            self.table.clear()
            self._move(move)

        return end_turn

    def _show_moves(self) -> None:
        dialog = Dialog(self.scope, "match-moves")
        moves = MoveList(dialog.root.part("moves"))
        self._follow(dialog, lambda: moves.draw(self.match.game))

    def _show_unseen(self) -> None:
        dialog = Dialog(self.scope, "unseen-letters")
        self._follow(dialog, lambda: draw_unseen(dialog.root, self.match))

    def _follow(self, dialog: Dialog, draw: Callable[[], object]) -> None:
        """Keep a dialog in step with the game, which may move on behind it."""
        draw()
        self._followers.append(draw)
        dialog.scope.on_close(lambda: self._followers.remove(draw))

    def _show_menu(self) -> None:
        match, dialog = self.match, Dialog(self.scope, "match-menu")

        def draw() -> None:
            dialog.root.control("resign").show(not match.game.is_over)
            dialog.root.control("seat").show(not match.game.is_over and not match.has_computer)

        self._follow(dialog, draw)
        dialog.choices(
            export=lambda: export_match(self.scope, match.sitting.record),
            seat=lambda: ask_for_seat(self.scope, match, self._change_seat),
            resign=self._ask_to_resign,
        )

    def _change_seat(self, seat: int | None) -> None:
        if seat != self.match.seat:
            resting.forget(self.app.store, "elsewhere")
            self.match.set_seat(seat)
            self._draw()
            self._tell()

    def _paste(self) -> None:
        # The reply leads back here, so it takes this screen's place in the history.
        in_place = partial(go_to, replace=True)
        ask_for_paste(self.scope, self.games, "Paste their turn", show_game=in_place)

    def _rematch(self) -> None:
        match = self.match
        seat = 1 - match.seat if match.seat is not None and match.is_on_two_phones else None
        deal = rematch_deal(self._shelf, match.game.deal, seat, self.app.chance)
        start_match(self.scope, self._shelf, deal, seat)
