"""The first Python that the page runs, ahead of Pyodide's own imports."""

import gc

# Starting up makes many objects and next to no garbage. The page turns collection on again.
gc.disable()
