"""The parts that every screen is handed."""

from engine.stacked.rules import StackedRules
from engine.stacked.words import WordList
from ui.app.ledger import Ledger
from ui.app.ports import Clock, Storage
from ui.app.store import Store


class App:
    def __init__(self, storage: Storage, clock: Clock, words: WordList) -> None:
        self.store = Store(storage)
        self.clock = clock
        self.words = words
        self.rules = StackedRules(words)
        self.ledger = Ledger(self.store, self.rules)
