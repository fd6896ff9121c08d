"""What a module of figures measures with."""

import json
import subprocess
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from functools import cached_property
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import dedent
from typing import Any

from playwright.sync_api import Browser, BrowserContext, Page, Playwright, sync_playwright

from tools.bench.stock import write_stock_site
from tools.browser.chromium import FLAGS, find_chromium, launch
from tools.browser.host import Host
from tools.browser.phones import Phones

RUN_PYTHON = """async ([source, given]) => {
    const assets = JSON.parse(document.getElementById("assets").textContent);
    const { whenDefined } = await import(new URL(assets["core.js"].url, location.href));
    const { interpreter } = await whenDefined("py");
    const names = interpreter.runPython("import json; json.loads")(given);
    const result = await interpreter.runPythonAsync(source, { globals: names });
    names.destroy();
    return interpreter.runPython("import json; json.dumps")(result ?? null);
}"""

# For scripts that run in the page. Each resolves once what it waits for has been painted.
WAITS = """() => {
    globalThis.until = async (selector) => {
        const limit = performance.now() + 30_000;
        do {
            if (performance.now() > limit) throw new Error(`${selector} never came.`);
            await new Promise(requestAnimationFrame);
        } while (!document.querySelector(selector));
        await new Promise((resolve) => setTimeout(resolve));
    };
    globalThis.visit = (route, sign = "html[data-ready]") => {
        delete document.documentElement.dataset.ready;
        location.hash = `#/${route}`;
        return until(sign);
    };
}"""


class Bench:
    """Each part starts when it is first used, and all end with the module that used them."""

    def __init__(self, cleanup: ExitStack) -> None:
        self._cleanup = cleanup

    @cached_property
    def host(self) -> Host:
        return self._cleanup.enter_context(Host(compress=True))

    @cached_property
    def stock_host(self) -> Host:
        folder = self._scratch_folder()
        write_stock_site(folder)
        return self._cleanup.enter_context(Host(folder, compress=True))

    @cached_property
    def phone(self) -> Phones:
        """Opens the game, as the browser tests' `phone` does."""
        return self._phones(self.host)

    @cached_property
    def stock(self) -> Phones:
        """Opens the stock PyScript page."""
        return self._phones(self.stock_host)

    def lasting_profile(self, user_agent: str | None = None, script: str = "") -> BrowserContext:
        """A browser with caches on disk, like a returning player's. Other profiles have none."""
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

    def python(self, source: str, **given: object) -> Any:
        """`run_python` in a page of the game that is kept for the purpose."""
        return run_python(self._python_page, source, **given)

    @cached_property
    def _python_page(self) -> Page:
        return self.phone()

    @cached_property
    def _playwright(self) -> Playwright:
        return self._cleanup.enter_context(sync_playwright())

    def _phones(self, host: Host) -> Phones:
        phones = Phones(self._cleanup.enter_context(launch(self._playwright)), host)
        self._cleanup.callback(phones.close)
        return phones

    def _scratch_folder(self) -> Path:
        return Path(self._cleanup.enter_context(TemporaryDirectory(ignore_cleanup_errors=True)))


@contextmanager
def open_bench() -> Iterator[Bench]:
    with ExitStack() as cleanup:
        yield Bench(cleanup)


def run_python(page: Page, source: str, **given: object) -> Any:
    """Run source in the page's own Pyodide, and return its last expression by way of JSON.

    The source may `await`, and sees each of `given` as a variable.
    """
    return json.loads(page.evaluate(RUN_PYTHON, [dedent(source), json.dumps(given)]))


def renderer_memory(page: Page) -> float:
    """Resident megabytes after garbage collection. Close the browser's other pages first."""
    session = page.context.new_cdp_session(page)
    for _ in range(3):
        session.send("HeapProfiler.collectGarbage")
        page.wait_for_timeout(300)
    session.detach()
    browser: Browser | None = page.context.browser
    assert browser
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    renderers = ",".join(str(each["id"]) for each in processes if each["type"] == "renderer")
    sizes = subprocess.check_output(["ps", "-o", "rss=", "-p", renderers], text=True)
    # Chromium keeps a spare, empty renderer beside the page's.
    return max(map(int, sizes.split())) * 1024 / 1e6
