"""Runs inside Pyodide, the only Python that can write the page's bytecode."""

import ast
import base64
import importlib.util
import json
import marshal
from collections.abc import Iterator

UNCHECKED_HASH = (1).to_bytes(4, "little") + bytes(8)


def imports(node: ast.AST, package: str, late: bool = False) -> Iterator[tuple[str, bool]]:
    """Each name that may be an imported module, and whether a function must run to import it."""
    if isinstance(node, ast.Import):
        yield from ((alias.name, late) for alias in node.names)
    elif isinstance(node, ast.ImportFrom):
        base = importlib.util.resolve_name("." * node.level + (node.module or ""), package)
        yield from ((f"{base}.{alias.name}", late) for alias in node.names)
    elif not isinstance(node, ast.expr):
        late = late or isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef)
        for child in ast.iter_child_nodes(node):
            if not (isinstance(child, ast.If) and runs_as_script(child)):
                yield from imports(child, package, late)


def runs_as_script(branch: ast.If) -> bool:
    match branch.test:
        case ast.Compare(left=ast.Name(id="__name__"), ops=[ast.Eq()]):
            return True
    return False


def compile_one(path: str, source: str, optimize: int) -> dict[str, object]:
    tree = ast.parse(source, path)
    code = compile(tree, path, "exec", dont_inherit=True, optimize=optimize)
    found = set(imports(tree, path.rpartition("/")[0].replace("/", ".")))
    pyc = importlib.util.MAGIC_NUMBER + UNCHECKED_HASH + marshal.dumps(code)
    return {
        "pyc": base64.b64encode(pyc).decode(),
        "imports": sorted(name for name, late in found if not late),
        "late_imports": sorted(name for name, late in found if late),
    }


def compile_all(sources: str) -> str:
    return json.dumps([compile_one(*source) for source in json.loads(sources)])
