"""Uses a widget at random, through the same JSON that the browser host sends."""

import json
from html.parser import HTMLParser
from random import Random

from rules_core import scenarios
from rules_views.widgets.protocol import answer

WIDGETS = [
    ("rulings", "", ""),
    ("zone-size", "necromunda/four-corners", ""),
    ("corner-draw", "necromunda/four-corners", ""),
    ("zone-size", "malifaux/four-corners", ""),
    ("corner-draw", "malifaux/four-corners", ""),
    ("odds", "necromunda/four-corners", "relic"),
    ("odds", "necromunda/four-corners", "reserves"),
    ("odds", "necromunda/tourney", "bottle"),
    ("odds", "necromunda/tourney", "terminal"),
    ("odds", "saga/desacralization", ""),
    ("marker-check", "saga/desacralization", ""),
    ("generator", "necromunda/open-hive-war", ""),
    ("tournament", "necromunda/tourney", ""),
    ("tournament", "", ""),
    *(("setup", each.id, "") for each in scenarios.every() if "setup" in each.widgets),
    *(("tally", scenario, "") for scenario in scenarios.ids()),
]
HOSTILE_NAME = '<i>"Zoë"🎲'
ODD_TEXT = ["", "0", "7", "-3", "36", "1000", "2,5", "x", "9" * 30, HOSTILE_NAME, "٣", "1e9"]
ROSTER = "\n".join([HOSTILE_NAME, *"ABCDEFG"])
# Starting again or taking things back too often would never reach the end of a game.
RARE = {
    "close",
    "undo",
    "remove",
    "correct",
    "add",
    "rename",
    "again",
    "reset",
    "unit",
    "share",
}


class Controls(HTMLParser):
    """The enabled buttons, each with its form's id, and each form's fields."""

    def __init__(self, html):
        super().__init__()
        self.buttons, self.fields, self.ids, self.tags = [], {"": []}, [], set()
        self.form = self.menu = self.context = ""
        self.feed(html)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        self.tags.add(tag)
        self.context = given.get("data-context", self.context)
        self.ids += [given["id"]] if "id" in given else []
        if tag == "form":
            self.form = given["data-form"]
            self.fields[self.form] = []
            if "data-live" in given:
                self.buttons.append(("changed", "", self.form))
        elif tag == "button" and "data-action" in given and "disabled" not in given:
            self.buttons.append((given["data-action"], given.get("value", ""), self.form))
        elif tag == "select":
            self.menu = given["name"]
        elif tag == "option":
            self.fields[self.form].append({**given, "type": "radio", "name": self.menu})
        elif tag in ("input", "textarea") and "name" in given:
            self.fields[self.form].append({"type": tag, **given})

    def handle_endtag(self, tag):
        if tag == "form":
            self.form = ""


def filled_in(fields, chance):
    typed, groups = {}, {}
    for field in fields:
        name, value = field["name"], field.get("value") or ""
        if field["type"] == "radio":
            groups.setdefault(name, []).append(value)
        elif field["type"] == "checkbox":
            if chance.random() < 0.2:
                typed.setdefault(name, []).append(value)
        elif chance.random() < 0.04:
            typed[name] = [chance.choice(ODD_TEXT)]
        elif field["type"] == "textarea":
            typed[name] = [chance.choice([ROSTER, "A\nB\nC"])]
        elif "inputmode" in field:
            typed[name] = [value or str(chance.randint(1, 3))]
        else:
            typed[name] = [value or f"{HOSTILE_NAME}{chance.randint(1, 99)}"]
    return typed | {name: [chance.choice(values)] for name, values in groups.items()}


def session(widget, scenario, variant, seed, taps):
    """Yields each request and its reply, as JSON text, with the controls that the reply shows."""
    chance = Random(seed)
    state = {
        "widget": widget,
        "scenario": scenario,
        "variant": variant,
        "site": {"root": "../", "from_disk": False, "address": "https://example.org/"},
        "store_rulings": {},
        "device_rulings": None,
        "unit": None,
        "offers": [{"id": each.id, "title": each.full_title} for each in scenarios.every()],
    }
    action = {}
    for _ in range(taps):
        request = json.dumps({**state, **action, "seed": chance.getrandbits(50)})
        text = answer(request)
        reply = json.loads(text)
        controls = Controls(reply["html"])
        yield request, text, controls
        state |= {key: reply[key] for key in ("memory", "unit", "device_rulings") if key in reply}
        if "save" in reply or "close" in reply:
            state["document"] = reply.get("save", {}).get("text")
        weights = [0.1 if button[0] in RARE else 1 for button in controls.buttons]
        name, value, form = chance.choices(controls.buttons, weights)[0]
        typed = filled_in(controls.fields[form], chance)
        action = {"action": name, "value": value, "form": form, "typed": typed}
        action["context"] = controls.context
