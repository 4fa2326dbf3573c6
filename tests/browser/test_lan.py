"""`tableside serve --lan`, as a phone on another host sees it.

The shop and the phone are network namespaces that the test makes, joined only to each other.
"""

import os
import re
import shlex
import subprocess
from contextlib import ExitStack, contextmanager

import pytest
from playwright.sync_api import expect

from tests.browser.desk import Desk
from tests.browser.phone import Phone
from tests.servers import TABLESIDE
from tools.browsers import chromium_for_tests

pytestmark = pytest.mark.lan

SHOP, PHONE = (f"tableside-{each}-{os.getpid()}" for each in ("shop", "phone"))
ADDRESSES = {SHOP: "192.168.77.1", PHONE: "192.168.77.2"}


def ip(*words):
    subprocess.run(["ip", *words], check=True)


@pytest.fixture(scope="module")
def wifi():
    with ExitStack() as made:
        for host in ADDRESSES:
            ip("netns", "add", host)
            made.callback(ip, "netns", "delete", host)
        ip("-n", SHOP, "link", "add", "wlan0", "type", "veth", "peer", "wlan0", "netns", PHONE)
        for host, address in ADDRESSES.items():
            ip("-n", host, "address", "add", f"{address}/24", "dev", "wlan0")
            for link in ("lo", "wlan0"):
                ip("-n", host, "link", "set", link, "up")
        yield


@pytest.fixture
def handset(wifi, playwright, tmp_path):
    program = shlex.quote(chromium_for_tests() or playwright.chromium.executable_path)
    launcher = tmp_path / "chromium"
    launcher.write_text(f'#!/bin/sh\nexec ip netns exec {PHONE} {program} "$@"\n')
    launcher.chmod(0o755)
    with playwright.chromium.launch(
        executable_path=launcher, args=["--no-proxy-server"]
    ) as browser:
        yield browser


@contextmanager
def shop(site_folder, *flags):
    """Yields the first two lines that the command prints."""
    command = ["ip", "netns", "exec", SHOP, *TABLESIDE, "serve", "--site", site_folder, *flags]
    with subprocess.Popen(command, stdout=subprocess.PIPE, encoding="utf-8") as server:
        try:
            yield server.stdout.readline() + server.stdout.readline()
        finally:
            server.terminate()


def test_a_phone_scans_a_slip_scores_and_hands_in_its_result(handset, site_folder):
    with shop(site_folder, "--lan") as printed:
        address = re.search(r"can open (\S+)", printed)[1]
        assert address == f"http://{ADDRESSES[SHOP]}:8000/"
        organiser, player = (Phone.switched_on(handset, address) for _ in range(2))
        desk = Desk(organiser).begin(["Iron Kin", "Sump Rats"], "necromunda/four-corners")
        [[winner, loser]] = desk.tables()

        player.page.goto(desk.event.tap("Slips").code())
        player.widget("slip").tap("Start the tally")
        player.widget("tally").tap(f"Wounded {loser}").root.page.reload()
        tally = player.widget("tally").expect_scores(1, 0)
        assert not player.page.evaluate("isSecureContext")
        expect(player.page.locator("[data-offline]")).to_contain_text("Not available offline")
        tally.unfold("Score it now").tap("Score it now")

        desk.event.unfold("Take a result from a tally").tap("Scan a result code")
        expect(organiser.dialog).to_contain_text("no camera to a page on plain http")
        organiser.answer("Close").page.goto(tally.code())
        organiser.widget("tournament").tap("Record it")
        assert +desk.column("Pts") == {winner: 3}
        assert organiser.problems + player.problems == []


def test_without_the_flag_a_phone_is_refused(handset, site_folder):
    with shop(site_folder), pytest.raises(Exception, match="ERR_CONNECTION_REFUSED"):
        handset.new_page().goto(f"http://{ADDRESSES[SHOP]}:8000/")
