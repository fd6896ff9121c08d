import gc

import pytest

from engine.stacked.rules import StackedRules
from tools.words import load

# At the usual 700, collecting garbage is a fifth of the time that it takes to find the tests.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def words():
    return load()


@pytest.fixture(scope="session")
def rules(words):
    return StackedRules(words)
