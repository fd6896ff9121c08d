"""The parts that every game is handed."""

from dataclasses import dataclass

from engine.chance import Chance
from ui.app.ports import Clock
from ui.app.store import Store


@dataclass
class App:
    """`chance` is the only source of new seeds, ids and shuffles, so a test can fix them all."""

    store: Store
    clock: Clock
    chance: Chance
