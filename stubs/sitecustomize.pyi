# What ui/browser uses of static/sitecustomize.py.
FILES: dict[str, bytes]

def add_bundle(packed: bytes) -> None: ...
