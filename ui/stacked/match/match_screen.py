"""A match for two: on one phone, on two, or against the computer."""

from collections.abc import Callable

from engine.errors import InputError
from engine.records import Refusal
from engine.stacked.moves import Move, Pass, Swap
from engine.stacked.rules import allows_swap
from ui.browser.dom import focused
from ui.browser.storage import ask_to_persist
from ui.errors import in_words
from ui.language import tr, translatable
from ui.saved_games.model.seated import NOT_YOUR_TURN, Phase
from ui.saved_games.model.seeds import new_seed
from ui.saved_games.screens.arrivals import start_game
from ui.saved_games.screens.turn_taking import TurnTaking, leave
from ui.shell import first_paint
from ui.shell.dialogs import Dialog, confirm, confirm_loss
from ui.shell.feedback import cue
from ui.shell.notices import announce
from ui.shell.screen import Screen
from ui.stacked.duel.language_choice import offer_language
from ui.stacked.game import STACKED
from ui.stacked.match.match_dialogs import UnseenLetters, ask_which_to_swap
from ui.stacked.match.match_view import PANELS, MatchView
from ui.stacked.match.move_list import MoveList
from ui.stacked.model.match.history import step_after
from ui.stacked.model.match.match import Match
from ui.stacked.model.match.match_phrases import pass_warning
from ui.stacked.model.match.match_setup import at_level, rematch
from ui.stacked.model.match.matches import match_shelf
from ui.stacked.model.words import word_list
from ui.stacked.play_area.hints import Hints
from ui.stacked.play_area.play_area import PlayArea


class MatchScreen(Screen):
    template = "match-screen"
    title = translatable("Match")
    section = "play"

    def open(self) -> None:
        try:
            self._match = match = Match(match_shelf(self.app), self.argument)
        except InputError as error:
            leave(in_words(error))
            return
        visit, scope, root = self.visit, self.scope, self.root
        self.title = match.narrator.pairing
        self._words = word_list(self.app, match.game.deal.language)
        self._area = PlayArea(visit, root, self._move, self._words)
        self._hints = Hints(visit, root, self._area, match.stored_game)
        self._turns = TurnTaking(visit, root, match)
        self._view = MatchView(root, self._words)
        offer_language(visit, match.game.deal.language)
        self._side_moves = MoveList(root.part("side_moves"))
        self._picture = first_paint.Keeper(scope, self._keep_picture)
        self._open_dialogs: list[Callable[[], object]] = []
        self._drawn: tuple[int, Phase] | None = None
        scope.actions(
            root,
            reveal=self._reveal,
            hide=self._hide,
            pass_=self._ask_to_pass,
            swap=self._ask_to_swap,
            unseen=self._show_unseen,
            menu=self._show_menu,
            rematch=self._rematch,
            step=self._play_next_level,
        )
        # What was last read out may be a rack.
        scope.on_close(lambda: announce(""))

    def update(self) -> None:
        match = self._match
        self._turns.update()
        seat = None if match.phase in PANELS else match.viewer
        self._area.update(match.game, seat, match.draft_key, match.phase is not Phase.WAITING)
        self._hints.update(match.phase is Phase.PLAYING)

    def draw(self) -> None:
        match = self._match
        self._area.draw(self._hints.message or match.prompt, self._hints.marks)
        self._area.rack.element.set_data(secret=match.own_seat is None)

    def draw_surroundings(self) -> None:
        match = self._match
        self._view.draw(match, self._next_level())
        self._hints.draw()
        self._turns.draw()
        for draw_dialog in self._open_dialogs:
            draw_dialog()
        self._side_moves.draw(match.game)
        self._picture.soon()
        before, self._drawn = self._drawn, (len(match.game.turns), match.phase)
        if before and before != self._drawn:
            if before[0] + 1 == len(match.game.turns):
                self._mark_the_move()
            elif before[1] is Phase.HAND_OVER and match.phase is Phase.PLAYING:
                self._deal_in_the_rack()
            self._announce()

    # What follows a change, once

    def _mark_the_move(self) -> None:
        game, last = self._match.game, self._match.game.turns[-1]
        if last.score:
            score = self.root.part(f"seat{last.seat}").part("score")
            score.animate(500, {"scale": 1.5}, {"scale": 1})
        else:
            cue(self.app.store, "place")
        if len(game.turns) <= len(game.racks):
            # A match can last for weeks, so this is asked at each player's first move.
            self.scope.spawn(ask_to_persist())
        if game.outcome:
            self.root.part("over").animate(450, {"opacity": 0, "translate": "0 24px"}, {})
            winner = game.outcome.winner
            if winner is not None and self._match.own_seat in (None, winner):
                cue(self.app.store, "triumph")

    def _deal_in_the_rack(self) -> None:
        self._area.board.element.focus()
        for slot in self._area.rack.slots:
            slot.animate(260, {"opacity": 0, "translate": "0 30%"}, {})
        cue(self.app.store, "lift")

    def _announce(self) -> None:
        """Say how things stand, and take the focus to where the next thing is to be done."""
        match = self._match
        told = match.narrator.scores(match.game)
        if match.phase is Phase.PLAYING:
            told = f"{told} {self._area.rack_in_words()}"
        elif match.phase in PANELS:
            panel = self.root.part(match.phase)
            told = f"{panel.part('news').text} {told}"
            if not focused().closest("dialog"):
                # The heading takes it, so that a held Enter cannot show the next rack.
                panel.part("title").focus()
                panel.scroll_into_view()
        announce(told)

    def _keep_picture(self) -> None:
        # A shared phone wakes at the hand-over, so the picture of that stands for the whole turn.
        match = self._match
        if match.gone:
            first_paint.forget(self.app.store, "elsewhere")
        elif match.own_seat is not None or (self._drawn and self._drawn[1] is not Phase.PLAYING):
            first_paint.keep(self.app.store, "elsewhere", f"match/{match.seed}", None, self.root)

    # Moves

    def _reveal(self) -> None:
        self._picture.now()
        self._match.reveal()
        self.redraw()

    def _hide(self) -> None:
        self._match.hide()
        self.redraw()

    def _move(self, move: Move) -> None:
        if refusal := self._match.move(move):
            self._refuse(refusal)

    def _refuse(self, refusal: Refusal) -> None:
        if refusal == NOT_YOUR_TURN:
            self._area.say(self._match.prompt)
        else:
            self._area.refuse(refusal)

    def _ask_to_pass(self) -> None:
        if self._match.phase is not Phase.PLAYING:
            self._refuse(NOT_YOUR_TURN)
            return
        text, scope = pass_warning(self._match.game), self._area.turn_scope
        confirm(
            scope,
            tr("Pass this turn?"),
            text,
            tr("Pass"),
            lambda: self._end(Pass()),
            tr("Keep playing"),
        )

    def _ask_to_swap(self) -> None:
        if self._match.phase is not Phase.PLAYING:
            self._refuse(NOT_YOUR_TURN)
        elif allows_swap(self._match.game):
            scope, rack = self._area.turn_scope, self._area.draft.rack
            ask_which_to_swap(scope, rack, self._words.tiles, lambda tiles: self._end(Swap(tiles)))
        else:
            self._refuse(Refusal("bag_too_low"))

    def _ask_to_resign(self) -> None:
        move, narrator, scope = self._match.resignation, self._match.narrator, self._area.turn_scope
        is_shared = self._match.own_seat is None
        title = (
            tr("Resign as {name}?", name=narrator.name(move.seat)) if is_shared else tr("Resign?")
        )
        text = tr("The game ends now, and {name} wins.", name=narrator.name(1 - move.seat))
        confirm_loss(scope, title, text, tr("Resign"), lambda: self._end(move), tr("Keep playing"))

    def _end(self, move: Move) -> None:
        """End the turn without playing the tiles that are laid."""
        self._area.clear()
        self._move(move)

    # Dialogs, which are drawn with the screen because the game may move on behind them

    def _show(self, dialog: Dialog, draw: Callable[[], object]) -> None:
        draw()
        self._open_dialogs.append(draw)
        dialog.scope.on_close(lambda: self._open_dialogs.remove(draw))

    def _show_moves(self) -> None:
        dialog = Dialog(self.scope, "match-moves")
        moves = MoveList(dialog.root.part("moves"))
        self._show(dialog, lambda: moves.draw(self._match.game))

    def _show_unseen(self) -> None:
        dialog = Dialog(self.scope, "unseen-letters")
        letters = UnseenLetters(dialog.root)
        self._show(dialog, lambda: letters.draw(self._match))

    def _show_menu(self) -> None:
        match, dialog = self._match, Dialog(self.scope, "match-menu")

        def draw() -> None:
            is_on = not match.game.is_over
            dialog.root.control("resign").show(is_on and not match.is_unseated)
            dialog.root.control("seat").show(is_on and match.summary.can_go_by_link)
            dialog.root.control("paste").show(is_on and match.is_by_link)

        self._show(dialog, draw)
        dialog.choices(
            moves=self._show_moves,
            export=self._turns.export,
            paste=self._turns.paste_reply,
            seat=self._turns.ask_for_seats,
            resign=self._ask_to_resign,
        )

    # The next match

    def _next_level(self) -> int | None:
        match = self._match
        is_due = match.game.is_over and not match.summary.can_go_by_link
        return step_after(match.shelf, match.seed) if is_due else None

    def _rematch(self) -> None:
        match = self._match
        deal, seats = rematch(match.shelf, match.game.deal, match.seats, self._words)
        start_game(self.scope, self.app, STACKED, deal, seats)

    def _play_next_level(self) -> None:
        if level := self._next_level():
            seed = new_seed(self._match.shelf, self.app.chance)
            start_game(
                self.scope,
                self.app,
                STACKED,
                at_level(self._match.game.deal, level).deal(seed, self._words),
            )
