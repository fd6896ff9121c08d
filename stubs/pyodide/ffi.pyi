from collections.abc import Callable
from typing import Literal

class JsNull:
    def __bool__(self) -> Literal[False]: ...

class JsException(Exception):
    name: str

class JsProxy:
    def destroy(self) -> None: ...

def create_proxy(callback: Callable[..., object]) -> JsProxy: ...
def to_js(value: object) -> JsProxy: ...
