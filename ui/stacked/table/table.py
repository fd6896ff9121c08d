"""The board, rack and controls that every way of playing Stacked shares."""

from collections.abc import Callable

from engine.records import Refusal
from engine.stacked.board import Board, Play, Square
from engine.stacked.game import Game
from engine.stacked.judging import RefusedPlay, judge
from engine.stacked.scoring import Score, score
from ui.browser.dom import Element, Point
from ui.browser.gestures import Drag, Gestures, Pinch
from ui.browser.scope import Scope
from ui.shell.feedback import cue
from ui.stacked.model import draft as drafts
from ui.stacked.model.camera import Camera, word_being_built
from ui.stacked.model.context import StackedApp
from ui.stacked.model.draft import Draft
from ui.stacked.model.phrases import tile_name, why
from ui.stacked.table.board_view import BoardView
from ui.stacked.table.glossary import Glossary
from ui.stacked.table.lens import Lens
from ui.stacked.table.letter_picker import pick_letter
from ui.stacked.table.rack_view import RackView
from ui.stacked.table.tile_drag import TileDrag
from ui.stacked.table.typist import Typist
from ui.stacked.table.verdict_view import Tone, VerdictView


class Table:
    """`root` holds the markup of the `table` macro. The screen handles Pass and Swap itself.

    `on_play` is handed the laid tiles at Play word. `on_change` is told when the draft changes.
    """

    def __init__(
        self,
        app: StackedApp,
        scope: Scope,
        root: Element,
        on_play: Callable[[Play], object],
        on_change: Callable[[], object] = lambda: None,
    ) -> None:
        self.draft = Draft(Board(), "")
        self.view = BoardView(root)
        self.rack = RackView(root.part("rack"))
        self.lens = Lens(scope, root, self.view)
        self.turn_scope = scope.child()
        """Closed when the position changes. A question about this turn belongs in it."""
        self._app, self._scope, self._root = app, scope, root
        self._on_play, self._on_change = on_play, on_change
        self._verdict = VerdictView(root.part("verdict"))
        self._gestures = Gestures(scope, root, self._tap, self._grab, self._spread)
        self._typist = Typist(scope, self)
        self._draft_key: str | None = None
        self._prompt: tuple[str, Tone] = ("", "plain")
        self._has_news = False
        self._can_play = True
        self._ghosts: Play = ()
        self._glossary = Glossary(scope, app.words)
        scope.actions(
            root,
            shuffle=self._shuffle,
            clear=self.clear,
            play=self.play,
            two_letter_words=self._glossary.list_two_letter_words,
        )

    def sit(
        self, game: Game, seat: int | None, draft_key: str | None = None, can_play: bool = True
    ) -> None:
        """Show a position with this seat's rack, or with none. Its draft is kept under that key.

        Without `can_play`, the rack can be put in order and tiles tried out, but not played.
        """
        self._can_play = can_play
        self._root.part("hand").set_data(trying=not can_play)
        self._gestures.cancel()
        self._typist.put_away()
        self.turn_scope.close()
        self.turn_scope = self._scope.child()
        saved = self.draft.saved() if draft_key == self._draft_key else None
        if draft_key and not (saved and saved.game == game.deal.seed):
            saved = self._app.store.read(draft_key, drafts.FORMAT)
        self._draft_key, self._ghosts = draft_key, ()
        self.draft = Draft(game.board, "") if seat is None else Draft.resume(game, seat, saved)
        last = game.turns[-1].move if game.turns else None
        self.view.flag(
            "last", [(row, col) for row, col, _ in last] if isinstance(last, tuple) else []
        )
        self.view.flag("hint")
        self._draw()
        self.lens.fit()

    def prompt(self, text: str, tone: Tone = "plain") -> None:
        """What to say whenever no tile is laid or selected."""
        self._prompt, self._has_news = (text, tone), tone != "plain"
        if not self.draft.laid and self.draft.selected is None:
            self.say(text, tone)

    def say(self, text: str, tone: Tone = "plain") -> None:
        """Say something until the next gesture."""
        self._verdict.say(text, tone)

    def rack_in_words(self) -> str:
        return f"Your rack: {', '.join(map(tile_name, self.draft.rack))}."

    def suggest(self, ghosts: Play) -> None:
        self._ghosts = ghosts
        self.view.draw(self.draft.board, self.draft.play, ghosts)

    def refuse(self, refusal: Refusal) -> None:
        """Say why, and mark the squares. The tiles stay where they are."""
        squares = refusal.squares if isinstance(refusal, RefusedPlay) else ()
        self.view.flag("fault", [square for square in squares if self.view.board.is_open(square)])
        if not all(map(self.lens.camera.shows, squares)):
            self.lens.fit()
        self.say(why(refusal), "bad")
        cue(self._app.store, "refuse")

    def celebrate(self, earned: Score) -> None:
        """Ripple along a word that has just been played."""
        for number, square in enumerate(earned.words[0].squares):
            if tile := self.view.square(square).first("[data-tile]"):
                rise = 0.1 + 0.5 * number / len(earned.words[0].squares)
                tile.animate(
                    900,
                    {"translate": "0 0"},
                    {"translate": "0 0", "offset": rise},
                    {"translate": "0 -18%", "offset": rise + 0.2},
                    {"translate": "0 0"},
                )
        cue(self._app.store, "triumph" if earned.uses_all_tiles else "score")

    def play(self) -> None:
        self._gestures.cancel()
        # A slow double tap on Play word should not replace the news of the move with a scolding.
        is_echo, self._has_news = self._has_news and not self.draft.laid, False
        if not self._can_play:
            self.say("It is not your turn yet. Your tiles will stay where you have laid them.")
        elif self.draft.rack and not is_echo:
            self._on_play(self.draft.play)

    def clear(self) -> None:
        self._gestures.cancel()
        starts = {slot: self._middle_of(laid.square) for slot, laid in self.draft.laid.items()}
        self.draft.clear()
        self._changed()
        self.lens.fit()
        for slot, start in starts.items():
            self.rack.glide(slot, start)

    def tap_square(self, square: Square) -> None:
        if (slot := self.draft.slot_on(square)) is not None:
            self.return_to_rack(slot, self._middle_of(square))
        elif self.draft.selected is not None:
            self.put(self.draft.selected, square)
        else:
            self._inspect(square)

    def put(self, slot: int, square: Square, dropped_at: Point | None = None) -> None:
        """Lay a tile, first asking for its letter if it is a blank."""
        if self.draft.needs_letter(slot) and not self.draft.refuse(slot, square):
            letters = self.draft.letters_for(slot, square)
            pick_letter(self.turn_scope, letters, lambda letter: self.lay(slot, square, letter))
        elif not self.lay(slot, square) and dropped_at:
            self.rack.glide(slot, dropped_at)

    def lay(self, slot: int, square: Square, letter: str = "") -> bool:
        refusal = self.draft.lay(slot, square, letter)
        self._changed()
        if refusal:
            self.refuse(refusal)
            return False
        board = self.draft.board
        self.lens.aim(Camera.framing(board.size, word_being_built(board, self.draft.play)))
        self.view.square(square).find("[data-tile]").animate(180, {"scale": 1.3}, {"scale": 1})
        cue(self._app.store, "place")
        return True

    def return_to_rack(self, slot: int, start: Point | None = None, gap: int | None = None) -> None:
        was_laid = slot in self.draft.laid
        self.draft.take_back(slot)
        if gap is not None:
            slot = self.draft.reorder(slot, gap)
        self._changed()
        if was_laid and not self.draft.laid:
            self.lens.fit()
        if start:
            self.rack.glide(slot, start)

    def _tap(self, target: Element) -> None:
        if self._gestures.pointer_type == "touch":
            self._typist.put_away()
        if square := self.view.square_of(target):
            is_idle = self.draft.selected is None and self.draft.slot_on(square) is None
            if is_idle and self.draft.rack and self._gestures.pointer_type == "mouse":
                self._typist.point_at(square)
            self.tap_square(square)
        elif (slot := self.rack.slot_of(target)) is None:
            return
        elif laid := self.draft.laid.get(slot):
            self.return_to_rack(slot, self._middle_of(laid.square))
        else:
            self.draft.select(slot)
            self._draw()
            cue(self._app.store, "lift")

    def _grab(self, target: Element, point: Point) -> Drag | None:
        square = self.view.square_of(target)
        slot = self.draft.slot_on(square) if square else self.rack.slot_of(target)
        if slot is None:
            return self.lens.hold(point) if self.view.element.contains(target) else None
        if not square and slot in self.draft.laid:
            return None
        cue(self._app.store, "lift")
        return TileDrag(self, slot, self._gestures.pointer_type)

    def _spread(self, target: Element) -> Pinch | None:
        is_carrying = self._root.first("[data-lifted]") is not None
        return self.lens.hold() if self.view.element.contains(target) and not is_carrying else None

    def _inspect(self, square: Square) -> None:
        board = self.draft.board
        was_peeking = self.view.square(square).data("peek") is not None
        self._draw()
        top, under = board.top(square), board.under(square)
        if top and under and not was_peeking:
            self.view.flag("peek", [square])
            self.say(f"Under the {tile_name(top)} is {tile_name(under)}. This square is locked.")
        if not was_peeking:
            self._glossary.look_up_at(board, square)

    def _shuffle(self) -> None:
        self._gestures.cancel()
        before = list(zip(self.draft.rack, self.rack.middles(), strict=True))
        self.draft.shuffle(self._app.chance)
        self._changed()
        for slot, tile in enumerate(self.draft.rack):
            origin = next(place for place in before if place[0] == tile)
            before.remove(origin)
            self.rack.glide(slot, origin[1])

    def _changed(self) -> None:
        self._has_news = False
        self._save()
        self._draw()
        self._on_change()

    def _save(self) -> None:
        if self._draft_key:
            self._app.store.write_quietly(self._draft_key, drafts.FORMAT.write(self.draft.saved()))

    def _draw(self) -> None:
        draft = self.draft
        self.view.draw(draft.board, draft.play, self._ghosts)
        self.view.flag("fault")
        self.view.flag("peek")
        self.rack.draw(draft)
        verdict = judge(draft.board, draft.play, self._app.words)
        is_legal = isinstance(verdict, Score)
        self.view.flag("word", word_being_built(draft.board, draft.play) if is_legal else ())
        self._root.control("play").set_data(waiting=not is_legal)
        if isinstance(verdict, Score):
            self._verdict.itemise(verdict)
        elif verdict.words:
            self._verdict.itemise(score(draft.board, draft.play), verdict.words)
        elif draft.laid:
            self.say(why(verdict))
        elif draft.selected is not None:
            self.say("Now tap a square, or a tile to stack on it.")
        else:
            self.say(*self._prompt)

    def _middle_of(self, square: Square) -> Point:
        return self.view.square(square).box().middle
