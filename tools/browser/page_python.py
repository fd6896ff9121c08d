"""Runs Python in the interpreter of a page that has started."""

import json
from textwrap import dedent
from typing import Any

from playwright.sync_api import Page

RUN_PYTHON = """async ([source, given]) => {
    const assets = JSON.parse(document.getElementById("assets").textContent);
    const { whenDefined } = await import(new URL(assets["core.js"].url, location.href));
    const { interpreter } = await whenDefined("py");
    const names = interpreter.runPython("import json; json.loads")(given);
    const result = await interpreter.runPythonAsync(source, { globals: names });
    names.destroy();
    return interpreter.runPython("import json; json.dumps")(result ?? null);
}"""


def run_python(page: Page, source: str, **given: object) -> Any:
    """Run source in the page's own Pyodide, and return its last expression by way of JSON.

    The source may `await`, and sees each of `given` as a variable.
    """
    return json.loads(page.evaluate(RUN_PYTHON, [dedent(source), json.dumps(given)]))
