"""How soon Tile Stack's table answers a finger, late in a full match, when saves are longest."""

from collections.abc import Iterator

from playwright.sync_api import Locator

from engine.records import Record
from engine.slices import finish
from engine.tile_stack.board import SLOT_NAMES
from engine.tile_stack.deals import deal_match
from engine.tile_stack.game import RECORD_FORMAT, Deal, Game, Seat
from engine.tile_stack.moves import BLIND, Draft, Place, parse_move
from engine.tile_stack.rivals.choice import choose_move
from engine.tile_stack.rules import RULES
from engine.tile_stack.view import view_of
from tools.bench.figure import Figure, percentile
from tools.bench.harness import THROTTLE, Bench
from tools.browser.fingers import Fingers, settle
from ui.tile_stack.model.phrases import ITEM_NAMES

TURNS = 20
# A message posted from a frame's callback is delivered once that frame has been painted.
WATCH = """kind => {
    let released;
    const first = { capture: true, once: true };
    addEventListener("pointerup", (event) => { released = event.timeStamp }, first);
    window.drawn = new Promise((resolve) => {
        const { port1, port2 } = new MessageChannel();
        port1.onmessage = () => resolve(performance.now() - released);
        addEventListener(kind, () => requestAnimationFrame(() => port2.postMessage(0)), first);
    });
}"""


def figures(bench: Bench) -> Iterator[Figure]:
    record = _match()
    start, ending = Record(record.deal, record.moves[: -2 * TURNS]), record.moves[-2 * TURNS :]
    seed = record.deal.seed
    storage = {f"tiles:{seed}": RECORD_FORMAT.write(start)}
    page = bench.phone(f"#/tile-stack/game/{seed}", storage=storage)
    finger = Fingers(page, THROTTLE)

    def timed(target: Locator, event: str) -> float:
        settle(page)
        page.evaluate(WATCH, event)
        finger.tap(target)
        return float(page.evaluate("window.drawn"))

    previews, placements = [], []
    for draft, action in zip(*(map(parse_move, ending[at::2]) for at in (0, 1)), strict=True):
        assert isinstance(draft, Draft)
        well = "Draw blind" if draft.motif == BLIND else f"{ITEM_NAMES[draft.motif]}, carousel"
        page.get_by_role("button", name=well).first.tap()
        if not isinstance(action, Place):
            page.get_by_role("button", name="Store").tap()
            continue
        if not page.locator(f'[data-state="chosen"] [data-item="{action.motif}"]').count():
            page.get_by_role("button", name=f"{ITEM_NAMES[action.motif]}, reserve").first.tap()
        if action.spends_token:
            page.get_by_role("button", name="Lock" if action.lock else "Elevate").tap()
        slot = page.locator(f'[data-slot="{SLOT_NAMES[action.slots[0]]}"]')
        previews.append(timed(slot, "pointerup"))
        placements.append(timed(page.get_by_role("button", name="Place"), "click"))
    page.locator(".ts-result").wait_for()
    for name, times in (("laid and previewed", previews), ("placed, saved and drawn", placements)):
        note = f"95th percentile of {len(times)}; median {percentile(times, 50):.0f} ms"
        title = f"Tile Stack: a tile {name}, 4× throttle"
        yield Figure(title, percentile(times, 95), "ms", at_most=100, note=note)


def _match() -> Record[Deal]:
    record = Record(deal_match("0000be7c", (Seat("Ann"), Seat("Bo"))))
    game = RULES.start(record.deal)
    while not game.is_over:
        move = finish(choose_move(view_of(game), 1))
        after = RULES.apply(game, move)
        assert isinstance(after, Game)
        game, record = after, record.then(RULES.write_move(move))
    return record
