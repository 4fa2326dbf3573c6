"""One way to drive any browser, on the kit or a served site. Only Selenium has all but Chromium."""

from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import find, firefox_and_driver

PATIENCE = 60
SHARED = ".ts-toolbar [data-qr]"
CONTROLS = "//*[self::button or self::summary or self::label]"
# WebKit's driver cannot be given a download folder, so there the file is read from its link.
CATCH_DOWNLOAD = """
    const [button, done] = arguments;
    HTMLAnchorElement.prototype.click = function () {
      fetch(this.href).then((file) => file.text()).then(done);
    };
    button.click();
"""


@contextmanager
def firefox(site, downloads):
    program, driver = firefox_and_driver()
    options = webdriver.FirefoxOptions()
    options.binary_location = program
    options.add_argument("-headless")
    # As users have it: WebDriver would otherwise let local files share one storage.
    options.set_preference("security.fileuri.strict_origin_policy", True)
    options.set_preference("browser.download.folderList", 2)
    options.set_preference("browser.download.dir", str(downloads))
    options.set_preference("browser.download.alwaysOpenPanel", False)
    with webdriver.Firefox(options, webdriver.FirefoxService(driver)) as browser:
        yield Laptop(browser, site, downloads)


@contextmanager
def webkit(site, _downloads):
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        yield Laptop(browser, site, None)


class Laptop:
    """`site` is the kit's folder, or an address. Pages are named as in the kit."""

    def __init__(self, browser, site, downloads):
        self.browser, self.site, self.downloads = browser, site, downloads

    def address(self, path):
        if isinstance(self.site, Path):
            return f"{self.site.as_uri()}/{path}"
        return self.site + path.replace("index.html", "").replace(".html", "/")

    def until(self, condition, what):
        wait = WebDriverWait(self.browser, PATIENCE, 0.1, [WebDriverException])
        return wait.until(lambda _: condition(), what)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def visit(self, path):
        self.browser.get(self.address(path))
        return self

    def new_tab(self):
        """Returns the tab that was left."""
        left = self.browser.current_window_handle
        self.browser.switch_to.new_window("tab")
        return left

    def switch_to(self, tab):
        """Returns the tab that was left."""
        left = self.browser.current_window_handle
        self.browser.switch_to.window(tab)
        return left

    def ready(self, widget):
        return self.expect(f'[data-widget="{widget}"][data-state="ready"]:not([aria-busy])', "")

    def expect(self, selector, text):
        def shows():
            return any(text in each.get_property("innerText") for each in self.all(selector))

        self.until(shows, (selector, text))
        return self

    def expect_scores(self, *scores):
        self.until(lambda: [int(vp.text) for vp in self.all("[data-vp]")] == list(scores), scores)
        return self

    def click(self, selector):
        return self._press(By.CSS_SELECTOR, selector)

    def tap(self, label):
        return self._press(By.XPATH, f'{CONTROLS}[contains(., "{label}")]')

    def type(self, selector, text):
        def typed():
            shown = [each for each in self.all(selector) if each.is_displayed()]
            return shown and not shown[0].send_keys(text.replace("\n", Keys.RETURN))

        self.until(typed, selector)
        return self

    def search(self, words):
        self.all(".md-search__input")[0].send_keys(words)
        return self

    def code(self):
        """What Share has given."""
        return self.until(lambda: self.all(SHARED), "a code")[0].get_attribute("data-qr")

    def download(self, selector):
        if self.downloads is None:
            return self.browser.execute_async_script(CATCH_DOWNLOAD, self.all(selector)[0])
        self.click(selector)
        return self.until(
            lambda: b"".join(file.read_bytes() for file in self.downloads.glob("*.json")), selector
        )

    def _press(self, by, selector):
        def pressed():
            if self.all("html[data-settling]"):
                return False
            for control in self.browser.find_elements(by, selector):
                if control.is_displayed():
                    centre = "arguments[0].scrollIntoView({block: 'center', behavior: 'instant'})"
                    self.browser.execute_script(centre, control)
                    control.click()
                    return True
            return False

        self.until(pressed, selector)
        return self


class ChromiumLaptop(Laptop):
    """`browser` is a Playwright page."""

    def shown(self, selector):
        return self.browser.locator(selector).filter(visible=True)

    def visit(self, path):
        self.browser.goto(self.address(path))
        return self

    def expect(self, selector, text):
        self.browser.locator(selector, has_text=text).first.wait_for(state="attached")
        return self

    def expect_scores(self, *scores):
        expect(self.browser.locator("[data-vp]")).to_have_text([*map(str, scores)])
        return self

    def type(self, selector, text):
        self.shown(selector).first.press_sequentially(text)
        return self

    def search(self, words):
        return self.type(".md-search__input", words)

    def code(self):
        return self.browser.locator(SHARED).get_attribute("data-qr")

    def _press(self, by, selector):
        self.shown(selector).first.click()
        return self
