"""Serves the current site over HTTP, with a script in each page that reloads it."""

import html
import ipaddress
import json
import mimetypes
import socket
import sys
from http import HTTPStatus
from http.server import BaseHTTPRequestHandler
from socketserver import ThreadingTCPServer
from typing import Any
from urllib.parse import parse_qs, quote, unquote, urlsplit

from coursebank.plugin.preview.current import CurrentSite, NoSite
from coursebank.render import assets
from coursebank.targets.downloads import has_bundle_ending

_SCRIPT = "/.preview/reload.js"
_CHANGES = "/.preview/changes"
_POLL_SECONDS = 50
# Without the system's own table, where Windows may call a script plain text.
_TYPES = mimetypes.MimeTypes().types_map[True] | {
    ".gz": "application/gzip",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
}
_NOTICE = (
    '<!doctype html><html lang="en"><meta charset="utf-8"><meta name="color-scheme" content="light dark">'
    '<meta name="viewport" content="width=device-width"><title>{0}</title>'
    '<body style="font-family:system-ui;margin:2rem"><main><h1>{0}</h1>{1}</main></body></html>'
)


class PreviewServer(ThreadingTCPServer):
    daemon_threads = True
    # On Windows, this would let two servers share a port.
    allow_reuse_address = sys.platform != "win32"
    request_queue_size = 64

    def __init__(self, site: CurrentSite, host: str, port: int) -> None:
        self.site = site
        self.address_family = socket.AF_INET6 if ":" in host else socket.AF_INET
        super().__init__((host, port), _Handler)
        shown = f"[{host}]" if ":" in host else host
        self.url = f"http://{shown}:{self.server_address[1]}{quote(site.mount)}"
        self._host = host.lower()

    def answers_to(self, header: str) -> bool:
        """Any website can point a name of its own at this computer, and then read whatever answers to that name."""
        if not ipaddress.ip_address(str(self.server_address[0])).is_loopback:
            return True
        try:
            name = urlsplit(f"//{header}").hostname or "localhost"
            return name == self._host or f".{name}".endswith(".localhost") or bool(ipaddress.ip_address(name))
        except ValueError:
            return False

    def handle_error(self, request: Any, client_address: Any) -> None:
        # A page that reloads drops its requests.
        if not isinstance(sys.exception(), ConnectionError):
            super().handle_error(request, client_address)


class _Handler(BaseHTTPRequestHandler):
    server: PreviewServer
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def do_GET(self) -> None:
        site = self.server.site
        typed, _, query = self.path.partition("?")
        path = unquote(typed)
        # Taken first, so that a page which an edit overtakes is reloaded.
        self._version = site.version
        if not self.server.answers_to(self.headers.get("Host", "")):
            remedy = f"Open {self.server.url} instead. To allow other names, run: coursebank serve -a 0.0.0.0:8000"
            self._notice(HTTPStatus.FORBIDDEN, "The preview does not answer to this name", remedy)
        elif path == _SCRIPT:
            self._send(HTTPStatus.OK, assets.lone_script("reload").content.encode(), path)
        elif path == _CHANGES:
            self._tell_of_change({name: values[0] for name, values in parse_qs(query).items()})
        elif path in ("/", site.mount[:-1]) and path != site.mount:
            self._redirect(quote(site.mount))
        elif not path.startswith(site.mount):
            self._notice(HTTPStatus.NOT_FOUND, "Not found")
        else:
            try:
                self._send_file(path.removeprefix(site.mount), query)
            except NoSite as reason:
                self._notice(HTTPStatus.INTERNAL_SERVER_ERROR, "The site does not build", str(reason))

    do_HEAD = do_GET

    def _send_file(self, uri: str, query: str) -> None:
        site = self.server.site
        if not uri or uri.endswith("/"):
            uri += "index.html"
        if site.has_page(f"{uri}/index.html"):
            self._redirect(quote(f"{site.mount}{uri}/") + (query and f"?{query}"))
        elif (content := site.get(uri)) is not None:
            self._send(HTTPStatus.OK, content, uri)
        elif (content := site.get("404.html")) is not None:
            self._send(HTTPStatus.NOT_FOUND, content, "404.html")
        else:
            self._notice(HTTPStatus.NOT_FOUND, "Not found")

    def _tell_of_change(self, asked: dict[str, str]) -> None:
        site = self.server.site
        known = int(asked["version"]) if asked.get("version", "").isdecimal() else 0
        url = quote(unquote(urlsplit(asked.get("page", "")).path).removeprefix(site.mount))
        version, moved = site.wait_for_change(known, url, _POLL_SECONDS)
        answer = {"version": version, "moved": None if moved is None else quote(site.mount) + moved}
        self._send(HTTPStatus.OK, json.dumps(answer).encode(), "changes.json")

    def _notice(self, status: HTTPStatus, title: str, detail: str = "") -> None:
        below = f'<pre role="alert" style="white-space:pre-wrap">{html.escape(detail)}</pre>' if detail else ""
        self._send(status, _NOTICE.format(title, below).encode(), "notice.html")

    def _redirect(self, url: str) -> None:
        self.send_response(HTTPStatus.FOUND)
        self.send_header("Location", url)
        self.send_header("Content-Length", "0")
        self.end_headers()

    def _send(self, status: HTTPStatus, content: bytes, name: str) -> None:
        kind = _TYPES.get(f".{name.rpartition('.')[2].lower()}", "application/octet-stream")
        # A download must stay as it is.
        if kind == "text/html" and not has_bundle_ending(name):
            end = at if (at := content.rfind(b"</body>")) >= 0 else len(content)
            script = f'<script src="{_SCRIPT}" data-version="{self._version}"></script>'
            content = content[:end] + script.encode() + content[end:]
        self.send_response(status)
        self.send_header("Content-Type", kind)
        self.send_header("Content-Length", str(len(content)))
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        if self.command != "HEAD":
            self.wfile.write(content)

    def log_message(self, format: str, *args: Any) -> None:
        """The terminal is for the course's problems."""
