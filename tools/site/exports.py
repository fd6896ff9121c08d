"""The interpreter without the functions that it exports for extension modules, since we load none.

At every start the browser wraps each exported function and Emscripten links it, and there are over
seven thousand. No code changes: only the list of exports is cut.
"""

import io
import re
from collections import Counter
from collections.abc import Callable

HEADER_SIZE = 8
EXPORT_SECTION = 7
FUNCTION = b"\0"

CALLED_BY_SNAPSHOTS = {b"sbrk", b"emscripten_stack_get_base", b"emscripten_stack_get_end"}

# Emscripten declares a variable for an export, and sets it: `_f=Module["_f"]=wasmExports["f"]`.
BINDING = re.compile(rb'(\w+)=Module\["\1"\]=wasmExports\["\w+"\]')


def without_unused_exports(module: bytes, scripts: bytes) -> bytes:
    """Keep each function that the scripts name other than to declare and bind it."""
    mentions = Counter(re.findall(rb"\w+", BINDING.sub(b"", scripts)))
    mentions.subtract(BINDING.findall(scripts))

    def is_used(name: bytes) -> bool:
        return name in CALLED_BY_SNAPSHOTS or mentions[name] > 0 or mentions[b"_" + name] > 0

    source = io.BytesIO(module)
    trimmed = source.read(HEADER_SIZE)
    while kind := source.read(1):
        section = source.read(_number(source))
        if kind[0] == EXPORT_SECTION:
            section = _kept(io.BytesIO(section), is_used)
        trimmed += kind + _written(len(section)) + section
    return trimmed


def _kept(section: io.BytesIO, is_used: Callable[[bytes], bool]) -> bytes:
    kept = []
    for _ in range(_number(section)):
        name, kind, index = section.read(_number(section)), section.read(1), _number(section)
        if kind != FUNCTION or is_used(name):
            kept.append(_written(len(name)) + name + kind + _written(index))
    return _written(len(kept)) + b"".join(kept)


def _number(source: io.BytesIO) -> int:
    """WebAssembly writes seven bits a byte, the lowest first."""
    (byte,) = source.read(1)
    return byte if byte < 128 else byte - 128 + (_number(source) << 7)


def _written(number: int) -> bytes:
    return bytes([number]) if number < 128 else bytes([number % 128 + 128]) + _written(number >> 7)
