"""A static file server for the site."""

import sys
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from typing import Any

LOOPBACK = "127.0.0.1"


class SiteHandler(SimpleHTTPRequestHandler):
    # Browsers refuse modules and WebAssembly of the wrong type, and some systems map them wrongly.
    extensions_map = {  # noqa: RUF012
        ".css": "text/css",
        ".html": "text/html; charset=utf-8",
        ".js": "text/javascript",
        ".mjs": "text/javascript",
        ".svg": "image/svg+xml",
        ".wasm": "application/wasm",
        ".webmanifest": "application/manifest+json",
        ".woff2": "font/woff2",
    }

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        self.send_header("Cache-Control", self.caching() if code < 400 else "no-store")

    def send_error(self, code: int, message: str | None = None, explain: str | None = None) -> None:
        # As on GitHub Pages. The page mends a link whose `#` was encoded on its way.
        page = self.not_found_page()
        if code == HTTPStatus.NOT_FOUND and page.is_file():
            self.error_message_format = page.read_text("utf-8").replace("%", "%%")
        super().send_error(code, message, explain)

    def not_found_page(self) -> Path:
        return Path(self.directory, "404.html")

    def caching(self) -> str:
        named_after_content = "/assets/" in self.path.partition("?")[0]
        return "max-age=31536000, immutable" if named_after_content else "no-cache"

    def log_message(self, format: str, *args: Any) -> None:
        pass


class SiteServer(ThreadingHTTPServer):
    request_queue_size = 64

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A browser hangs up whenever a tab is closed or reloaded mid-download.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)
