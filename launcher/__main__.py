"""The `stacked` command."""

import argparse
import contextlib
import sys
import threading
import webbrowser
from functools import partial
from pathlib import Path

# Relative, because the package has another name once installed.
from .server import LOOPBACK, SiteHandler, SiteServer

# A browser files saved games under the address, so the port is fixed rather than any free one.
PORT = 8722


def port_number(text: str) -> int:
    if not (text.isdecimal() and int(text) <= 65535):
        raise argparse.ArgumentTypeError(f"{text!r} is not a port from 0 to 65535")
    return int(text)


def main() -> None:
    parser = argparse.ArgumentParser("stacked", description="Play Stacked on this computer.")
    parser.add_argument(
        "--port",
        type=port_number,
        default=PORT,
        help="each port has its own saved games, and 0 picks a free one (default: %(default)s)",
    )
    parser.add_argument("--no-browser", action="store_true", help="do not open a browser")
    parser.add_argument(
        "--site",
        type=Path,
        default=Path(__file__).with_name("site"),
        help="a built site to serve in place of the installed one",
    )
    options = parser.parse_args()
    if not (options.site / "index.html").is_file():
        sys.exit(f"There is no built site in {options.site}.")
    try:
        server = SiteServer((LOOPBACK, options.port), partial(SiteHandler, directory=options.site))
    except OSError as error:
        sys.exit(
            f"Cannot serve on port {options.port}: {error.strerror}. "
            "If Stacked is not running already, choose another with --port."
        )
    url = f"http://{LOOPBACK}:{server.server_port}/"
    with server, contextlib.suppress(KeyboardInterrupt):
        print(f"Stacked is at {url} (Ctrl+C stops it)", flush=True)
        if not options.no_browser:
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        server.serve_forever()


if __name__ == "__main__":
    main()
