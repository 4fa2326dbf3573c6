"""Finds the browsers that the tests drive, installing those that the machine lacks."""

import os
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.selenium_manager import SeleniumManager

CHROMIUM_NAMES = ("chromium", "chromium-browser", "google-chrome", "google-chrome-stable")
HEADLESS_SHELL = "chromium-headless-shell"
FIREFOX_NAMES = ("firefox-esr", "firefox")
APT = ("apt-get", "-qq", "-o", "DPkg::Lock::Timeout=120")
CONDA = Path(__file__).resolve().parents[1] / ".tools" / "conda"


def find(*names: str) -> str | None:
    path = os.pathsep.join([os.environ.get("PATH", ""), str(CONDA / "bin")])
    return next(filter(None, (shutil.which(name, path=path) for name in names)), None)


def chromium_on_path() -> str | None:
    return find(*CHROMIUM_NAMES)


def chromium_for_tests() -> str | None:
    """The whole browser draws a window's own interface for each phone, even when headless."""
    return find(HEADLESS_SHELL) or chromium_on_path()


def install_with_apt(*packages: str) -> bool:
    """Only as root: a test run should not stop to ask for a password."""
    if not (shutil.which("apt-get") and hasattr(os, "geteuid") and os.geteuid() == 0):
        return False
    environment = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    return all(
        subprocess.run([*APT, *step], env=environment, check=False).returncode == 0
        for step in (["update"], ["install", "-y", *packages])
    )


def ensure_chromium() -> None:
    if chromium_on_path():
        if not find(HEADLESS_SHELL):
            install_with_apt(HEADLESS_SHELL)  # It only saves time, so failing is no matter.
        return
    with sync_playwright() as playwright:
        if Path(playwright.chromium.executable_path).exists():
            return
    if install_with_apt("chromium") and chromium_on_path():
        install_with_apt(HEADLESS_SHELL)
        return
    install = [sys.executable, "-m", "playwright", "install", "chromium"]
    if subprocess.run(install, check=False).returncode:
        sys.exit("No browser could be installed. Put Chromium or Chrome on PATH and try again.")


def install_with_micromamba(*packages: str) -> None:
    if micromamba := shutil.which("micromamba"):
        action = "install" if (CONDA / "conda-meta").is_dir() else "create"
        command = [micromamba, action, "-qy", "-p", str(CONDA), "-c", "conda-forge", *packages]
        subprocess.run(command, check=False)


def firefox_and_driver() -> tuple[str, str]:
    """Playwright drives only its own Firefox, whose local files behave unlike a user's."""
    firefox, driver = find(*FIREFOX_NAMES), find("geckodriver")
    if firefox and driver:
        return firefox, driver
    try:
        found = SeleniumManager().binary_paths(["--browser", "firefox", "--avoid-stats"])
    except WebDriverException:
        found = {}
    if not (found.get("browser_path") and found.get("driver_path")):
        sys.exit("Firefox could not be installed. Put it and geckodriver on PATH and try again.")
    return found["browser_path"], found["driver_path"]


def ensure_firefox() -> None:
    if not find(*FIREFOX_NAMES) and not install_with_apt("firefox-esr"):
        install_with_micromamba("firefox")
    if not find("geckodriver"):
        install_with_micromamba("geckodriver")
    firefox_and_driver()


def ensure_webkit() -> None:
    if not (find("WebKitWebDriver") and find("xvfb-run")):
        packages = ("webkit2gtk-driver", "xvfb", "xauth")
        if not install_with_apt(*packages):
            sys.exit(
                f"WebKit is missing. On Debian or Ubuntu: sudo apt install {' '.join(packages)}"
            )


if __name__ == "__main__":
    steps = {"chromium": ensure_chromium, "firefox": ensure_firefox, "webkit": ensure_webkit}
    for browser in sys.argv[1:] or ("chromium", "firefox"):
        steps[browser]()
