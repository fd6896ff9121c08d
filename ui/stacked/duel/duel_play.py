"""Playing a Duel, whatever it counts for: three moves, a goal to aim at, and then the result."""

from engine.stacked.game import DUEL_MOVES, Deal, Game
from engine.stacked.moves import Move, Pass
from ui.browser.dom import Element
from ui.browser.location import go_to
from ui.browser.storage import ask_to_persist
from ui.daily.model.daily import LOCKED, in_all
from ui.language import tr, tr_plural
from ui.shell.dialogs import Dialog, confirm
from ui.shell.games import Visit
from ui.shell.notices import announce
from ui.stacked.duel.duel_view import DuelView, ladder, rung_element
from ui.stacked.game import target_line
from ui.stacked.model.duel.target_cache import recall, work_out
from ui.stacked.model.phrases import duel_news, turn_name
from ui.stacked.model.play_area.draft import SavedDraft
from ui.stacked.model.play_area.play_state import NO_MARKS, Marks, Message
from ui.stacked.model.words import word_list
from ui.stacked.play_area.play_area import PlayArea
from ui.storage.keys import Key
from ui.storage.stored_game import StoredGame

StoredDuel = StoredGame[Deal, Game, Move]


class DuelPlay:
    """A part of a screen. `root` holds the `duel` macro."""

    def __init__(self, visit: Visit, root: Element, stored_game: StoredDuel) -> None:
        self.stored_game = stored_game
        language = stored_game.game.deal.language
        self.area = PlayArea(visit, root, self._move, word_list(visit.app, language))
        self.target: int | None = None
        self._visit, self._root = visit, root
        self._view = DuelView(root)
        self._target_deal: Deal | None = None
        self._target_search = visit.scope.child()
        self._has_moved = self._is_finishing = self._has_finished = False
        visit.scope.actions(
            root,
            pass_=self._ask_to_pass,
            ranks=self._show_ranks,
            new_test_game=lambda: go_to(f"test/{language}"),
        )

    @property
    def game(self) -> Game:
        return self.stored_game.game

    @property
    def shows_result(self) -> bool:
        """The result lays the whole screen out again, so the last move is painted before it."""
        return self.game.is_over and not self._is_finishing

    def update(self, draft_key: Key[SavedDraft]) -> None:
        self.stored_game.refresh()
        self.area.update(self.game, None if self.game.is_over else 0, draft_key)
        if self.game.deal != self._target_deal:
            self._find_target(self.game.deal)

    def draw(self, prompt: Message | None = None, marks: Marks = NO_MARKS) -> None:
        """Without a `prompt`, it says what the last move scored and how many are left."""
        game = self.game
        self.area.draw(prompt or Message(duel_news(game), "good" if game.turns else "plain"), marks)

    def draw_surroundings(self) -> None:
        game, root = self.game, self._root
        self._view.draw(game, self.target, self.shows_result)
        if self.shows_result:
            root.part("review").set_attribute("href", f"#/review/{self.stored_game.key.name}")
        if self._has_moved and not game.is_over:
            root.part("total").animate(500, {"scale": 1.5}, {"scale": 1})
            announce(f"{in_all(game.scores[0])} {self.area.rack_in_words()}")
        if self._has_finished:
            self._present_result(game)
        self._has_moved = self._has_finished = False

    def _present_result(self, game: Game) -> None:
        last = game.turns[-1]
        over = tr_plural(
            "The Duel is over, with {count} point.",
            "The Duel is over, with {count} points.",
            game.scores[0],
        )
        announce(f"{turn_name(last)}, {last.points}. {over}")
        self._root.part("end").animate(450, {"opacity": 0}, {})
        self._root.part("headline").focus()

    def _find_target(self, deal: Deal) -> None:
        app, games = self._visit.app, recall(self._visit.app, "target", deal)
        self._target_deal, self.target = deal, games[-1].scores[0] if games else None
        self._target_search.close()
        self._target_search = scope = self._visit.scope.child()
        if games is None:
            search = work_out(app, "target", deal, target_line)
            scope.after_paint(lambda: scope.work(search, self._found_target))

    def _found_target(self, games: list[Game]) -> None:
        self.target = games[-1].scores[0]
        self._visit.redraw()

    def _move(self, move: Move) -> None:
        refusal = self.stored_game.move(move)
        # After midnight there is nothing to say here: the next draw brings the new Duel.
        if refusal and refusal != LOCKED:
            self.area.refuse(refusal)
        self._has_moved = refusal is None
        self._visit.redraw()
        if self._has_moved and self.game.is_over:
            self._is_finishing = True
            self._visit.scope.after_paint(self._finish)

    def _finish(self) -> None:
        self._is_finishing, self._has_finished = False, self.game.is_over
        self._visit.redraw()
        self._visit.scope.spawn(ask_to_persist())

    def _ask_to_pass(self) -> None:
        left = DUEL_MOVES - len(self.game.turns)
        text = (
            tr("A pass uses up your last move and scores nothing.")
            if left == 1
            else tr(
                "A pass uses up one of your {count} moves and scores nothing. You keep your tiles.",
                count=left,
            )
        )
        confirm(
            self.area.turn_scope,
            tr("Pass this move?"),
            text,
            tr("Pass"),
            self._pass,
            tr("Keep playing"),
        )

    def _pass(self) -> None:
        self.area.clear()
        self._move(Pass())

    def _show_ranks(self) -> None:
        if self.target is not None:
            dialog = Dialog(self._visit.scope, "ranks-dialog", target=self.target)
            rungs = ladder(self.game.scores[0], self.target)
            dialog.root.part("rungs").append(*map(rung_element, rungs))
