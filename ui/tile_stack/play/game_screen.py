"""A saved game at the table, in any mode, from its first draft to its result."""

from collections.abc import Sequence

from engine.records import Refusal
from engine.tile_stack.game import Deal, Game
from engine.tile_stack.moves import Move, Recall, Timeout
from ui.app.sitting import STALE, Sitting
from ui.browser.dom import Element, clone
from ui.browser.location import site_address
from ui.browser.storage import ask_to_persist
from ui.shell import resting, share
from ui.shell.arrivals import when_closed
from ui.shell.dialogs import Dialog, confirm, confirm_loss
from ui.shell.feedback import cue
from ui.shell.games import Games
from ui.shell.notices import announce, toast
from ui.shell.screen import Screen
from ui.tile_stack.model import phrases
from ui.tile_stack.model.progress import note_game, read_progress
from ui.tile_stack.model.results import share_text
from ui.tile_stack.model.saves import GameShelf, keep_hand, kept_hand, remove_game
from ui.tile_stack.play.blitz_view import BlitzView
from ui.tile_stack.play.result_view import result_element
from ui.tile_stack.play.starting import redeal, start
from ui.tile_stack.table.plans import Plans
from ui.tile_stack.table.table import Table

THINKING_SECONDS = 0.4
"""Before each of a computer's draft and action, so that a person can follow them."""
RECALL_SECONDS = 1.5
"""Time to recall one's own turn, before a computer team-mate's becomes the last."""
RECENT_TURNS = 8


class GameScreen(Screen):
    template = "ts-game-screen"

    def __init__(self, games: Games, shelf: GameShelf, sitting: Sitting[Deal, Game, Move]) -> None:
        super().__init__(games, sitting.record.deal.seed)
        self.title = phrases.game_name(sitting.record.deal)
        self._shelf = shelf
        self._sitting = sitting
        self._turn = self.scope.child()
        """Holds a computer's thinking."""
        self._question: Dialog | None = None
        self._log: Dialog | None = None
        self._keeper = resting.Keeper(self.scope, self._keep)
        self._blitz: BlitzView | None = None
        self._was_over = sitting.game.is_over

    def open(self) -> None:
        app, game = self.app, self._sitting.game
        subtitle = " · ".join(phrases.house_rules(game.deal)) or phrases.MODE_NAMES[game.mode]
        self.root.fill(name=self.title, subtitle=subtitle)
        self._table = Table(app, self.scope, self.root, game, self)
        self._plans = Plans(
            self.scope, self.root, game, lambda text: self._table.verdict.say("", text)
        )
        if game.variant == "blitz":
            seed = game.deal.seed
            self._blitz = BlitzView(
                app.store, self.scope, self.root, seed, self._paused, self._expired
            )
        self.scope.actions(
            self.root,
            log=self._open_log,
            more=self._open_more,
            recall=self._ask_to_recall,
            code=self._offer_code,
            again=self._play_again,
            copy=lambda: share.copy(self.scope, self._share_text()),
            share=lambda: share.share(self.scope, self._share_text()),
        )
        self._table.show(game, kept_hand(app.store, game, len(self._sitting.record.moves)))

    def stored(self, key: str) -> None:
        if key in ("", self._sitting.key) and self._sitting.refresh():
            self._draw()

    def play(self, moves: Sequence[Move]) -> None:
        refusal = self._sitting.move(*moves)
        if refusal and refusal != STALE:
            self._table.refuse(phrases.why(refusal))
            return
        note_game(self.app.store, self._sitting.game)
        self._draw()
        if refusal:
            toast(phrases.why(refusal), seconds=6)

    def settled(self) -> None:
        game = self._sitting.game
        self._plans.draw(game)
        if self._log and not self._log.scope.is_closed:
            self._fill_log(self._log)
        self.root.control("recall").set_aria(disabled=not game.can_recall)
        self._carry_on()
        if game.is_over or self._was_over:
            self._draw_end(game)
        self._keeper.soon()

    def hand_changed(self) -> None:
        if hand := self._table.hand:
            keep_hand(self.app.store, hand, len(self._sitting.record.moves))
        self._keeper.soon()

    def _draw(self) -> None:
        if self._question:
            self._question.close()
        self._table.show(self._sitting.game)
        if self._table.is_playing_back:
            self._carry_on()
            self._keeper.soon()

    def _carry_on(self) -> None:
        """Set the clock or the computer going, if nothing holds them."""
        game, is_settled = self._sitting.game, not self._table.is_playing_back
        self._turn.close()
        self._turn = self.scope.child()
        if self._blitz:
            self._blitz.follow(game, is_settled)
            if self._table.is_frozen != self._blitz.is_paused:
                self._table.freeze(self._blitz.is_paused)
        is_held = self._table.is_frozen or self._question or not is_settled
        if not (is_held or game.is_over or self._table.hand):
            may_regret = game.can_recall and not game.deal.seats[game.turns[-1].seat].level
            pause = RECALL_SECONDS if may_regret and not game.drafted else THINKING_SECONDS
            self._turn.later(pause, self._think)

    def _think(self) -> None:
        from engine.tile_stack.rivals.choice import computer_move

        self._turn.work(computer_move(self._sitting.game), lambda move: self.play([move]))

    def _paused(self) -> None:
        self._carry_on()
        self._keeper.soon()

    def _expired(self) -> None:
        # A tile that has been picked from the carousel counts as drafted.
        self.play([*(self._table.hand.draft if self._table.hand else ()), Timeout()])

    def _draw_end(self, game: Game) -> None:
        self.root.set_data(over=game.is_over).part("end").replace_children()
        was_over, self._was_over = self._was_over, game.is_over
        if not game.is_over:
            return
        note_game(self.app.store, game)
        result = result_element(game, read_progress(self.app.store))
        self.root.part("end").append(result)
        if not was_over:
            result.animate(450, {"opacity": 0, "translate": "0 24px"}, {})
            result.part("headline").focus()
            cue(self.app.store, "triumph")
            self.scope.spawn(ask_to_persist())

    def _keep(self) -> None:
        """What can wait until the move is on the screen."""
        is_stale = self._shelf.record(self.argument) != self._sitting.record
        if is_stale or self._table.is_playing_back:
            resting.forget(self.app.store, "elsewhere")
            return
        self._shelf.note(self.argument, self._sitting.game)
        self.root.part("recent").replace_children(*self._log_entries(RECENT_TURNS))
        picture = self.root.copy().set_data(paused=bool(self._blitz) and not self._was_over)
        route = f"tile-stack/game/{self.argument}"
        resting.keep(self.app.store, "elsewhere", route, None, picture)

    def _log_entries(self, most: int | None = None) -> list[Element]:
        entries = phrases.log(self._sitting.game, most)
        return [
            clone("ts-log-entry").fill(turn=entry.turn, story=entry.story).set_data(seat=entry.seat)
            for entry in entries
        ]

    def _open_log(self) -> None:
        self._log = Dialog(self.scope, "ts-log")
        self._fill_log(self._log)

    def _fill_log(self, dialog: Dialog) -> None:
        dialog.root.part("entries").replace_children(*self._log_entries())
        dialog.root.part("none").show(not self._sitting.game.turns)
        dialog.root.part("recalled").show(self._sitting.game.recalled is not None)

    def _open_more(self) -> None:
        dialog = Dialog(self.scope, "ts-more", title=self.title)
        dialog.root.control("restart").show(self._sitting.game.mode != "match")
        dialog.choices(code=self._offer_code, restart=self._ask_to_restart)

    def _offer_code(self) -> None:
        from engine.tile_stack.payloads import write_game
        from ui.shell.code_dialog import CodeDialog

        note = "It holds the whole game, secrets included. Open it on any device to carry on there."
        if self._sitting.game.is_over:
            note = "It holds the whole game. Whoever opens it sees the result and the log."
        CodeDialog(self.scope, "Game code", note, write_game(self._sitting.record))

    def _ask_to_recall(self) -> None:
        game = self._sitting.game
        if not game.can_recall:
            self._table.refuse(
                phrases.why(Refusal("recall_spent" if game.recalled else "no_recall"))
            )
            return
        last = phrases.brief(game.deal, game.turns[-1])
        text = f"{last} on the last turn. Recall takes that back, once a game."
        self._question = confirm(self.scope, "Play the Recall card?", text, "Recall", self._recall)
        when_closed(self._question, self.scope, self._answered)
        self._carry_on()

    def _answered(self) -> None:
        self._question = None
        self._carry_on()

    def _recall(self) -> None:
        self.play([Recall()])
        announce("The last turn has been taken back.")

    def _ask_to_restart(self) -> None:
        def restart() -> None:
            remove_game(self.app.store, self._shelf, self.argument)
            self._play_again()

        text = "This attempt will be deleted. The tiles come in the same order."
        confirm_loss(self.scope, "Start this card again?", text, "Start again", restart)

    def _play_again(self) -> None:
        start(self.app, self.scope, redeal(self._sitting.record.deal))

    def _share_text(self) -> str:
        return share_text(self._sitting.game, f"{site_address()}#/tile-stack")
