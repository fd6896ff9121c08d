"""Finds the web features that the site uses, and asks MDN's data whether Safari 16.4 has them."""

import json
import re
from collections.abc import Iterator
from functools import cache
from html.parser import HTMLParser
from pathlib import Path
from typing import Any

from tools.site.workshop import DIST, PACKAGES, ROOT

BROWSER = "safari_ios"
VERSION = (16, 4)


@cache
def _data() -> Any:
    return json.loads((PACKAGES / "@mdn" / "browser-compat-data" / "data.json").read_bytes())


def _entry(feature: str) -> dict[str, Any]:
    entry: dict[str, Any] = _data()
    for key in feature.split("."):
        entry = entry.get(key, {})
    return entry


def _children(feature: str) -> Iterator[str]:
    return (f"{feature}.{key}" for key in _entry(feature) if key != "__compat")


def _reached(version: object) -> bool:
    numbers = re.findall(r"\d+", version) if isinstance(version, str) else []
    return bool(numbers) and tuple(map(int, numbers)) <= VERSION


def is_supported(feature: str, prefix: str | None = None) -> bool:
    support = _entry(feature)["__compat"]["support"][BROWSER]
    return any(
        _reached(statement["version_added"])
        and not _reached(statement.get("version_removed"))
        and statement.get("prefix") in (None, prefix)
        and not statement.get("flags")
        for statement in (support if isinstance(support, list) else [support])
    )


def _name(feature: str) -> str:
    return re.sub(r"_(event|static)$", "", feature.rpartition(".")[2])


def _by_name(names: set[str], features: list[str]) -> Iterator[str]:
    """A bare name may belong to several features. It passes if any one of them does."""
    meanings: dict[str, list[str]] = {}
    for feature in features:
        if _name(feature) in names and "__compat" in _entry(feature):
            meanings.setdefault(_name(feature), []).append(feature)
    for group in meanings.values():
        yield max(group, key=is_supported)


def css_features(css: str) -> Iterator[str]:
    css = re.sub(r'"[^"]*"', "", css)
    yield from (f"css.at-rules.{rule}" for rule in re.findall(r"@([\w-]+)", css))
    for query in re.findall(r"@media([^{]*)", css):
        yield from (f"css.at-rules.media.{name}" for name in re.findall(r"\(([a-z-]+)", query))
    for selector in re.findall(r"(?:^|[{};])([^@{};]+)(?=\{)", css):
        yield from (f"css.selectors.{name}" for name in re.findall(r":([a-z-]+)", selector))
    for name, value in re.findall(r"(?<=[{;])([a-z-]+):([^;{}]*)(?=[;}])", css):
        feature = f"css.properties.{name}"
        words = re.findall(r"(?<![\w-])[a-z][a-z-]*", value)
        yield from (f"{feature}.{word}" for word in words)
        yield from (f"css.types.length.{unit}" for unit in re.findall(r"\d([a-z]+)", value))
        prefixed = f"-webkit-{name}:" in css and _entry(feature)
        if not (prefixed and is_supported(feature, "-webkit-")):
            yield feature
    kinds = list(_children("css.types"))
    functions = set(re.findall(r"([a-z][a-z-]*)\(", css))
    yield from _by_name(functions, kinds + [each for kind in kinds for each in _children(kind)])


class _Markup(HTMLParser):
    def __init__(self) -> None:
        super().__init__()
        self.features: set[str] = set()

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        element = f"html.elements.{tag}"
        self.features |= {element, f"svg.elements.{tag}"}
        for name, value in attrs:
            self.features |= {f"{element}.{name}", f"html.global_attributes.{name}"}
            self.features |= {f"{element}.{name}.{value}", f"{element}.{name}_{value}"}


def html_features(html: str) -> set[str]:
    markup = _Markup()
    markup.feed(html)
    return markup.features


def script_features(source: str) -> Iterator[str]:
    """From JavaScript, or Python that calls it: members, constructors and events."""
    code = re.sub(r'(?s:""".*?"""|/\*.*?\*/)|"[^"\n]*"|(?:#|//).*', "", source)
    names = set(re.findall(r"(?<=\.)[a-z]\w+|\b[A-Z][a-zA-Z]+", code))
    events = set(re.findall(r"""["']([a-z]+)["']""", source))
    owners = [*_children("api"), *_children("javascript.builtins")]
    # Otherwise an everyday name such as `first` is taken for part of some interface we never use.
    owners = [owner for owner in owners if _name(owner) in names or is_supported(owner)]
    # In our source this is Python's type, and `drop` is what happens to a tile.
    owners.remove("javascript.builtins.Iterator")
    members = [member for owner in owners for member in _children(owner)]
    yield from _by_name(names, owners + [each for each in members if not each.endswith("_event")])
    yield from _by_name(events, [each for each in members if each.endswith("_event")])
    for owner, member in re.findall(r"\b(navigator|document|window|js)\.(?=(\w+))", source):
        yield f"api.{'Window' if owner == 'js' else owner.title()}.{member}"


def features_used(site: Path = DIST) -> set[str]:
    def text(folder: Path, *patterns: str) -> str:
        paths = (path for pattern in patterns for path in sorted(folder.glob(pattern)))
        return "\n".join(path.read_text("utf-8") for path in paths)

    found = {
        *css_features(text(site, "assets/styles-*.css")),
        *html_features(text(site, "*.html")),
        *script_features(text(ROOT, "static/js/**/*.js", "ui/browser/*.py")),
    }
    return {feature for feature in found if "__compat" in _entry(feature)}


def lacking(features: set[str]) -> list[str]:
    """Where a whole feature is lacking, its parts are left out."""
    missing = {feature for feature in features if not is_supported(feature)}
    return sorted(feature for feature in missing if feature.rpartition(".")[0] not in missing)


if __name__ == "__main__":
    used = features_used()
    print(f"Of {len(used)} features in use, Safari 16.4 lacks:", *lacking(used), sep="\n  ")
