"""A static host like GitHub Pages (gzip, ten minutes of caching) that counts what it sends."""

import gzip
import mimetypes
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Thread
from urllib.parse import urlsplit


@dataclass
class Host:
    files: dict[str, bytes]
    """Gzipped, by path."""
    address: str = ""
    sent: list[int] = field(default_factory=list)
    isolated: bool = False
    """Measuring a page's memory needs cross-origin isolation."""


@contextmanager
def hosting(folder: Path) -> Iterator[Host]:
    files = {
        f"/{path.relative_to(folder).as_posix()}": gzip.compress(path.read_bytes(), 6)
        for path in folder.rglob("*")
        if path.is_file()
    }
    host = Host(files)

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"
        disable_nagle_algorithm = True

        def handle(self) -> None:
            with suppress(ConnectionError):  # A browser that closes drops its connections.
                super().handle()

        def do_GET(self) -> None:
            path = urlsplit(self.path).path
            path += "index.html" if path.endswith("/") else ""
            if path not in files:
                self.send_error(404)
                return
            headers = {
                "Content-Type": mimetypes.guess_type(path)[0] or "application/octet-stream",
                "Content-Encoding": "gzip",
                "Content-Length": str(len(files[path])),
                "Cache-Control": "max-age=600",
            }
            if host.isolated:
                headers["Cross-Origin-Opener-Policy"] = "same-origin"
                headers["Cross-Origin-Embedder-Policy"] = "require-corp"
            self.send_response(200)
            for name, value in headers.items():
                self.send_header(name, value)
            self.end_headers()
            host.sent.append(len(files[path]))
            self.wfile.write(files[path])

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        host.address = f"http://127.0.0.1:{server.server_port}/"
        yield host
        server.shutdown()
