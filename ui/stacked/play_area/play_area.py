"""The play area: the board, rack and buttons that every way of playing Stacked shares."""

from collections.abc import Callable
from functools import partial

from engine.records import Refusal
from engine.stacked.board import Play, Square
from engine.stacked.game import Game
from engine.stacked.scoring import Score
from engine.stacked.words.word_list import WordList
from ui.browser.dom import Element, Point
from ui.browser.gestures import Gestures
from ui.language import tr, translatable
from ui.shell.feedback import cue
from ui.shell.games import Visit
from ui.shell.notices import toast
from ui.stacked.model.phrases import tile_name, why
from ui.stacked.model.play_area import cursor
from ui.stacked.model.play_area.draft import KNOWS_CONTROLS, Draft, SavedDraft
from ui.stacked.model.play_area.landing import Landing
from ui.stacked.model.play_area.play_state import NO_MARKS, NO_MESSAGE, Marks, Message, PlayState
from ui.stacked.play_area.glossary import Glossary
from ui.stacked.play_area.keyboard import Commands, Keyboard
from ui.stacked.play_area.letter_picker import pick_letter
from ui.stacked.play_area.play_view import PlayView
from ui.stacked.play_area.tile_drag import TileDrag
from ui.storage.keys import Flag, Key
from ui.storage.stored_game import STALE
from ui.touch.pointers import Drag, Pinch

NOT_YOUR_TURN = translatable(
    "It is not your turn yet. Your tiles will stay where you have laid them."
)


class PlayArea:
    """A part of a screen. It turns gestures into changes of a `PlayState`, and draws that.

    `root` holds the `stage` and `hand` macros. `on_play` is handed the laid tiles at Play word;
    the screen handles Pass and Swap itself. A gesture draws this part alone, at once, so that a tap
    stays quick. If it changed the draft, the rest of the screen follows after the paint.
    """

    def __init__(
        self, visit: Visit, root: Element, on_play: Callable[[Play], object], words: WordList
    ) -> None:
        app, scope = visit.app, visit.scope
        self._visit, self._root, self._on_play = visit, root, on_play
        self._store = app.store
        self._state = PlayState(words)
        self._view = PlayView(scope, root, self._state)
        self.board, self.rack = self._view.board, self._view.rack
        self.turn_scope = scope.child()
        """Closed when the position changes. A question about this turn belongs in it."""
        self._position: object = None
        self._draft_key: Key[SavedDraft] | None = None
        self._saved_draft = self.draft.saved()
        self._has_just_moved = False
        self._glossary = Glossary(scope, words)
        hold_still = self._view.camera.hold_still
        self._gestures = Gestures(scope, root, self._tap, self._grab, self._spread, hold_still)
        commands = Commands(self._play, self.clear, self._tap_square, self._changed)
        Keyboard(scope, self._state, self._view, commands)
        scope.actions(
            root,
            shuffle=self._shuffle,
            clear=self.clear,
            play=self._play,
            two_letter_words=self._glossary.list_two_letter_words,
        )
        # A page that is out of sight is not painted, and may never come back.
        scope.on("window", "pagehide", lambda _: self._save_draft())
        scope.on("document", "visibilitychange", lambda _: self._save_draft())
        scope.on_close(self._save_draft)

    @property
    def draft(self) -> Draft:
        return self._state.draft

    def rack_in_words(self) -> str:
        return tr("Your rack: {tiles}.", tiles=", ".join(map(tile_name, self.draft.rack)))

    def update(
        self,
        game: Game,
        seat: int | None,
        draft_key: Key[SavedDraft] | None = None,
        can_play: bool = True,
    ) -> None:
        """Follow the game, with this seat's rack or with none. The draft is kept under that key.

        Without `can_play`, the rack can be put in order and tiles tried out, but not played.
        """
        position = game.deal, game.turns, seat, draft_key, can_play
        if position == self._position:
            return
        self._position = position
        self._gestures.cancel()
        self.turn_scope.close()
        self.turn_scope = self._visit.scope.child()
        self._save_draft()
        is_same_game = self.draft.game == game.deal.seed
        self._has_just_moved = is_same_game and len(game.turns) == self.draft.turn + 1
        if is_same_game and self.draft.rack and draft_key == self._draft_key:
            saved: SavedDraft | None = self.draft.saved()
        else:
            saved = self._store.get(draft_key) if draft_key else None
        self._state.set_position(game, seat, saved, can_play)
        self._state.knows_controls = self._store.has(KNOWS_CONTROLS)
        self._draft_key, self._saved_draft = draft_key, self.draft.saved()
        if self._has_just_moved and (earned := game.turns[-1].score):
            self.celebrate(earned)

    def draw(self, prompt: Message = NO_MESSAGE, marks: Marks = NO_MARKS) -> None:
        """The `prompt` shows whenever no tile is laid and there is nothing else to say."""
        self._state.prompt = prompt
        self._state.mark(marks)
        self._view.draw()

    def say(self, message: Message) -> None:
        """Show a message until the next gesture."""
        self._state.remark = message
        self._view.draw()

    def refuse(self, refusal: Refusal) -> None:
        """Say why, and mark the squares. The tiles stay where they are."""
        if refusal == STALE:
            toast(why(STALE), seconds=6)
            self._visit.redraw()
        else:
            self._state.refuse(refusal)
            self._changed()

    def celebrate(self, earned: Score) -> None:
        """Send a ripple along a word, with its sound."""
        self.turn_scope.after_paint(lambda: self._view.ripple(earned))
        cue(self._store, "triumph" if earned.uses_all_tiles else "score")

    def clear(self) -> None:
        self._gestures.cancel()
        for slot, laid in self.draft.laid.items():
            self._view.glides[slot] = self._view.middle_of(laid.square)
        self._state.clear()
        self._changed()
        # At once, since a pass or a swap may follow and end the game.
        self._save_draft()

    def _play(self) -> None:
        self._gestures.cancel()
        # A slow double tap on Play word should not replace the news of the move with a scolding.
        is_echo, self._has_just_moved = self._has_just_moved and not self.draft.laid, False
        if not self._state.can_play:
            self.say(Message(tr(NOT_YOUR_TURN)))
        elif self.draft.rack and not is_echo:
            self._save_draft()
            if self._state.legal_word and not self._state.knows_controls:
                self._store.set(KNOWS_CONTROLS, Flag())
            self._on_play(self.draft.play)
            self._glossary.keep_offline()

    def _tap(self, target: Element) -> None:
        state, pointer = self._state, self._gestures.pointer_type
        if pointer == "touch":
            state.cursor = None
        if square := self.board.square_of(target):
            is_idle = self.draft.selected is None and self.draft.slot_on(square) is None
            if is_idle and self.draft.rack and pointer == "mouse":
                cursor.point_at(state, square)
                self.board.element.focus()
            self._tap_square(square)
        elif (slot := self.rack.slot_of(target)) is not None:
            self._tap_slot(slot)
        else:
            self._view.draw()

    def _tap_slot(self, slot: int) -> None:
        if laid := self.draft.laid.get(slot):
            self._take_back(slot, self._view.middle_of(laid.square))
        else:
            self._state.select(slot)
            self._view.draw()
            cue(self._store, "lift")

    def _tap_square(self, square: Square) -> None:
        if (slot := self.draft.slot_on(square)) is not None:
            self._take_back(slot, self._view.middle_of(square))
        elif self.draft.selected is not None:
            self._put(self.draft.selected, square)
        else:
            if self._state.inspect(square):
                self._glossary.look_up_at(self.draft.board, square, self.board.square(square))
            self._view.draw()

    def _grab(self, target: Element, point: Point) -> Drag | None:
        square = self.board.square_of(target)
        slot = self.draft.slot_on(square) if square else self.rack.slot_of(target)
        if slot is None:
            return self._view.camera.hold(point) if self.board.element.contains(target) else None
        if not square and slot in self.draft.laid:
            return None
        cue(self._store, "lift")
        pointer, dropped = self._gestures.pointer_type, partial(self._drop, slot)
        return TileDrag(self._state, self.board, self.rack, slot, pointer, dropped)

    def _spread(self, target: Element) -> Pinch | None:
        is_free = target.closest('.board[data-gestures=""]') and not self._root.first(
            "[data-lifted]"
        )
        return self._view.camera.hold() if is_free else None

    def _drop(self, slot: int, landing: Landing, point: Point) -> None:
        if landing.square is None:
            self._take_back(slot, point, landing.gap)
        elif not self._put(slot, landing.square):
            self.rack.glide(slot, point)

    def _put(self, slot: int, square: Square, letter: str = "") -> bool:
        """Lay a tile, first asking for its letter if it is a blank. False if it cannot go there."""
        if not letter and self.draft.needs_letter(slot) and not self.draft.refuse(slot, square):
            letters = self.draft.letters_for(slot, square)
            pick_letter(
                self.turn_scope, self.draft.board.tiles, letters, partial(self._put, slot, square)
            )
            return True
        is_laid = self._state.lay(slot, square, letter)
        self._changed()
        return is_laid

    def _take_back(self, slot: int, start: Point, gap: int | None = None) -> None:
        self._view.glides[self._state.take_back(slot, gap)] = start
        self._changed()

    def _shuffle(self) -> None:
        self._gestures.cancel()
        before = list(zip(self.draft.rack, self.rack.middles(), strict=True))
        self._state.shuffle(self._visit.app.chance)
        for slot, tile in enumerate(self.draft.rack):
            origin = next(place for place in before if place[0] == tile)
            before.remove(origin)
            self._view.glides[slot] = origin[1]
        self._changed()

    def _changed(self) -> None:
        """Sound what a gesture did and draw it. The draft is saved once that has been painted."""
        if sound := self._state.take_sound():
            cue(self._store, sound)
        self._view.draw()
        self.turn_scope.after_paint(self._save_draft)

    def _save_draft(self) -> None:
        if (draft := self.draft.saved()) != self._saved_draft:
            self._saved_draft, self._has_just_moved = draft, False
            if self._draft_key:
                self._store.set(self._draft_key, draft)
            self._visit.redraw()
