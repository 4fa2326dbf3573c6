"""Serves a built site, compressed, to this computer or to the phones on its network."""

import errno
import gzip
import os
import socket
import sys
from collections.abc import Callable, Iterable, Mapping
from ipaddress import IPv4Address
from pathlib import Path
from threading import Thread
from wsgiref.headers import Headers
from wsgiref.types import StartResponse, WSGIEnvironment

import psutil
import segno
from waitress.server import create_server
from whitenoise import WhiteNoise

from tableside.errors import BuildError
from tableside.runtime.cache import digest
from tableside.site.output import replacing_file
from tableside.site.settings import KIT_FILE

LOOPBACK, EVERY_INTERFACE = "127.0.0.1", "0.0.0.0"

_TYPES = {".wasm": "application/wasm", ".webmanifest": "application/manifest+json"}
_COMPRESSED_ALREADY = (".gz", ".png", "-kit.zip")
# Thirty phones open six connections each. Python's select() on Windows stops at 512.
_CONNECTIONS = 400
_VIRTUAL = ("br-", "bridge", "docker", "tailscale", "tap", "tun", "utun", "vbox", "veth", "virbr")


def listen(*, lan: bool, port: int) -> socket.socket:
    """Claimed before the build, so that a busy port is reported at once."""
    try:
        return socket.create_server((EVERY_INTERFACE if lan else LOOPBACK, port))
    except OSError as error:
        cause = "it is in use" if error.errno == errno.EADDRINUSE else os.strerror(error.errno or 0)
        raise BuildError(f"Cannot listen on port {port}: {cause}. Try another --port.") from error


class Copy:
    """What is served: a private copy of the site, so that no address leads outside it."""

    def __init__(self, folder: Path, kit: Callable[[], bytes] | None) -> None:
        self.folder, self.kit = folder, kit
        self.versions: dict[str, str] = {}
        self.files = WhiteNoise(
            self._not_found,
            root=folder,
            autorefresh=True,
            index_file=True,
            max_age=None,
            allow_all_origins=False,
            mimetypes=_TYPES,
            add_headers_function=self._add_validators,
        )

    def update(self, changes: Mapping[str, bytes | None]) -> None:
        """None stands for a file that is gone."""
        for path, data in changes.items():
            plain, gzipped = self.folder / path, self.folder / f"{path}.gz"
            if data is None:
                for each in (gzipped, plain):
                    each.unlink(missing_ok=True)
                self.versions.pop(path, None)
            elif (version := digest(data)) != self.versions.get(path):
                if not path.endswith(_COMPRESSED_ALREADY):
                    _put(gzipped, gzip.compress(data, 7))
                _put(plain, data)
                self.versions[path] = version

    def __call__(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        if self.kit and request["PATH_INFO"] == f"/{KIT_FILE}":
            try:
                self.update({KIT_FILE: self.kit()})
            except BuildError as error:
                respond(
                    "500 Internal Server Error", [("Content-Type", "text/plain; charset=utf-8")]
                )
                return [str(error).encode()]
        answer: Iterable[bytes] = self.files(request, respond)
        return answer

    def _not_found(self, request: WSGIEnvironment, respond: StartResponse) -> Iterable[bytes]:
        own = self.folder / "404.html"
        page = own.read_bytes() if own.exists() else b"No such page"
        headers = [("Content-Type", "text/html; charset=utf-8"), ("Content-Length", str(len(page)))]
        respond("404 Not Found", headers)
        return [] if request["REQUEST_METHOD"] == "HEAD" else [page]

    def _add_validators(self, headers: Headers, path: str, url: str) -> None:
        """By content, so that a restart of the server costs the phones no second download."""
        version = self.versions.get(Path(path).relative_to(self.folder).as_posix(), "")
        headers["ETag"] = f'W/"{version}"'
        headers["Cache-Control"] = "no-cache"
        headers["X-Content-Type-Options"] = "nosniff"


def _put(file: Path, data: bytes) -> None:
    """In one step, since a phone may be reading it."""
    with replacing_file(file) as new:
        new.write_bytes(data)


def start(site: Copy, listener: socket.socket) -> None:
    server = create_server(site, sockets=[listener], connection_limit=_CONNECTIONS)
    Thread(target=server.run, daemon=True).start()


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
