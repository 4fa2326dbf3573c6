"""The Workshop, as an author uses it."""

from playwright.sync_api import expect

from tests.browser.phone import START_TIMEOUT, Widget


class Bench(Widget):
    def __init__(self, phone):
        super().__init__(phone.page.locator('[data-widget="workshop"]'))
        self.phone, self.editor = phone, phone.page.locator(".cm-content")
        self.preview = phone.page.locator(".ts-preview__page")

    def begin(self, label):
        self.ready().root.get_by_role("button", name=label).click()
        return self.opened()

    def opened(self):
        expect(self.editor).to_be_attached(timeout=START_TIMEOUT)
        return self.ready()

    def side(self, name):
        """A wide screen shows both."""
        tab = self.part("Side").get_by_role("button", name=name)
        if tab.is_visible():
            tab.click()
        return self

    def show(self, page):
        self.side("Preview").part("Page").get_by_role("button", name=page).click()
        name = {"Rules": "index"}.get(page, page.lower())
        expect(self.preview).to_have_attribute("data-page", name)
        return self.preview

    def write(self, text):
        self.side("Write").editor.click()
        self.editor.press("ControlOrMeta+a")
        self.phone.page.keyboard.insert_text(text)
        return self.ready()

    def file(self):
        self.root.get_by_role("button", name="Share", exact=True).first.click()
        with self.phone.page.expect_download() as download:
            self.phone.dialog.get_by_role("button", name="Save as a .md file").click()
        self.phone.answer("Close")
        return download.value.path().read_text(encoding="utf-8")

    def link(self):
        self.root.get_by_role("button", name="Share", exact=True).first.click()
        link = self.phone.dialog.get_by_role("textbox").input_value()
        self.phone.answer("Close")
        return link


def choose(phone, label):
    """One of the answers to someone's scenario."""
    phone.page.get_by_role("button", name=label, exact=True).click(timeout=START_TIMEOUT)
    expect(phone.page.locator(".ts-whose, .ts-bench")).to_be_attached(timeout=START_TIMEOUT)
    return phone
