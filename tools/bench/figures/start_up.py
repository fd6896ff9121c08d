"""What it costs to start, beside the stock PyScript page."""

from collections.abc import Iterator
from statistics import median

from engine.chance import Chance
from tools.bench.figure import Figure, Reading, side_by_side
from tools.bench.harness import Bench
from tools.bench.returning import newcomer, stock_visitor, veteran
from tools.browser.host import Host

VISITS = 7


def figures(bench: Bench) -> Iterator[Figure]:
    yield from first_visit(bench)
    yield from return_visits(bench)


def first_visit(bench: Bench) -> Iterator[Figure]:
    bench.stock.host.requests.clear()
    bench.stock().close()
    stock, sizes = _kilobytes_sent(bench.stock.host), {}
    for device in bench.devices:
        host = bench.host_of(device)
        host.requests.clear()
        bench.open(device, welcomed=False).close()
        sizes[device] = _ratio(_kilobytes_sent(host), stock, "kB")
    yield from side_by_side("First visit: gzipped bytes until playable", sizes, "×", 0.78)


def _kilobytes_sent(host: Host) -> float:
    """A file that was fetched twice counts twice."""
    return sum(host.sent.get(name, 0) for name in host.requests) / 1000


def return_visits(bench: Bench) -> Iterator[Figure]:
    """Everyone visits in turn, so that a change in the machine's speed falls on all alike."""
    new = {device: newcomer(bench, device) for device in bench.all_devices}
    old = {device: veteran(bench, device) for device in bench.devices}
    players = [stock_visitor(bench), *new.values(), *old.values()]
    # A visit is slowed by the closing of the one before it, so the order changes in each turn.
    orders = (Chance("visits", str(turn)).shuffled(players) for turn in range(VISITS))
    turns = [{player: player.timed_visit() for player in order} for order in orders]
    ready = {player: median(turn[player]["ready"] for turn in turns) for player in players}
    stock = ready[stock_visitor(bench)]

    drawn = {
        device: _ratio(median(turn[player]["resting drawn"] for turn in turns), stock, "ms")
        for device, player in new.items()
    }
    yield from side_by_side("Return visit: own board drawn", drawn, "×", 0.1)
    for is_iphone, target in ((False, 0.33), (True, 0.38)):
        devices = (device for device in new if device.is_iphone == is_iphone)
        shares = {device: _ratio(ready[new[device]], stock, "ms") for device in devices}
        yield from side_by_side("Return visit: ready for input", shares, "×", target)
    slower = {device: _ratio(ready[old[device]], ready[new[device]], "ms") for device in old}
    yield from side_by_side("Ten years: start-up, against a new player's", slower, "×", 1.1)


def _ratio(ours: float, other: float, unit: str) -> Reading:
    return Reading(ours / other, f"{ours:,.0f} {unit} against {other:,.0f} {unit}")
