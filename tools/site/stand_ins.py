"""Parts of the library that others import as Python starts, but that a page never calls.

Each is shipped as the few names that its importers ask for, which saves its download, its import
and those of all that it imports in turn. Our own code may not import one.
"""

NOTHING = "__all__ = ()"

STAND_INS = {
    # Pyodide has an event loop of its own, and a page has neither sockets nor processes.
    **{
        f"asyncio/{name}.py": NOTHING
        for name in ("base_events", "graph", "protocols", "streams", "subprocess", "transports")
    },
    "asyncio/unix_events.py": (
        f"from .events import _BaseDefaultEventLoopPolicy as _DefaultEventLoopPolicy\n{NOTHING}"
    ),
    "socket.py": "from _socket import *",
    "subprocess.py": "PIPE = -1",
    # Pyodide's loop reports errors itself, and only thread pools would log theirs.
    "logging/__init__.py": "DEBUG = 10\ndef getLogger(name): pass",
    # No package is ever installed. A snapshot counts on Python holding `loadedPackages`.
    "pyodide/_package_loader.py": (
        "import site\n"
        "from collections import UserString as Path\n"
        "from pyodide_js import loadedPackages\n"
        "SITE_PACKAGES, DSO_DIR = Path(site.getsitepackages()[0]), Path('/usr/lib')\n"
        "def init_loaded_packages(): pass"
    ),
    # This works out the help text of every method of a JavaScript proxy.
    "_pyodide/docstring.py": "def get_cmeth_docstring(func): return func.__name__",
    # PyScript escapes HTML, but never unescapes it.
    "html/entities.py": "html5 = {}",
}
