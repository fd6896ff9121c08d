"""The stylesheet and the scripts."""

import json
from pathlib import Path
from typing import Literal

from tools.site.output import ASSETS, Release
from tools.site.workshop import ROOT, STATIC, STEPS, cached, fingerprint, node

LAYERS = "@layer tokens, base, components, screens;"


def stylesheet(release: Release) -> bytes:
    """Every sheet as one. The files that they name join the release."""
    paths = sorted(STATIC.glob("css/**/*.css"))
    sheets = {path.relative_to(ROOT).as_posix(): path.read_text("utf-8") for path in paths}
    sheets["entry"] = LAYERS + "".join(f'@import "{name}";' for name in sheets)
    key = fingerprint(json.dumps(sheets), STEPS / "styles.js")
    bundle = cached("styles", key, lambda: json.dumps(node("styles", sheets)).encode())
    bundled = json.loads(bundle.read_bytes())
    css: str = bundled["css"]
    for sheet, url, placeholder in bundled["urls"]:
        if not url.startswith(("data:", "#")):
            file = ((ROOT / sheet).parent / url).resolve()
            url = release.add(file.name, file.read_bytes()).removeprefix(ASSETS)
        css = css.replace(f'"{placeholder}"', json.dumps(url))
    return css.encode()


def script(entry: Path, form: Literal["esm", "iife"]) -> bytes:
    """A script and all that it imports, minified."""
    job = {"entry": str(entry), "format": form}
    key = fingerprint(form, entry, STEPS / "script.js", *sorted(STATIC.glob("js/**/*.js")))
    name = f"script-{entry.parent.name}-{entry.stem}"
    return cached(name, key, lambda: node("script", job).encode()).read_bytes()
