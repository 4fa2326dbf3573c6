"""A widget worked with nothing but keys."""

from playwright.sync_api import expect

from tests.browser.phone import Widget

MOST_PRESSES = 150
WAY_TO = """(target) => {
    const at = document.activeElement;
    const isInGroup = target.type === "radio" && at.form === target.form && at.name === target.name;
    if (at === target) return "";
    if (isInGroup) return "ArrowDown";
    const isAhead = at.compareDocumentPosition(target) & Node.DOCUMENT_POSITION_FOLLOWING;
    return isAhead ? "Tab" : "Shift+Tab";
}"""


class Keyboard(Widget):
    def press(self, target, key):
        """Tabs to the target first. Afterwards, focus must still be in the widget."""
        self.reach(target).press(key)
        self.ready()
        expect(self.root.locator(":focus")).to_have_count(1)
        return self

    def reach(self, target):
        keyboard = self.root.page.keyboard
        for _ in range(MOST_PRESSES):
            if not (key := target.evaluate(WAY_TO)):
                return keyboard
            keyboard.press(key)
        raise AssertionError(f"The keyboard cannot reach {target}")

    def fill(self, name, text):
        field = self.field(name)
        if field.get_attribute("type") == "radio":
            return self.choose(name, text)
        self.reach(field).type(str(text))
        return self

    def choose(self, name, value):
        return self.press(
            self.uncovered(self.root.locator(f'[name="{name}"][value="{value}"]')), "Space"
        )

    def expect_announced(self, text):
        expect(self.root.page.locator(".ts-announcer")).to_contain_text(text)
        return self
