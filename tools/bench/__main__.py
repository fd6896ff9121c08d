"""Runs the modules of `figures/` that are named on the command line, or all of them."""

import pkgutil
import sys
import time
import traceback
from collections.abc import Iterator
from importlib import import_module

from tools.bench import figures
from tools.bench.harness import Bench, open_bench


def verdicts(name: str, bench: Bench) -> Iterator[bool | None]:
    """Print one module's figures. A module that breaks counts as one more missed target."""
    print(f"\n{name}", flush=True)
    began = time.monotonic()
    try:
        for figure in import_module(f"{figures.__name__}.{name}").figures(bench):
            print(figure, flush=True)
            yield figure.met
    except Exception:
        traceback.print_exc()
        yield False
    print(f"       ({time.monotonic() - began:.0f} s)")


def main(chosen: list[str]) -> None:
    names = [module.name for module in pkgutil.iter_modules(figures.__path__)]
    if unknown := set(chosen) - set(names):
        sys.exit(f"No figures called {', '.join(unknown)}. There are: {', '.join(names)}.")
    with open_bench() as bench:
        met = [verdict for name in chosen or names for verdict in verdicts(name, bench)]
    print(f"\n{met.count(True)} passed, {met.count(False)} failed")
    sys.exit(False in met)


if __name__ == "__main__":
    main(sys.argv[1:])
