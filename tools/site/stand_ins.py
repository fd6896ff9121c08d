"""Small replacements for modules that Python imports as it starts, but that a page never calls.

Each has only the names that its importers ask for. That saves downloading the real module and all
that it imports in turn. They were written against the Pyodide release named in web_files.py, and
the build fails on any other.
"""

EMPTY = "__all__ = ()"

STAND_INS = {
    # Pyodide has an event loop of its own, and a page has neither sockets nor processes.
    **{
        f"asyncio/{name}.py": EMPTY
        for name in ("base_events", "graph", "protocols", "streams", "subprocess", "transports")
    },
    "asyncio/unix_events.py": (
        f"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n{EMPTY}"
    ),
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    # Pyodide's loop reports errors itself. The one logger left belongs to thread pools' futures.
    "logging/__init__.py": (
        "import sys\n"
        "DEBUG = 10\n"
        "class getLogger:\n"
        "    def __init__(self, name): self.name = name\n"
        "    def critical(self, text, *values): print(self.name, text % values, file=sys.stderr)\n"
        "    exception = critical"
    ),
    # No package is ever installed. A snapshot counts on Python holding `loadedPackages`.
    "pyodide/_package_loader.py": (
        "import site\n"
        "from collections import UserString as Path\n"
        "from pyodide_js import loadedPackages\n"
        "SITE_PACKAGES, DSO_DIR = Path(site.getsitepackages()[0]), Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # The real one works out the help text of every method of a JavaScript proxy.
    "_pyodide/docstring.py": "def get_cmeth_docstring(func): return func.__name__",
    # We only quote and unquote with `urllib.parse`. It would use this to check a URL's host.
    "ipaddress.py": EMPTY,
    # PyScript escapes HTML, but never unescapes it. Unescaping a name would raise.
    "html/entities.py": "html5 = None",
}

CHECKED_IMPORTERS = {
    *("asyncio", "asyncio.events", "asyncio.futures", "concurrent.futures._base"),
    *("hashlib", "html", "pyodide.webloop", "urllib.parse"),
}
"""The modules that are known to work with the stand-ins. The build fails if another imports one."""
