"""Serves a built site, compressed, to this computer or to the phones on its network."""

import errno
import gzip
import os
import socket
import sys
from collections.abc import Callable, Iterable, Iterator, Mapping
from contextlib import contextmanager
from functools import lru_cache, partial
from ipaddress import IPv4Address
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Thread
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIEnvironment

import psutil
import segno
from waitress.server import create_server
from whitenoise import WhiteNoise

from tableside.errors import BuildError
from tableside.runtime.cache import digest

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"
Files = Mapping[str, bytes]

_TYPES = {".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
_COMPRESSED_ALREADY = (".gz", ".png", "-kit.zip")
# Thirty phones open six connections each. Python's select() on Windows stops at 512.
_CONNECTIONS = 400
_LARGE = 1_000_000
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr")


def listen(*, lan: bool, port: int) -> socket.socket:
    """Claimed before the build, so that a busy port is reported at once."""
    try:
        return socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise BuildError(f"Cannot listen on port {port}: {cause}. Try another --port.") from error


@contextmanager
def serving(files: Files, listener: socket.socket) -> Iterator[Callable[[Files], None]]:
    """Serves in the background. What it yields puts another site in this one's place."""
    shown: list[tuple[WhiteNoise, TemporaryDirectory[str]]] = []

    def show(site: Files) -> None:
        folder = TemporaryDirectory(ignore_cleanup_errors=True)
        shown.append((_application(site, Path(folder.name)), folder))
        if len(shown) > 2:  # The one before may still be answering a request.
            shown.pop(0)[1].cleanup()

    def latest(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        answer: Iterable[bytes] = shown[-1][0](request, respond)
        return answer

    try:
        show(files)
        server = create_server(latest, sockets=[listener], connection_limit=_CONNECTIONS)
        Thread(target=server.run, daemon=True).start()
        yield show
    finally:
        for _, folder in shown:
            folder.cleanup()


def _application(files: Files, folder: Path) -> WhiteNoise:
    """Answers from a private copy and a fixed list of its files, so no address leads outside."""

    def not_found(request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        page = files.get("404.html", b"No such page")
        headers = [("Content-Type", "text/html; charset=utf-8"), ("Content-Length", str(len(page)))]
        respond("404 Not Found", headers)
        return [] if request["REQUEST_METHOD"] == "HEAD" else [page]

    for path, data in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(data)
        if not path.endswith(_COMPRESSED_ALREADY):
            (folder / f"{path}.gz").write_bytes(_gzipped(data))
    return WhiteNoise(
        not_found,
        root=folder,
        index_file=True,
        max_age=None,
        allow_all_origins=False,
        mimetypes=_TYPES,
        add_headers_function=_add_validators,
    )


def _gzipped(data: bytes) -> bytes:
    """The runtime is slow to compress, and the same at every rebuild."""
    return _gzipped_once(data) if len(data) > _LARGE else gzip.compress(data, 7)


_gzipped_once = lru_cache(maxsize=4)(partial(gzip.compress, compresslevel=7))


def _add_validators(headers: Headers, path: str, url: str) -> None:
    """By content, so that a restart of the server costs the phones no second download."""
    headers["ETag"] = f'W/"{digest(Path(path).read_bytes())}"'
    headers["Cache-Control"] = "no-cache"
    headers["X-Content-Type-Options"] = "nosniff"


def network_addresses() -> list[str]:
    """This computer's addresses, with the likeliest to be on the shop's Wi-Fi first."""
    states = psutil.net_if_stats()
    found = [
        (name.lower().startswith(_VIRTUAL), IPv4Address(address.address))
        for name, addresses in psutil.net_if_addrs().items()
        for address in addresses
        if address.family == socket.AF_INET and name in states and states[name].isup
    ]
    ranked = sorted(
        (is_virtual, not ip.is_private, not str(ip).startswith("192.168."), ip)
        for is_virtual, ip in found
        if not (ip.is_loopback or ip.is_link_local)
    )
    return [str(ip) for *_, ip in ranked]


def announce(port: int, *, lan: bool) -> None:
    print(f"Tableside is at http://{LOOPBACK}:{port}/")
    addresses = [f"http://{ip}:{port}/" for ip in network_addresses()] if lan else []
    if addresses:
        print(f"Phones on the same network can open {addresses[0]} or scan this:")
        segno.make(addresses[0], micro=False).terminal(sys.stdout, compact=True)
        if addresses[1:]:
            print(f"If that does not answer, try {' or '.join(addresses[1:])}")
    elif lan:
        print("This computer is on no network. Join the shop's Wi-Fi, then run this again.")
    else:
        print("Only this computer can open it. Add --lan to let in the phones on its network.")
    print("Press Ctrl+C to stop.", flush=True)
