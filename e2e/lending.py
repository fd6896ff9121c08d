"""Lends one test after another the same running interpreter, which is most of a start's cost.

The game itself starts again for each, from the storage and the clock that the test asks for.
"""

from tools.browser.phones import (
    MORNING,
    SIZE,
    Phones,
    set_clock,
    stored_items,
    wait_until_ready,
)

# Any other option takes a new profile, and `cold=True` asks for one outright.
LENDABLE = {"size", "scheme", "at", "storage", "reduced_motion", "forced_colors", "permissions"}

PYTHON = """async (source) => {
    const assets = JSON.parse(document.getElementById("assets").textContent);
    const { whenDefined } = await import(new URL(assets["core.js"].url, location.href));
    (await whenDefined("py")).interpreter.runPython(source);
}"""
STOP = """
import gc
from ui.browser.scope import Scope
gc.unfreeze()
for scope in [each for each in gc.get_objects() if type(each) is Scope]:
    scope.close()
"""
START = "import ui.main; ui.main.start()"
CLEAR = """async () => {
    for (const dialog of document.querySelectorAll("dialog[open]")) dialog.close();
    for (const part of document.querySelectorAll("main, #toasts, #announcer")) part.innerHTML = "";
    for (const part of document.querySelectorAll("html, #trouble")) {
        for (const name of Object.keys(part.dataset)) delete part.dataset[name];
        part.removeAttribute("style");
    }
    document.activeElement.blur();
    await new Promise((done) => requestAnimationFrame(() => setTimeout(done)));
}"""
ARRIVE = """([route, items]) => {
    localStorage.clear();
    sessionStorage.clear();
    for (const [key, text] of Object.entries(items)) localStorage.setItem(key, text);
    history.replaceState(null, "", location.pathname + route);
    document.documentElement.dataset.waking = "";
    dispatchEvent(new HashChangeEvent("hashchange"));
}"""
# A test that has put a stand-in for part of the browser has spoilt the page for the next.
IS_PRISTINE = """() => {
    if (!("ready" in document.documentElement.dataset)) return false;
    const prototypes = [Storage, Navigator, Document].map((kind) => kind.prototype);
    const isNative = (part) => !part || String(part).includes("[native code]");
    const members = [...prototypes, navigator, navigator.clipboard ?? {}, navigator.storage]
        .flatMap((owner) => Object.values(Object.getOwnPropertyDescriptors(owner)));
    const isWhole = "clipboard" in navigator && !Object.hasOwn(document, "hidden");
    return isWhole && Reflect.ownKeys(navigator).length === 0 && isNative(fetch) && members.every(
        ({ value, get }) => isNative(typeof value === "function" ? value : get));
}"""


class LendingPhones(Phones):
    def __init__(self, browser, host):
        super().__init__(browser, host)
        self._idle = []
        self._lent = []

    def __call__(self, route="", *, cold=False, **options):
        route = route.removeprefix(self.host.url)
        if cold or options.keys() - LENDABLE or route[:1] not in ("", "#"):
            return super().__call__(route, **options)
        if self._idle:
            page = _start_again(self._idle.pop(), route, **options)
        else:
            page = super().__call__(route, **options)
        self._lent.append(page)
        return page

    def take_back(self):
        """Ends a test. Raises if one of its pages went wrong."""
        lent, self._lent = self._lent, []
        for page in lent:
            if self._is_fit(page) and not self.problems:
                _stop(page)
                self._idle.append(page)
        kept = [page.context for page in self._idle]
        for profile in self._profiles:
            if profile not in kept:
                profile.close()
        self._profiles = kept
        self.check()

    def _is_fit(self, page):
        is_here = page.context.pages == [page] and page.url.startswith(self.host.url)
        return is_here and page.evaluate(IS_PRISTINE)


def _stop(page):
    page.unroute_all()
    page.context.clear_permissions()
    page.context.set_offline(False)
    page.evaluate(PYTHON, STOP)
    page.evaluate(CLEAR)


def _start_again(
    page, route, size=SIZE, scheme="light", at=MORNING, storage=None, permissions=(), **media
):
    page.set_viewport_size({"width": size[0], "height": size[1]})
    usual = {"reduced_motion": "no-preference", "forced_colors": "none"}
    page.emulate_media(color_scheme=scheme, **usual | media)
    if permissions:
        page.context.grant_permissions(permissions)
    set_clock(page, at)
    page.evaluate(ARRIVE, [route, stored_items(storage)])
    session = page.context.new_cdp_session(page)
    session.send("Page.resetNavigationHistory")
    session.detach()
    page.evaluate(PYTHON, START)
    wait_until_ready(page)
    return page
