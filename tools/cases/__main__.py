"""python -m tools.cases FILE"""

import argparse
import json
import sys
from pathlib import Path

from tools.cases import GAMES, check_cases


def main(arguments: list[str] | None = None) -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.cases", description="Run a case file.")
    parser.add_argument("file", type=Path)
    path = parser.parse_args(arguments).file
    try:
        file = json.loads(path.read_bytes())
    except (OSError, ValueError) as error:
        parser.error(f"{path} cannot be read as JSON: {error}")
    if not isinstance(file, dict) or not isinstance(file.get("cases"), list):
        parser.error(f'{path} has no list of "cases"')
    if file.get("game") not in tuple(GAMES):
        parser.error(f'the "game" of {path} must be one of: {", ".join(GAMES)}')
    failed = 0
    for name, mismatch in check_cases(file):
        if mismatch:
            failed += 1
            print(f"{name}: {mismatch}")
    print(f"{len(file['cases']) - failed} passed, {failed} failed")
    return 1 if failed else 0


if __name__ == "__main__":
    sys.exit(main())
