"""A test game: a Duel on a fresh deal, as often as the player likes, or on a friend's."""

from collections.abc import Callable

from engine.codes.envelope import read_code
from engine.errors import InputError, MalformedError
from engine.stacked.game import Game
from engine.stacked.payloads import Challenge, read_shared
from ui.app.phrases import counted
from ui.browser.dom import clone
from ui.browser.location import go_to
from ui.browser.scope import Scope
from ui.shell import share
from ui.shell.refusal import refuse
from ui.stacked.duel.duel_screen import DuelScreen
from ui.stacked.duel.links import with_challenge_link
from ui.stacked.model.challenges import accept_challenge, challenger
from ui.stacked.model.duels import Trial, is_trial_seed
from ui.stacked.model.phrases import turn_name
from ui.stacked.model.summaries import trial_summary
from ui.stacked.table.hints import Hints


class TrialScreen(DuelScreen):
    title = "Test game"
    _hints: Hints | None = None

    def open(self) -> None:
        if self.argument.startswith("open/"):
            self._take_challenge(self.argument)
        elif is_trial_seed(self.argument):
            self._sit_down(self.argument)
        else:
            go_to(self.new_trial_route(), replace=True)

    def draw(self) -> None:
        super().draw()
        game = self.sitting.game
        self._hints = self._hints or Hints(
            self.app, self.scope, self.root, self.table, self.sitting, self.draw
        )
        self._hints.offer()
        if self._friend:
            name, games = self._friend
            self._draw_challenge(game, name, games[-1])

    def stored(self, key: str) -> None:
        if is_trial_seed(self.argument):
            super().stored(key)

    def _sit_down(self, seed: str) -> None:
        self.sitting = Trial(self.app, seed)
        self._friend = challenger(self.app, seed)
        self.root.set_data(kind="trial").part("top_trial").show()
        self.root.fill(name=self.title, share_name="Challenge a friend")
        self.root.fill(top_trial="New test game", again="New test game")
        self.scope.actions(
            self.root,
            copy=lambda: self._send("Copy", share.copy),
            share=lambda: self._send("Share", share.share),
        )
        super().open()

    def _send(self, verb: str, way: Callable[[Scope, str], None]) -> None:
        def send(link: str) -> None:
            way(self.scope, trial_summary(self.sitting.game, link, self.target))

        with_challenge_link(self.scope, self.app, self.sitting.record, verb, send)

    def _take_challenge(self, text: str) -> None:
        try:
            challenge = read_shared(read_code(text))
            if not isinstance(challenge, Challenge):
                raise MalformedError("This code is not a challenge.")
            accept_challenge(self.app, challenge)
        except InputError as error:
            self.root.show(False)
            refuse(self.scope, error).scope.on_close(self._leave)
        else:
            go_to(f"test/{challenge.seed}", replace=True)

    def _leave(self) -> None:
        if not self.scope.is_closed:
            go_to("daily", replace=True)

    def _draw_challenge(self, game: Game, name: str, theirs: Game) -> None:
        mine, to_beat = game.scores[0], theirs.scores[0]
        self.root.fill(name="Challenge", subtitle=f"{name}: {to_beat} to beat")
        self.root.part("top_trial").show(game.is_over)
        if not game.turns:
            self.table.prompt(f"{name} scored {to_beat} on this deal. You have 3 moves to beat it.")
        if not game.is_over:
            return
        margin = counted(abs(mine - to_beat), "point")
        verdict = f"You win by {margin}!" if mine > to_beat else f"{name} wins by {margin}."
        lines = clone("side-by-side").fill(verdict="A dead heat!" if mine == to_beat else verdict)
        for player, line in (("You", game), (name, theirs)):
            column = clone("side-by-side-line").fill(name=player, total=line.scores[0])
            column.fill(hints=f"{counted(line.hints, 'hint')} used" if line.hints else "")
            for turn in line.turns:
                move = clone("side-by-side-move").fill(word=turn_name(turn), points=turn.points)
                column.part("moves").append(
                    move.set_data(word=turn_name(turn) if turn.score else None)
                )
            lines.append(column)
        self.root.part("challenge").replace_children(lines)
