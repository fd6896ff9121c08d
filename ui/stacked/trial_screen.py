"""A test game: a Duel on a fresh deal, as often as the player likes."""

from random import getrandbits

from engine.chance import Chance
from ui.app.duels import Trial, is_trial_seed, start_trial
from ui.app.summaries import duel_summary
from ui.browser.location import go_to, site_address
from ui.shell import share
from ui.stacked.duel_screen import DuelScreen


class TrialScreen(DuelScreen):
    title = "Test game"

    def open(self) -> None:
        if not is_trial_seed(self.argument):
            go_to(f"test/{start_trial(self.app, Chance(getrandbits(64)))}", replace=True)
            return
        self.sitting = Trial(self.app, self.argument)
        self.root.set_data(kind="trial")
        self.root.fill(name=self.title, top_trial="New test game", again="New test game")
        self.root.part("top_trial").show()
        self.root.part("review").set_attribute("href", f"#/review/{self.sitting.key}")
        self.scope.actions(
            self.root,
            copy=lambda: share.copy(self.scope, self._summary()),
            share=lambda: share.share(self.scope, self._summary()),
        )
        super().open()

    def _summary(self) -> str:
        return duel_summary(self.sitting.game, site_address())
