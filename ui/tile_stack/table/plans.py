"""What there is to build: the blueprint that is held up to be seen, and a card's diagram."""

from collections.abc import Callable

from engine.tile_stack.game import Game
from ui.browser.dom import Element, clone
from ui.browser.events import Event
from ui.browser.scope import Scope
from ui.shell.dialogs import Dialog
from ui.shell.notices import announce
from ui.tile_stack.model.phrases import game_name, shape_name, whose
from ui.tile_stack.model.scene import is_secret, viewer_of
from ui.tile_stack.table.models import board_model, card_models, shape_model

TAP_MILLISECONDS = 300


class Plans:
    """A secret blueprint is in the page only while its button is held."""

    def __init__(
        self, scope: Scope, root: Element, game: Game, tell: Callable[[str], object]
    ) -> None:
        self._scope, self._root, self._game, self._tell = scope, root, game, tell
        self._peek = root.part("peek")
        self._button = root.part("blueprint").show(bool(game.deal.ladders))
        self._pressed_at: float | None = None
        self._is_shown = False
        self._drawn: object = None
        root.set_data(secret_plans=is_secret(game))
        scope.on(self._button, "pointerdown", self._press)
        scope.on(self._button, "touchstart contextmenu", Event.prevent_default)
        scope.on(self._button, "keydown", self._key_down)
        scope.on(self._button, "keyup", self._release)
        scope.on(self._button, "click", self._click)
        scope.on(self._button, "blur", lambda _: self._hide() if self._pressed_at is None else None)
        scope.on("window", "pointerup pointercancel", self._release)
        scope.on("window", "blur", lambda _: self._hide())
        scope.on("window", "pointerdown", self._dismiss, capture=True)
        scope.actions(root, diagram=self._open_diagram)
        if game.mode == "coop":
            root.part("plan").append(board_model(game.monument, "solid"))

    def draw(self, game: Game) -> None:
        self._game, viewer = game, viewer_of(game)
        state = (viewer, [player.built for player in game.players])
        if state == self._drawn or not game.deal.ladders:
            return
        self._drawn = state
        self._hide()
        shape = "" if viewer is None or is_secret(game) else game.blueprint(viewer)
        self._root.part("miniature").replace_children(*[shape_model(shape)] if shape else ())
        self._root.part("plan").replace_children(*() if is_secret(game) else self._cards())

    def _seats(self) -> list[int]:
        viewer = viewer_of(self._game)
        if self._game.options.open_table:
            return list(range(len(self._game.players)))
        return [] if viewer is None else [viewer]

    def _cards(self) -> list[Element]:
        game, cards = self._game, []
        for seat in self._seats():
            card = clone("ts-blueprint").fill(owner=f"{whose(game.deal, seat)} blueprint")
            if shape := game.blueprint(seat):
                card.part("model").replace_children(shape_model(shape))
            cards.append(card)
        return cards

    def _show(self) -> None:
        if not self._seats():
            self._tell("The computers keep their blueprints to themselves.")
            return
        self._is_shown = True
        self._peek.replace_children(*self._cards(), clone("ts-blueprint-note"))
        announce(" ".join(map(self._in_words, self._seats())))

    def _in_words(self, seat: int) -> str:
        shape = self._game.blueprint(seat)
        told = shape_name(shape) if shape else "All built"
        return f"{whose(self._game.deal, seat)} blueprint. {told}."

    def _hide(self) -> None:
        self._pressed_at = None
        if self._is_shown:
            self._is_shown = False
            self._peek.replace_children()
            announce("")

    def _press(self, event: Event) -> None:
        if self._is_shown:
            self._hide()
        else:
            self._pressed_at = event.milliseconds
            self._show()

    def _key_down(self, event: Event) -> None:
        if event.key in (" ", "Enter"):
            event.prevent_default()
            if not event.raw.repeat:
                self._press(event)
        elif event.key == "Escape":
            self._hide()

    def _release(self, event: Event) -> None:
        if self._pressed_at is None:
            return
        is_tap = event.milliseconds - self._pressed_at < TAP_MILLISECONDS
        self._pressed_at = None
        if is_secret(self._game) or not is_tap:
            self._hide()
        if is_secret(self._game) and is_tap:
            self._tell("Hold the button to see your blueprint, while the others look away.")

    def _click(self, event: Event) -> None:
        # A screen reader cannot hold, so its click shows the card until the next one.
        if not event.raw.detail:
            self._hide() if self._is_shown else self._show()

    def _dismiss(self, event: Event) -> None:
        if self._is_shown and not self._button.contains(event.target):
            self._hide()

    def _open_diagram(self) -> None:
        game = self._game
        dialog = Dialog(self._scope, "ts-diagram", title=game_name(game.deal))
        dialog.root.set_data(mode=game.mode)
        board = game.monument if game.mode == "coop" else game.setup
        dialog.root.part("models").append(*card_models(board, game.mode))
