import os

import pytest
from playwright.sync_api import expect

from tools.browser.chromium import chromium
from tools.browser.host import Host
from tools.browser.phones import Phones
from tools.site.build import build_site
from tools.site.workshop import DIST

expect.set_options(timeout=15_000)


@pytest.fixture(scope="session")
def site():
    # Parallel workers would build over each other, so `make test` builds before it starts them.
    if "PYTEST_XDIST_WORKER" not in os.environ:
        build_site(DIST)
    return DIST


@pytest.fixture(scope="session")
def browser():
    with chromium() as browser:
        yield browser


@pytest.fixture
def host(site):
    with Host(site) as host:
        yield host


@pytest.fixture
def phone(browser, host):
    phones = Phones(browser, host)
    yield phones
    phones.close()
