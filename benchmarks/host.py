"""A static host like GitHub Pages (gzip, ten minutes of caching) that counts what it sends."""

import gzip
import mimetypes
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Lock, Thread
from urllib.parse import urlsplit

_PACKET, _ROUND_TRIP_S = 16_000, 0.02


@dataclass
class Host:
    files: dict[str, bytes]
    """Gzipped, by path."""
    address: str = ""
    sent: list[int] = field(default_factory=list)
    isolated: bool = False
    """Measuring a page's memory needs cross-origin isolation."""
    bits_a_second: int = 0
    line: Lock = field(default_factory=Lock)

    @contextmanager
    def limited(self, bits_a_second: int) -> Iterator[None]:
        """One line for every connection. A browser's own throttling leaves out its workers."""
        self.bits_a_second = bits_a_second
        yield
        self.bits_a_second = 0

    def packets(self, data: bytes) -> Iterator[bytes]:
        if not (rate := self.bits_a_second):
            yield data
            return
        time.sleep(_ROUND_TRIP_S)
        for start in range(0, len(data), _PACKET):
            packet = data[start : start + _PACKET]
            with self.line:
                time.sleep(len(packet) * 8 / rate)
            yield packet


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
            self.wfile.writelines(host.packets(files[path]))

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        Thread(target=server.serve_forever, daemon=True).start()
        host.address = f"http://127.0.0.1:{server.server_port}/"
        yield host
        server.shutdown()
