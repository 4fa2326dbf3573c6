"""Drives a widget as the browser host does, with no browser."""

import html
import re
from base64 import b64encode
from dataclasses import replace

from rules_core.files import identity
from rules_views.copies import opening
from rules_views.widgets.finding import respond
from rules_views.widgets.messages import Request

_ID = "00000000000000ff"


class Screen:
    def __init__(self, widget, scenario="", variant="", **request):
        request = {"fresh_id": _ID, **request}
        self.request = Request(widget=widget, scenario=scenario, variant=variant, **request)
        self.html = ""
        self.send("")

    def send(self, action, value="", form="", seed=0, file=None, **typed):
        """Fields are keyword arguments: a value, or a list of values."""
        if action == "open" and self.request.widget != "rulings":
            return self._open(file, typed.get("code", value))
        lists = {k: v if isinstance(v, list | tuple) else [v] for k, v in typed.items()}
        typed = {name: [str(each) for each in values] for name, values in lists.items()}
        sent = {"action": action, "value": value, "form": form, "seed": seed, "file": file}
        sent["context"] = "".join(re.findall(r'data-context="([^"]*)"', self.html))
        self.change, after, self.html = respond(replace(self.request, typed=typed, **sent))
        self.error = str(after.error or "")
        self.request = replace(after, error=None)
        return self

    def _open(self, file, pasted):
        """As the site's Open does, on a device with no saves."""
        (arrival,) = opening.unpack({}, file and b64encode(file), pasted)["saves"]
        text = identity.stamped(arrival["text"], identity.of(arrival["text"]))
        self.request = replace(self.request, document=text, memory={})
        return self.send("")

    def submit(self, form, value="", **typed):
        return self.send("submit", value, form, **typed)

    def answer(self, value="", seed=0, **typed):
        """The step of a guided set-up that is on show. `name_0` is the field "name-0"."""
        form = re.search(r'data-form="(step-\d+)"', self.html)[1]
        typed = {name.replace("_", "-"): text for name, text in typed.items()}
        return self.submit(form, value, seed=seed, **typed)

    def tap(self, label, nth=0):
        """The button whose label begins with these words. It must be enabled."""
        found = [
            attributes
            for attributes, inner in re.findall(r"<button([^>]*)>(.*?)</button>", self.html)
            if _words(inner).startswith(label)
        ]
        assert found, f"No button {label!r} in: {self.text}"
        assert " disabled" not in found[nth], f"{label!r} is disabled"
        values = dict(re.findall(r'([\w-]+)="([^"]*)"', found[nth]))
        return self.send(values["data-action"], html.unescape(values.get("value", "")))

    @property
    def text(self):
        return _words(self.html)

    @property
    def scores(self):
        return [html.unescape(each) for each in re.findall(r"data-vp>([^<]*)<", self.html)]


def _words(markup):
    return " ".join(html.unescape(re.sub(r"<[^>]*>", " ", markup)).split())
