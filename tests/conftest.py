import pytest

from engine.stacked.rules import StackedRules
from tools.words import load


@pytest.fixture(scope="session")
def words():
    return load()


@pytest.fixture(scope="session")
def rules(words):
    return StackedRules(words)
