"""`tableside serve`, over loopback."""

import gzip
import socket
from contextlib import closing
from http.client import HTTPConnection
from types import SimpleNamespace

import pytest

from tableside.cli import main
from tableside.commands import serve
from tests.servers import served

WASM = b"\0asm" * 1000


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    site = tmp_path_factory.mktemp("shop") / "site"
    (site / "saga").mkdir(parents=True)
    files = {"index.html": b"Home", "saga/index.html": b"Saga", "404.html": b"No such page"}
    others = {"python.wasm": WASM, "app.js": b";", "app.webmanifest": b"{}", ".hidden": b"Private"}
    for path, content in (files | others | {"../accounts.txt": b"Private"}).items():
        (site / path).write_bytes(content)
    (site / "shortcut.txt").symlink_to(site.parent / "accounts.txt")
    (site / "up").symlink_to(site.parent)
    return site


@pytest.fixture(scope="module")
def port(site):
    with served("--site", site) as port:
        yield port


def get(port, path, method="GET", **headers):
    with closing(HTTPConnection("127.0.0.1", port)) as connection:
        connection.request(
            method, path, headers={k.replace("_", "-"): v for k, v in headers.items()}
        )
        response = connection.getresponse()
        return response.status, response.headers, response.read()


def test_files_are_compressed_for_browsers_that_ask(port):
    _, headers, body = get(port, "/python.wasm?v=1", Accept_Encoding="gzip, deflate")
    assert (headers["Content-Encoding"], gzip.decompress(body)) == ("gzip", WASM)
    assert get(port, "/python.wasm")[2] == WASM


@pytest.mark.parametrize(
    ("path", "kind"),
    [
        ("/saga/", "text/html"),
        ("/python.wasm", "application/wasm"),
        ("/app.js", "text/javascript"),
        ("/app.webmanifest", "application/manifest+json"),
    ],
)
def test_each_file_has_its_type(port, path, kind):
    assert get(port, path)[1].get_content_type() == kind


def test_a_folder_without_its_slash_is_redirected(port):
    status, headers, _ = get(port, "/saga")
    assert (status, headers["Location"]) == (302, "saga/")


def test_a_phone_downloads_nothing_again_after_the_server_restarts(site, port):
    tag = get(port, "/python.wasm")[1]["ETag"]
    with served("--site", site) as restarted:
        assert get(restarted, "/python.wasm", If_None_Match=tag)[0] == 304


@pytest.mark.parametrize(
    "path",
    ["/../accounts.txt", "/%2e%2e/accounts.txt", "/shortcut.txt", "/up/accounts.txt", "/.hidden"],
)
def test_nothing_outside_the_site_is_served(port, path):
    status, _, body = get(port, path)
    assert (status, body) == (404, b"No such page")


def test_nothing_can_be_uploaded(port):
    assert get(port, "/app.js", "PUT")[0] == 405


@pytest.mark.parametrize(("lan", "host"), [(False, "127.0.0.1"), (True, "0.0.0.0")])
def test_only_the_lan_flag_opens_it_to_the_network(monkeypatch, lan, host):
    monkeypatch.setattr(socket, "create_server", lambda address: address)
    assert serve.listen(lan=lan, port=8000) == (host, 8000)


def test_a_busy_port_gets_one_line_before_anything_is_built(port, capsys, monkeypatch):
    monkeypatch.setattr("signal.signal", lambda *_: None)
    assert main(["serve", "--port", str(port)]) == 1
    said = capsys.readouterr().err
    assert said == f"Cannot listen on port {port}: it is in use. Try another --port.\n"


def announced(monkeypatch, capsys, interfaces):
    cards = {
        name: [SimpleNamespace(family=socket.AF_INET, address=address)]
        for name, address in interfaces.items()
    }
    states = {name: SimpleNamespace(isup=name != "unplugged") for name in interfaces}
    monkeypatch.setattr("psutil.net_if_addrs", lambda: cards)
    monkeypatch.setattr("psutil.net_if_stats", lambda: states)
    serve.announce(8000, lan=True)
    return capsys.readouterr().out


def test_the_wifi_address_is_the_one_printed_with_a_qr_code(monkeypatch, capsys):
    interfaces = {"docker0": "172.17.0.1", "unplugged": "192.168.0.2", "wlan0": "10.0.0.7"}
    said = announced(monkeypatch, capsys, {"lo": "127.0.0.1", **interfaces})
    assert "can open http://10.0.0.7:8000/" in said
    assert "█" in said
    assert "192.168.0.2" not in said


def test_a_computer_with_no_network_is_told_so(monkeypatch, capsys):
    assert "on no network" in announced(monkeypatch, capsys, {"lo": "127.0.0.1"})
