"""A store's laptop with the kit on it, in the browsers that only Selenium can drive."""

from contextlib import contextmanager

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tools.browsers import find, firefox_and_driver

PATIENCE = 60
# WebKit's driver cannot be given a download folder, so there the file is read from its link.
CATCH_DOWNLOAD = """
    const [button, done] = arguments;
    HTMLAnchorElement.prototype.click = function () {
      fetch(this.href).then((file) => file.text()).then(done);
    };
    button.click();
"""


@contextmanager
def firefox(kit, downloads):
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
        yield Laptop(browser, kit, downloads)


@contextmanager
def webkit(kit, _downloads):
    service = webdriver.WebKitGTKService(find("WebKitWebDriver"))
    with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
        yield Laptop(browser, kit, None)


class Laptop:
    def __init__(self, browser, kit, downloads):
        self.browser, self.kit, self.downloads = browser, kit, downloads

    def until(self, condition, what):
        wait = WebDriverWait(self.browser, PATIENCE, 0.1, [WebDriverException])
        return wait.until(lambda _: condition(), what)

    def all(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def visit(self, path):
        self.browser.get((self.kit / path).as_uri())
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
        controls = "//*[self::button or self::summary or self::label]"
        return self._press(By.XPATH, f'{controls}[contains(., "{label}")]')

    def search(self, words):
        self.all(".md-search__input")[0].send_keys(words)
        return self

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
