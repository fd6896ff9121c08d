"""A test game: a Duel on a fresh deal, or on one that a friend has sent as a challenge."""

from collections.abc import Callable

from engine.stacked.game import LANGUAGES, Game
from engine.stacked.payloads import Challenge, write_challenge
from ui.browser.device import way_to_install
from ui.browser.dom import Element, clone
from ui.browser.location import go_to, link_to
from ui.browser.scope import Scope
from ui.language import tr, translatable
from ui.settings.model.profile import read_profile
from ui.shell import share
from ui.shell.drawing import Rows
from ui.shell.naming import with_name
from ui.shell.screen import Screen
from ui.stacked.duel.duel_play import DuelPlay
from ui.stacked.duel.language_choice import offer_language
from ui.stacked.model.duel import challenge_phrases as phrases
from ui.stacked.model.duel.challenges import CHALLENGES, Challenger, challengers, note_sent
from ui.stacked.model.duel.summaries import challenge_message
from ui.stacked.model.duel.test_games import TestGame, draft_key, start_test_game
from ui.stacked.model.duel_records import is_test_seed
from ui.stacked.model.phrases import hints_used, turn_name
from ui.stacked.model.play_area.play_state import Message
from ui.stacked.model.words import untagged
from ui.stacked.play_area.hints import Hints


class TestGameScreen(Screen):
    """`#/test/SEED` plays that deal, and `#/test` or `#/test/LANGUAGE` starts a new one."""

    template = "test-game-screen"
    title = translatable("Test game")
    section = "play"

    def open(self) -> None:
        if not is_test_seed(untagged(self.argument)[1]):
            language = self.argument if self.argument in LANGUAGES else ""
            go_to(f"test/{start_test_game(self.app, language)}", replace=True)
            return
        stored_game = TestGame(self.app, self.argument)
        self._duel = DuelPlay(self.visit, self.root, stored_game)
        self._hints = Hints(self.visit, self.root, self._duel.area, stored_game)
        offer_language(self.visit, stored_game.game.deal.language)
        self._lines = Rows(self.root.part("lines"), _line_element)
        self._friends: list[Challenger] = []
        self._friends_text: str | None = None
        # On an iPhone a link opens in Safari, whose storage the installed app cannot see.
        self._may_have_app = way_to_install() == "iphone"
        self.scope.actions(
            self.root,
            share=lambda: self._send(tr("Share"), share.share),
            copy=lambda: self._send(tr("Copy"), share.copy),
            copy_for_app=self._copy_for_app,
        )

    def update(self) -> None:
        store = self.app.store
        if (text := store.text(CHALLENGES.at(self.argument).name)) != self._friends_text:
            self._friends_text, self._friends = text, challengers(self.app, self.argument)
        self._duel.update(draft_key(store, self._duel.stored_game.key))
        self._hints.update()

    def draw(self) -> None:
        is_dared = self._friends and not self._duel.game.turns
        dare = Message(phrases.dare(self._friends)) if is_dared else None
        self._duel.draw(self._hints.message or dare, self._hints.marks)

    def draw_surroundings(self) -> None:
        root, game, friends = self.root, self._duel.game, self._friends
        self._hints.draw()
        self._duel.draw_surroundings()
        root.set_data(challenge=bool(friends)).fill(
            name=tr("Challenge") if friends else tr(self.title)
        )
        root.fill(subtitle=phrases.to_beat(friends) if friends and not game.is_over else "")
        root.control("copy_for_app").show(self._may_have_app and bool(friends))
        root.part("versus").show(game.is_over and bool(friends))
        if game.is_over and friends:
            root.fill(outcome=phrases.outcome(game.scores[0], friends))
            self._lines.draw(
                [(tr("You"), game), *((each.name, each.games[-1]) for each in friends)]
            )

    def _send(self, verb: str, way: Callable[[Scope, str], None]) -> None:
        def send() -> None:
            record, name = self._duel.stored_game.record, read_profile(self.app.store).name
            deal = record.deal
            challenge = Challenge(deal.seed, name, record.moves, deal.words, deal.language)
            note_sent(self.app, challenge)
            message = challenge_message(self._duel.game, _link(challenge), self._duel.target)
            way(self.scope, message)

        with_name(self.scope, self.app, verb, send)

    def _copy_for_app(self) -> None:
        if challenges := self.app.store.get(CHALLENGES.at(self.argument)):
            links = "\n".join(map(_link, challenges.as_sent()))
            share.copy_for_app(self.scope, links)


def _link(challenge: Challenge) -> str:
    return link_to(f"open/{write_challenge(challenge)}")


def _line_element(line: tuple[str, Game]) -> Element:
    name, game = line
    row = clone("versus-line").fill(name=name, total=game.scores[0])
    row.fill(hints=hints_used(game))
    for turn in game.turns:
        move = clone("score-item").fill(name=turn_name(turn), points=turn.points)
        row.part("moves").append(move.set_data(word=turn_name(turn) if turn.score else None))
    return row
