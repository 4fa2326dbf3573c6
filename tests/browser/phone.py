"""A browser tab at phone size, and the things that a player does with a widget."""

from playwright.sync_api import expect

START_TIMEOUT = 120_000
SETTLED = "!document.documentElement.hasAttribute('data-settling')"
HIDDEN_STAGE = "root => root.closest('[data-stage][hidden]')?.dataset.stage"
FIRST_IN_OVERLAY = "all => all.findIndex(each => each.closest('.ts-overlay:not([open]) > div'))"
IS_BEHIND_OVERLAY = "el => document.querySelector('.ts-overlay[open]')?.contains(el) === false"
SCREEN = {"width": 360, "height": 740}
HELD_ANSWERS = """
    let gate;
    window.hold = () => void (gate = Promise.withResolvers());
    window.release = () => gate.resolve();
    window.workers = [];
    window.Worker = class extends Worker {
      constructor(...given) { super(...given); workers.push(this); }
      set onmessage(listener) {
        super.onmessage = async (event) => {
          if (!event.data.received) await gate?.promise;
          listener(event);
        };
      }
    };
"""
"""An init script: Python's answers wait between the page's `hold()` and `release()`."""


class Phone:
    def __init__(self, page, site, problems):
        self.page, self.site, self.problems = page, site, problems

    @classmethod
    def switched_on(cls, browser, site, **options):
        options = {"viewport": SCREEN, "has_touch": True, "service_workers": "block", **options}
        context, problems = browser.new_context(**options), []

        def requested(request):
            if not request.url.startswith((site, "blob:", "data:")):
                problems.append(f"Outside request: {request.url}")

        def logged(message):
            if message.type == "error":
                problems.append(f"Console error: {message.text} {message.location['url']}")

        context.on("request", requested)
        context.on("console", logged)
        context.on("weberror", lambda error: problems.append(f"Uncaught: {error.error}"))
        return cls(context.new_page(), site, problems)

    def new_tab(self):
        return Phone(self.page.context.new_page(), self.site, self.problems)

    def visit(self, path):
        self.page.goto(self.site + path)
        return self

    @property
    def dialog(self):
        return self.page.locator(".ts-dialog")

    def open(self, source):
        """Gives Open a text to paste, or a file: a path, or bytes."""
        if not self.dialog.is_visible():
            self.page.locator("header [data-open]").click()
        if isinstance(source, str):
            self.dialog.get_by_role("textbox").fill(source)
            return self.answer("Open")
        if isinstance(source, bytes):
            source = {"name": "a.json", "mimeType": "text/plain", "buffer": source}
        self.dialog.locator("[type=file]").set_input_files(source)
        return self.opened()

    def answer(self, label):
        self.page.wait_for_function(SETTLED, polling=20)
        self.dialog.get_by_role("button", name=label, exact=True).click()
        return self.opened()

    def opened(self):
        """Waits until Open has finished, or has something to ask."""
        busy = self.page.locator(".ts-dialog[open] h2", has_text="…")
        expect(busy).to_have_count(0, timeout=START_TIMEOUT)
        return self

    def widget(self, name, nth=0):
        """The widget, once Python has answered it."""
        self.opened()
        return Widget(self.page.locator(f'[data-widget="{name}"]').nth(nth)).ready()


class Widget:
    """Each action waits for Python's answer. `root` is a Playwright locator."""

    def __init__(self, root):
        self.root = root

    def ready(self):
        expect(self.root).to_have_attribute("data-state", "ready", timeout=START_TIMEOUT)
        expect(self.root).not_to_have_attribute("aria-busy", "true", timeout=START_TIMEOUT)
        return self.settled()

    def settled(self):
        """A tap that comes sooner than a person could have aimed it is ignored."""
        self.root.page.wait_for_function(SETTLED, polling=20)
        return self

    def part(self, name):
        """One player's buttons, or one group of choices."""
        return self.root.get_by_role("group", name=name, exact=True)

    def press(self, control, key):
        """`key` is what a keyboard would use."""
        control.click()
        # It may have led to another page, and then the widget is gone.
        working = self.root.page.locator('[aria-busy="true"], :not([data-state="ready"])')
        expect(self.root.and_(working)).to_have_count(0, timeout=START_TIMEOUT)
        return self.settled()

    def uncovered(self, matches):
        """The first of them, once its stage is showing and only its own overlay is open."""
        self.settled()
        if anchor := self.root.evaluate(HIDDEN_STAGE):
            self.root.page.locator(f'a[href$="#{anchor}"]:visible').first.click()
        matches.first.wait_for(state="attached")
        shown = matches.filter(visible=True)
        is_covered = not shown.count() and matches.evaluate_all(FIRST_IN_OVERLAY) >= 0
        target = matches.nth(matches.evaluate_all(FIRST_IN_OVERLAY)) if is_covered else shown.first
        if target.evaluate(IS_BEHIND_OVERLAY):
            self.root.page.keyboard.press("Escape")
        if is_covered:
            overlay = target.locator("xpath=ancestor::details[@class='ts-overlay']")
            self.press(overlay.locator("> summary"), "Enter")
        self.settled()
        return target

    def tap(self, label, within=None):
        part = self.root
        if within:
            part = part.get_by_role("group", name=within, exact=True, include_hidden=True)
        buttons = part.get_by_role("button", name=label, include_hidden=True)
        return self.press(self.uncovered(buttons), "Enter")

    def unfold(self, title):
        summary = self.uncovered(self.root.locator("summary", has_text=title))
        if not summary.evaluate("summary => summary.parentElement.open"):
            self.press(summary, "Enter")
        return self

    def field(self, name):
        return self.uncovered(self.root.locator(f'[name="{name}"]'))

    def fill(self, name, text):
        """A die's face is tapped, and anything else is typed."""
        field = self.field(name)
        if field.get_attribute("type") == "radio":
            return self.choose(name, text)
        field.fill(str(text))
        field.blur()
        return self.ready()

    def choose(self, name, value):
        """A radio button, tick box or menu option."""
        field = self.field(name)
        if field.get_attribute("type"):
            self.root.locator(f'[name="{name}"][value="{value}"]:visible').first.check()
        else:
            field.select_option(str(value))
        return self.ready()

    def code(self):
        """What its first QR code says."""
        return self.root.locator("[data-qr]").first.get_attribute("data-qr")

    def expect_scores(self, *scores):
        expect(self.root.locator("[data-vp]")).to_have_text([str(score) for score in scores])
        return self

    def expect_text(self, text):
        expect(self.root).to_contain_text(text)
        return self
