"""`{{ glossary }}`: a game's terms, how its scenarios differ on each, and where each is used."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace

from markdown.extensions.toc import slugify

from rules_core.scenarios import find
from rules_views.markup.markdown import literal
from tableside.pages.fragments import Fragments
from tableside.pages.page import Page
from tableside.pages.terms import TERM, Term, defined_in, in_scope, plain_text, spelling

_HEADING = re.compile(r"^#{2,} +(.+?)(?: *\{:? *#([\w-]+).*\})? *$", re.MULTILINE)
_WIDGET = re.compile(r"\{\{ *widget .*?\}\}")

Uses = dict[Term, dict[str, list[str]]]
"""Markdown links to the sections that use a term, by scenario."""


def entries(fragments: Fragments) -> str:
    page = fragments.page
    scenarios = page.scenarios(page.game)
    versions: dict[str, list[Term]] = defaultdict(list)
    for folder in (page.game, *(rules.scenario for rules in scenarios)):
        for term in defined_in(page, folder):
            versions[term.slug].append(term)
    uses = _uses(fragments, scenarios)
    slugs = sorted(versions)
    firsts = {slug[0].upper(): slug for slug in reversed(slugs)}
    letters = " ".join(f"[{literal(letter)}](#{firsts[letter]})" for letter in sorted(firsts))
    parts = [letters and f"{letters}\n{{.ts-letters data-search-exclude=1}}"]
    for slug in slugs:
        parts.append(f"## {literal(versions[slug][0].name)} {{#{slug}}}")
        for term in versions[slug]:
            inside = "\n\n".join(_version(term, fragments, uses[term]))
            parts.append(f'<div class="ts-version" markdown="1">\n{inside}\n</div>')
    return "\n\n".join(parts)


def _version(term: Term, fragments: Fragments, uses: dict[str, list[str]]) -> Iterator[str]:
    page = fragments.page
    is_shared = term.folder == term.game
    scope = "" if is_shared else f"**{literal(find(term.folder).title)}.** "
    rule = f" [Full rule]({page.link(*term.place)})" if term.anchor else ""
    yield f"{scope}{plain_text(term.definition, term, fragments)}{rule}"
    if term.differs:
        yield f"*How it differs:* {plain_text(term.differs, term, fragments)}"
    for scenario, links in uses.items():
        where = f"Used in {literal(find(scenario).title)}" if is_shared else "Used in"
        yield f"{where}: {', '.join(links)}\n{{.ts-version__uses data-search-exclude=1}}"


def _uses(fragments: Fragments, scenarios: list[Page]) -> Uses:
    uses: Uses = defaultdict(lambda: defaultdict(list))
    for rules in scenarios:
        if not (scope := in_scope(rules)):
            continue
        reader = replace(fragments, page=rules, protect=lambda html: "")
        text = reader.expand(_WIDGET.sub("", rules.body))
        parts = ["At a glance", "", *_HEADING.split(text)]
        for heading, anchor, section in zip(parts[::3], parts[1::3], parts[2::3], strict=True):
            target = slugify(heading, "-") if anchor is None else anchor
            link = f"[{heading}]({fragments.page.link(rules.path, target)})"
            names = (spelling(match["name"] or "") for match in TERM.finditer(section))
            for term in dict.fromkeys(scope[name] for name in names if name in scope):
                uses[term][rules.scenario].append(link)
    return uses
