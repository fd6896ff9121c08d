from collections.abc import Awaitable, Sequence

class _Element:
    content: str
    textContent: str

class _Document:
    baseURI: str
    def querySelector(self, selector: str) -> _Element: ...

class _Response:
    def arrayBuffer(self) -> Awaitable[memoryview]: ...

document: _Document

def fetch(url: str, *, integrity: str) -> Awaitable[_Response]: ...
def js_import(*urls: str) -> Awaitable[Sequence[object]]: ...
