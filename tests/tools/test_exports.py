from tools.site.exports import without_unused_exports

FUNCTION, GLOBAL = 0, 3


def module(*exports):
    entries = b"".join(bytes([len(name), *name, kind, 200, 1]) for name, kind in exports)
    code = bytes([10, 130, 1, *range(130)])
    return b"\0asm\1\0\0\0" + bytes([7, len(entries) + 1, len(exports)]) + entries + code


def test_only_functions_that_no_script_uses_are_cut():
    used = [(b"called", FUNCTION), (b"named", FUNCTION), (b"sbrk", FUNCTION), (b"data", GLOBAL)]
    unused = [(b"bound", FUNCTION), (b"unknown", FUNCTION)]
    script = b"""
        var _called,_bound;
        _called=Module["_called"]=wasmExports["called"];
        _bound=Module["_bound"]=wasmExports["bound"];
        Module._called(wasmExports["named"]);
    """
    assert without_unused_exports(module(*unused, *used), script) == module(*used)
