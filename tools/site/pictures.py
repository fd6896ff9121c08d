"""The app's icons and its link preview."""

import base64

from tools.site.pages import render
from tools.site.workshop import STEPS, cached, fingerprint, node


def _png(name: str, svg: bytes, width: int) -> bytes:
    job = {"svg": svg.decode(), "width": width}
    key = fingerprint(svg, str(width), STEPS / "picture.js")
    return cached(name, key, lambda: base64.b64decode(node("picture", job))).read_bytes()


def icons() -> dict[str, bytes]:
    rounded = render("static/app/icon.svg", full_bleed=False, scale=1.1)
    pictures = {
        "icon-192": (rounded, 192),
        "icon-512": (rounded, 512),
        "icon-apple": (render("static/app/icon.svg", full_bleed=True, scale=1.05), 180),
        "icon-maskable": (render("static/app/icon.svg", full_bleed=True, scale=0.85), 512),
    }
    return {"icon.svg": rounded} | {
        f"{name}.png": _png(name, *picture) for name, picture in pictures.items()
    }


def link_preview() -> bytes:
    return _png("preview", render("static/app/preview.svg"), 1200)
