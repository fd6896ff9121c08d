"""Jinja templates, rendered once at build time."""

import re

from jinja2 import Environment, FileSystemLoader, StrictUndefined
from markupsafe import Markup

from tools.site.workshop import PACKAGES, ROOT


def icon(name: str) -> Markup:
    """A Lucide icon, inline. It is as large as the text around it unless CSS says otherwise."""
    source = (PACKAGES / "lucide-static" / "icons" / f"{name}.svg").read_text("utf-8")
    shapes = source.partition("<svg")[2].partition(">")[2]
    return Markup(
        '<svg class="icon" aria-hidden="true" viewBox="0 0 24 24" width="1em" height="1em"'
        ' fill="none" stroke="currentColor" stroke-width="2" stroke-linecap="round"'
        ' stroke-linejoin="round">' + re.sub(r"\s*(/?>)\s*", r"\1", shapes).strip()
    )


def screen_templates() -> list[str]:
    return sorted(path.relative_to(ROOT).as_posix() for path in ROOT.glob("ui/**/*.html"))


def render(template: str, **values: object) -> bytes:
    environment = Environment(
        loader=FileSystemLoader(ROOT), autoescape=True, undefined=StrictUndefined
    )
    environment.globals["icon"] = icon
    return environment.get_template(template).render(values).encode()
