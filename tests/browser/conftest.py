"""The built site, served under a sub-path, and phones that fail on any error or outside request."""

import io
import os
import shutil
import zipfile
from contextlib import suppress

import pytest
from playwright.sync_api import Error, Locator, expect, sync_playwright

from tableside.site.build import build_site
from tableside.site.settings import Settings
from tests.browser.phone import SETTLED, Phone
from tests.browser.server import serving
from tools.browsers import chromium_for_tests

expect.set_options(timeout=30_000)


@pytest.fixture(scope="session", autouse=True)
def clicks_at_a_persons_pace():
    """The site ignores a tap on a control that has only just appeared."""

    def aimed(action):
        def act(control, **options):
            control.wait_for()
            # The action would scroll and tap in one instant, too soon after a drawing.
            with suppress(Error):  # If a drawing replaces the control, the action finds it again.
                control.scroll_into_view_if_needed()
            control.page.wait_for_function(SETTLED, polling=20)
            return action(control, **options)

        return act

    with pytest.MonkeyPatch.context() as patch:
        for name in ("click", "dblclick", "tap", "check", "uncheck"):
            patch.setattr(Locator, name, aimed(getattr(Locator, name)))
        yield


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory):
    """Set TABLESIDE_SITE to a folder to test a site that is already built."""
    folder = tmp_path_factory.mktemp("host") / "games" / "tableside"
    if built := os.environ.get("TABLESIDE_SITE"):
        shutil.copytree(built, folder)
    else:
        build_site(folder, Settings())
    return folder


@pytest.fixture(scope="session")
def site(site_folder):
    """The site's address, ending in a slash."""
    with serving(site_folder.parent.parent) as address:
        yield f"{address}games/tableside/"


@pytest.fixture(scope="session")
def kit_folder(kit_zip, tmp_path_factory):
    """The store kit, unzipped under an awkward name."""
    folder = tmp_path_factory.mktemp("stick") / "Zoë's kit #2 (100%)"
    zipfile.ZipFile(io.BytesIO(kit_zip)).extractall(folder)
    return folder


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def browser(playwright):
    browser = playwright.chromium.launch(executable_path=chromium_for_tests())
    yield browser
    browser.close()


@pytest.fixture
def new_phone(browser, site):
    """Each phone has its own storage. Keyword arguments go to Playwright's `new_context`."""
    phones = []

    def new_phone(address=site, **options):
        phones.append(Phone.switched_on(browser, address, **options))
        return phones[-1]

    yield new_phone
    problems = [problem for phone in phones for problem in phone.problems]
    for phone in phones:
        phone.page.context.close()
    assert problems == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
