from itertools import count

import pytest

from engine.chance import Chance
from tests.fakes import FakeClock, FakeStorage
from ui.app.context import App
from ui.app.store import Store
from ui.stacked.model.context import StackedApp


@pytest.fixture
def storage():
    return FakeStorage()


@pytest.fixture
def clock():
    return FakeClock("2027-03-01 09:00")


@pytest.fixture
def new_tab(storage, clock, words):
    tabs = count()
    return lambda: StackedApp(App(Store(storage), clock, Chance("tab", next(tabs))), words)


@pytest.fixture
def app(new_tab):
    return new_tab()
