"""`{{ name arguments }}`: text that is generated, so that a number is written once."""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from importlib import import_module
from inspect import signature

from markupsafe import Markup

from rules_core.words import listed
from rules_views.markup.markdown import Fragment
from tableside.pages import facts, glance, kit, rulings, sheet, widgets
from tableside.pages.page import Page
from tableside.pages.players import by_players
from tableside.pages.versions import in_every_version

CODE = r"(?P<ticks>`+)[^`].*?(?P=ticks)"
"""Matches inline code, which is left as it was typed."""

_FRAGMENT = re.compile(CODE + r"|\{\{ *(?P<call>[^{}\n]+?) *\}\}")
_FIGURE = re.compile(r"<figure\b.*?</figure>", re.DOTALL)

Builder = Callable[..., str]
"""Takes the page and the fragment's arguments. Returns Markdown, or Markup for finished HTML."""


def _from(module: str, name: str) -> Builder:
    """For a module that the Workshop never needs, and so does not have."""
    return lambda page, part: getattr(import_module(f"tableside.{module}"), name)(page, part)


_BUILT_IN: Mapping[str, Builder] = {
    "format": _from("pages.formats", "reference"),
    "keys": _from("pages.file_keys", "reference"),
    "boxes": sheet.boxes,
    "glance": glance.card,
    "kit": kit.download,
    "meta": facts.meta,
    "pays": facts.pays,
    "players": facts.players,
    "qr": sheet.qr,
    "reading": rulings.reading,
    "rounds": facts.rounds,
    "rule": facts.rule,
    "rules": facts.rules,
    "ruling": rulings.aside,
    "score-grid": facts.score_grid,
    "store-rulings": rulings.on_paper,
    "table-side": facts.table_side,
    "table-size": facts.table_size,
    "widget": widgets.slot,
}


@dataclass(frozen=True)
class Fragments:
    page: Page
    protect: Callable[[str], str]
    """Swaps finished HTML for a placeholder that Markdown will not touch."""
    overviews: Mapping[str, Callable[["Fragments"], str]] = field(default_factory=dict)
    """Fragments that draw on other pages."""

    def of(self, page: Page) -> "Fragments":
        """For text borrowed from another page, whose problems that page reports."""
        return replace(self, page=page)

    def expand(self, text: str) -> str:
        return _FRAGMENT.sub(self._replace, text)

    def _replace(self, match: re.Match[str]) -> str:
        if not match["call"]:
            return match[0]
        text = self._build(*match["call"].split())
        is_block = "\n" in text or text.startswith(("<div", "<figure"))
        if isinstance(text, Markup):
            text = self.protect(str(text))
        else:
            text = _FIGURE.sub(lambda figure: self.protect(figure[0]), str(text))
            text = self.expand(text.strip("\n"))
        before = match.string[: match.start()].rpartition("\n")[2]
        after = match.string[match.end() :].partition("\n")[0]
        if is_block and not (before + after).strip():
            text = f"\n{text}\n"
        indent = " " * (len(before) - len(before.lstrip()))
        return re.sub(r"\n(?=.)", f"\n{indent}", text)

    def _build(self, name: str, *arguments: str) -> str:
        own = self.page.fragments
        if name in own and not arguments:
            try:
                return self._drawn(own[name])
            except ValueError as error:
                return self._refuse(name, f"cannot be drawn: {error}")
        if name in self.overviews and not arguments:
            return self.overviews[name](self)
        call = " ".join([name, *arguments])
        if name not in _BUILT_IN:
            known = listed(sorted({*own, *_BUILT_IN}), "or")
            return self._refuse(call, f"is not a known fragment. Expected {known}.")
        try:
            signature(_BUILT_IN[name]).bind(self.page, *arguments)
        except TypeError as error:
            return self._refuse(call, f"is not complete: {error}.")
        try:
            return _BUILT_IN[name](self.page, *arguments)
        except (LookupError, ValueError, ImportError) as error:
            return self._refuse(call, f"cannot be drawn: {error}")

    def _drawn(self, value: Fragment) -> str:
        if isinstance(value, Mapping):
            return by_players(self.page, {n: self._drawn(each) for n, each in value.items()})
        if callable(value):
            return in_every_version(value, self.page.settings.rulings)
        return value if isinstance(value, str) else str(value)

    def _refuse(self, call: str, reason: str) -> Markup:
        self.page.problems.append(f"{{{{ {call} }}}} {reason}")
        return Markup("<mark>{}</mark>").format(call)
