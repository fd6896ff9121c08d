import pytest

from tests.fakes import FakeClock, FakeStorage
from ui.app.context import App


@pytest.fixture
def storage():
    return FakeStorage()


@pytest.fixture
def clock():
    return FakeClock("2027-03-01 09:00")


@pytest.fixture
def new_tab(storage, clock, words):
    return lambda: App(storage, clock, words)


@pytest.fixture
def app(new_tab):
    return new_tab()
