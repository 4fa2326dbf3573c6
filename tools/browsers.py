"""Finds the browser that the tests drive, installing one if the machine has none."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")


def chromium_on_path() -> str | None:
    return next(filter(None, map(shutil.which, CHROMIUM_NAMES)), None)


def install_with_apt(*packages: str) -> bool:
    """Only as root: a test run should not stop to ask for a password."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return all(
        subprocess.run(["apt-get", "-qq", *step], env=environment, check=False).returncode == 0
        for step in (["update"], ["install", "-y", *packages])
    )


def ensure_chromium() -> None:
    if chromium_on_path():
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if install_with_apt("chromium") and chromium_on_path():
        return
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit("No browser could be installed. Put Chromium or Chrome on PATH and try again.")


if __name__ == "__main__":
    ensure_chromium()
