"""What a module of figures measures with: one browser, the two builds and the stock page."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from playwright.sync_api import BrowserContext, Page, Playwright, sync_playwright

from tools.bench.builds import CURRENT, Build, build_release
from tools.bench.stock import write_stock_site
from tools.browser.chromium import FLAGS, find_chromium, launch
from tools.browser.host import Host
from tools.browser.identities import IPHONE
from tools.browser.phones import Phones


@dataclass(frozen=True)
class Device:
    """One build of the game, in Chromium as itself or under an iPhone's identity."""

    build: Build
    is_iphone: bool

    @property
    def is_released(self) -> bool:
        return self.build != CURRENT

    @property
    def identity(self) -> dict[str, Any]:
        return IPHONE if self.is_iphone else {}


class Bench:
    """Each part starts when it is first used, and all end with the run."""

    def __init__(self, cleanup: ExitStack, playwright: Playwright) -> None:
        self._cleanup, self._playwright = cleanup, playwright
        self.builds = builds = CURRENT, build_release()
        self.all_devices = [Device(build, iphone) for iphone in (False, True) for build in builds]
        self.devices = self.all_devices[:3]
        """Without the last release as an iPhone, which there is time for only at start-up."""
        self.browser = cleanup.enter_context(launch(playwright))
        self._phones = {build: self._phones_of(build.site) for build in builds}

    def open(self, device: Device, route: str = "", **options: Any) -> Page:
        """The game in a new profile with nothing on disk, as the browser tests open it."""
        return self._phones[device.build](route, **device.identity, **options)

    def host_of(self, device: Device) -> Host:
        return self._phones[device.build].host

    @cached_property
    def stock(self) -> Phones:
        """Opens the stock PyScript page."""
        folder = self._scratch_folder()
        write_stock_site(folder)
        return self._phones_of(folder)

    def serve(self, folder: Path) -> Host:
        """Each host is an origin, and so has storage of its own."""
        return self._cleanup.enter_context(Host(folder, compress=True))

    def lasting_profile(self, user_agent: str | None = None, script: str = "") -> BrowserContext:
        """A browser with caches on disk, like a returning player's."""
        profile = self._playwright.chromium.launch_persistent_context(
            self._scratch_folder(),
            executable_path=find_chromium(self._playwright.chromium),
            args=FLAGS,
            viewport={"width": 390, "height": 844},
            has_touch=True,
            is_mobile=True,
            timezone_id="UTC",
            user_agent=user_agent,
        )
        if script:
            profile.add_init_script(script)
        return self._cleanup.enter_context(profile)

    def _phones_of(self, folder: Path) -> Phones:
        phones = Phones(self.browser, self.serve(folder))
        self._cleanup.callback(phones.close)
        return phones

    def _scratch_folder(self) -> Path:
        return Path(self._cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))


@contextmanager
def open_bench() -> Iterator[Bench]:
    with sync_playwright() as playwright, ExitStack() as cleanup:
        yield Bench(cleanup, playwright)
