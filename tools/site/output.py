"""The files of one release, each named after its content so that two releases never mix."""

import base64
import hashlib
import shutil
from collections.abc import Mapping
from pathlib import Path, PurePosixPath

from tools.site.workshop import fingerprint

ASSETS = "assets/"


def integrity(content: bytes) -> str:
    return f"sha256-{base64.b64encode(hashlib.sha256(content).digest()).decode()}"


class Release:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}

    def add(self, name: str, content: bytes) -> str:
        """Returns the file's address, relative to the page."""
        file = PurePosixPath(name)
        url = f"{ASSETS}{file.stem}-{fingerprint(content)}{file.suffix}"
        self.files[url] = content
        return url

    def add_folder(self, name: str, files: Mapping[str, bytes]) -> dict[str, str]:
        """For files that find each other by name: the folder carries the hash."""
        folder = f"{ASSETS}{name}-{fingerprint(*files, *files.values())}"
        self.files |= {f"{folder}/{file}": content for file, content in files.items()}
        return {file: f"{folder}/{file}" for file in files}

    def describe(self, url: str) -> dict[str, object]:
        return {"url": url, "size": len(self.files[url]), "integrity": integrity(self.files[url])}

    def write(self, folder: Path) -> None:
        shutil.rmtree(folder, ignore_errors=True)
        for url, content in self.files.items():
            (folder / url).parent.mkdir(parents=True, exist_ok=True)
            (folder / url).write_bytes(content)
