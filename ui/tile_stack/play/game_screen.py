"""A saved game in any mode, from its first draft to its result."""

from engine.errors import InputError
from engine.tile_stack.game import Game
from engine.tile_stack.moves import Draft, Move
from ui.browser.dom import page
from ui.browser.location import current_route
from ui.errors import in_words
from ui.language import number, tr
from ui.saved_games.screens.turn_taking import TurnTaking, leave
from ui.shell import first_paint
from ui.shell.drawing import Rows
from ui.shell.notices import announce, toast
from ui.shell.screen import Screen
from ui.storage.stored_game import STALE
from ui.tile_stack.model.follow_ups import later_attempt
from ui.tile_stack.model.hand import BAG, Hand
from ui.tile_stack.model.kept import keep_hand
from ui.tile_stack.model.phrases import game_name, item_name, why
from ui.tile_stack.model.progress import note_game
from ui.tile_stack.model.saves import game_shelf
from ui.tile_stack.model.scene import played_turn, scene_of
from ui.tile_stack.model.seated import TileGame
from ui.tile_stack.model.targets import best_challenge, senders
from ui.tile_stack.model.turn_phrases import log, news
from ui.tile_stack.play.blitz import BlitzView
from ui.tile_stack.play.blueprints import Blueprints
from ui.tile_stack.play.dialogs import GameDialogs, log_row
from ui.tile_stack.play.result import Result
from ui.tile_stack.play_area.dashboards import Dashboards, Tray
from ui.tile_stack.play_area.diagrams import board_model
from ui.tile_stack.play_area.play_area import PlayArea

RECENT_TURNS = 6


class GameScreen(Screen):
    template = "ts-game-screen"
    title = "Tile Stack"
    section = "play"
    help = "tile-stack-help"

    def open(self) -> None:
        visit, root, scope = self.visit, self.root, self.scope
        try:
            seated = TileGame(game_shelf(self.app), self.argument, self.redraw, self._picked)
        except InputError as error:
            leave(in_words(error))
            return
        self._seated, game = seated, seated.game
        self.title = game_name(game.deal)
        self._area = PlayArea[Hand](visit, root, self._play, self._keep, side=game.layout.side)
        self._turns = TurnTaking(visit, root, seated)
        self._dashboards = Dashboards(root, game)
        self._tray = Tray(root, self._area.controls.tiles)
        self._blueprints = Blueprints(visit, root, seated)
        self._blitz = BlitzView(visit, root, seated) if seated.clock else None
        self._dialogs = GameDialogs(visit, root, seated, self._turns, self._play, self._area.refuse)
        self._result = Result(visit, root, seated)
        self._recent = Rows(root.part("recent"), log_row)
        self._keeper = first_paint.Keeper(scope, self._keep_first_paint)
        self._shown: tuple[Game, object] = seated.last_seen, None
        self._fill_in(game)
        # A game that was finished on another device counts towards the cards won here too.
        note_game(self.app.store, game)
        scope.on_close(seated.close)

    def update(self) -> None:
        seated, area = self._seated, self._area
        if not current_route().endswith(seated.seed):
            # A new game is about to open, and it may have replaced this one.
            return
        if self._blitz:
            self._blitz.update()
        self._turns.update(self._is_held)
        before, here = self._shown
        if seated.game is not before or seated.here != here:
            self._shown = seated.game, seated.here
            self._dialogs.drop_question()
            area.show(seated.hand(), played_turn(before, seated.game))
            # The computer and the clock wait for the turn that has just begun to play back.
            seated.pace(self.scope, self._is_held)
        area.is_paused = seated.is_frozen

    def draw(self) -> None:
        seated, area, game = self._seated, self._area, self._seated.game
        area.draw(scene_of(game, area.hand, seated.verdict(area.hand), seated.next_here))
        self._tray.draw(game, is_waiting=area.hand is None)
        # A blueprint is a secret, so it goes at once.
        self._blueprints.draw()

    def draw_surroundings(self) -> None:
        seated, area, game = self._seated, self._area, self._seated.game
        self._dashboards.draw(game, area.board.beat)
        self._dialogs.draw()
        if self._blitz:
            self._blitz.draw()
        self._result.draw(is_due=game.is_over and area.board.beat is None)
        self._turns.draw()
        self._recent.draw(log(game, RECENT_TURNS))
        self.root.control("recall").set_aria(disabled=not seated.may_recall)
        self._keeper.soon()

    @property
    def _is_held(self) -> bool:
        return self._area.board.beat is not None or self._dialogs.is_asking

    def _fill_in(self, game: Game) -> None:
        """The parts that stay the same all game."""
        root, seated = self.root.fill(name=self.title), self._seated
        if challenge := best_challenge(self.app.store, game.deal):
            root.fill(
                # Translators: A short label above the friend's score to beat.
                challenger=tr("Beat {name}", name=senders([challenge])[0]),
                challenge=number(challenge.score),
            )
            root.part("to_beat").show()
        if game.mode == "coop":
            root.part("monument").append(board_model(game.monument, "solid"))
        if not game.is_over and (later := later_attempt(seated.shelf, game.deal)):
            root.part("later").show().set_attribute("href", f"#/{seated.kind.route(later)}")
        # The full rules, opened from the help, lead back to this game.
        link = page().find("#tile-stack-help").part("rules")
        link.set_attribute("href", f"#/tile-stack/rules/{seated.kind.route(seated.seed)}")
        self.scope.on_close(lambda: link.set_attribute("href", "#/tile-stack/rules"))

    def _play(self, moves: list[Move]) -> None:
        refusal = self._seated.move(*moves)
        self.update()
        game, hand = self._seated.game, self._area.hand
        if refusal == STALE:
            toast(why(STALE), seconds=6)
        elif refusal:
            self._area.refuse(why(refusal))
        elif hand and hand.pick == BAG:
            announce(tr("You drew {tile}.", tile=item_name(hand.motif)))
        elif game.is_just_recalled:
            announce(f"{news(game)}.")

    def _keep(self, hand: Hand) -> None:
        keep_hand(self.app.store, hand, self._seated.seed, len(self._seated.record.moves))

    def _picked(self) -> tuple[Draft, ...]:
        return self._area.hand.draft if self._area.hand else ()

    def _keep_first_paint(self) -> None:
        store, seated = self.app.store, self._seated
        is_timed = seated.clock is not None and not seated.game.is_over
        if self._area.board.beat or is_timed or not store.has(seated.stored_game.key):
            first_paint.forget(store, "elsewhere")
        else:
            first_paint.keep(store, "elsewhere", seated.kind.route(seated.seed), None, self.root)
