import gc

import pytest

from engine.stacked.rules import StackedRules
from tools.words import load
from ui.storage.store import Store

# At the usual 700, collecting garbage is a fifth of the time that it takes to find the tests.
gc.set_threshold(50_000)


@pytest.fixture(scope="session")
def words():
    return load()


@pytest.fixture(scope="session")
def rules(words):
    return StackedRules(words)


@pytest.fixture(scope="session", autouse=True)
def _stored_values_read_back_the_same():
    """A store answers with the value that it last wrote, which would hide one that does not."""
    write = Store.set

    def checked(store, key, value):
        assert key.format.parse(key.format.write(value)) == value
        write(store, key, value)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Store, "set", checked)
        yield
