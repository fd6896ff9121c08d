"""The app as Stacked's code is handed it."""

from engine.stacked.rules import StackedRules
from engine.stacked.words.word_list import WordList
from ui.app.context import App
from ui.stacked.model.daily import DuelDaily


class StackedApp(App):
    def __init__(self, app: App, words: WordList) -> None:
        super().__init__(app.store, app.clock, app.chance)
        self.words = words
        self.rules = StackedRules(words)
        self.daily = DuelDaily(self, self.rules, words)
        self.ledger = self.daily.ledger
