"""Which of the WebAssembly modules that a page compiles need garbage collection."""

SPY = """
globalThis.compiled = [];
for (const name of ["Module", "compile", "instantiate", "validate"]) {
    const note = ([source]) => {
        if (ArrayBuffer.isView(source) || source instanceof ArrayBuffer) {
            compiled.push(new Uint8Array(source).slice());
        }
    };
    WebAssembly[name] = new Proxy(WebAssembly[name], {
        apply: (real, self, given) => (note(given), Reflect.apply(real, self, given)),
        construct: (real, given) => (note(given), new real(...given)),
    });
}
for (const name of ["compileStreaming", "instantiateStreaming"]) {
    const real = WebAssembly[name];
    WebAssembly[name] = async (response, ...rest) => {
        compiled.push((await response).clone().arrayBuffer().then((all) => new Uint8Array(all)));
        return real(response, ...rest);
    };
}
"""

# The interpreter is too large to fetch whole, and its types come first.
STARTS = "async () => (await Promise.all(compiled)).map((bytes) => [...bytes.slice(0, 20000)])"
TYPES, CODE = 1, 10
FUNCTION, PREFIX = 0x60, 0xFB
PLAIN_VALUES = {0x7F, 0x7E, 0x7D, 0x7C, 0x7B, 0x70, 0x6F, 0x69}


def number(stream):
    value = shift = 0
    while True:
        byte = next(stream)
        value, shift = value | (byte & 0x7F) << shift, shift + 7
        if byte < 0x80:
            return value


def sections(module):
    """Those that are there in full."""
    stream = iter(module[8:])
    for kind in stream:
        size = number(stream)
        content = bytes(byte for _, byte in zip(range(size), stream, strict=False))
        if len(content) == size:
            yield kind, content


def has_only_plain_functions(types):
    stream = iter(types)
    for _ in range(number(stream)):
        if next(stream) != FUNCTION:
            return False
        for _parameters_then_results in range(2):
            if not {next(stream) for _ in range(number(stream))} <= PLAIN_VALUES:
                return False
    return True


def needs_collection(module):
    found = dict(sections(module))
    return not has_only_plain_functions(found.get(TYPES, b"\0")) or PREFIX in found.get(CODE, b"")


def collected_modules(page):
    modules = page.evaluate(STARTS)
    assert any(len(module) == 20000 for module in modules), "The spy missed the interpreter"
    return [module for module in modules if needs_collection(module)]
