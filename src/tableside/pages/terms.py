"""`[[Term]]` and `[[Term|shown text]]`: links that carry their scenario's definition with them."""

import re
from dataclasses import dataclass
from functools import lru_cache
from html import escape

from rules_core import game
from rules_core.scenario_files.keys import slug
from rules_core.scenarios import find
from rules_views.markup.markdown import literal
from tableside.errors import BuildError
from tableside.pages.fragments import CODE, Fragments
from tableside.pages.page import Page

TERM = re.compile(CODE + r"|\[\[(?P<name>[^\[\]|\\]+)(?:\\?\|(?P<shown>[^\[\]]+))?\]\]")


@dataclass(frozen=True, kw_only=True)
class Term(game.Term):
    folder: str
    """The scenario or the game that defines it."""

    @property
    def slug(self) -> str:
        return slug(self.name)

    @property
    def game(self) -> str:
        return self.folder.partition("/")[0]

    @property
    def place(self) -> tuple[str, str]:
        """The page and anchor of the full rule, or else of the glossary's entry."""
        if self.anchor:
            return f"{self.folder}/index", self.anchor
        return f"{self.game}/glossary", self.slug


def spelling(name: str) -> str:
    return " ".join(name.casefold().replace("’", "'").split())


def defined_in(page: Page, folder: str) -> tuple[Term, ...]:
    """Those of its terms.yml, then those that the scenario or the game itself gives."""
    file = page.docs / folder / "terms.yml"
    filed = _parse(file.read_text(encoding="utf-8-sig"), folder) if file.is_file() else ()
    owner = page.catalogue.scenarios.get(folder) or page.catalogue.games[folder]
    given = (Term(**vars(term), folder=folder) for term in owner.terms)
    return tuple({term.slug: term for term in (*filed, *given)}.values())


@lru_cache(maxsize=32)
def _parse(text: str, folder: str) -> tuple[Term, ...]:
    import yaml  # Not in the Workshop, which has no such files.

    try:
        return tuple(
            Term(str(name), folder=folder, **{**entry, "aliases": tuple(entry.get("aliases", ()))})
            for name, entry in (yaml.safe_load(text) or {}).items()
        )
    except (yaml.YAMLError, TypeError, AttributeError) as error:
        raise BuildError(f"{folder}/terms.yml cannot be read: {error}") from error


def in_scope(page: Page) -> dict[str, Term]:
    """Terms by spelling. A scenario's outranks its game's, and a name outranks an alias."""
    scope: dict[str, Term] = {}
    for folder in filter(None, (page.game, page.scenario)):
        terms = defined_in(page, folder)
        scope |= {spelling(str(alias)): term for term in terms for alias in term.aliases}
        scope |= {spelling(term.name): term for term in terms}
    return scope


def unlinked(text: str) -> str:
    return TERM.sub(lambda match: match["shown"] or match["name"] or match[0], text)


def plain_text(text: str, term: Term, fragments: Fragments) -> str:
    """A term's words as one line of Markdown, in which other terms are only words."""
    is_local = term.folder == fragments.page.folder
    scoped = fragments if is_local else fragments.of(fragments.page.other(f"{term.folder}/index"))
    line = " ".join(unlinked(scoped.expand(text)).split())
    if not is_local:
        fragments.page.problems.extend(scoped.page.problems)
    return line


def link_terms(text: str, fragments: Fragments) -> str:
    """Turns terms into links, and appends their definitions for the pop-up to show."""
    page = fragments.page
    scope = in_scope(page)
    # A Play page's widgets may mention any term: see widgets/site/mentions.js.
    used = {term.slug: term for term in scope.values() if page.name == "play"}

    def link(match: re.Match[str]) -> str:
        if not match["name"]:
            return match[0]
        shown = match["shown"] or match["name"]
        term = scope.get(spelling(match["name"]))
        if term is None:
            page.problems.append(f"[[{match['name']}]] is not a known term.")
            return shown
        used[term.slug] = term
        return f"[{shown}]({page.link(*term.place)}){{.ts-term data-term={term.slug}}}"

    text = TERM.sub(link, text)
    if not used:
        return text
    definitions = "\n".join(_definition(term, fragments) for term in used.values())
    return f'{text}\n\n<div hidden data-search-exclude markdown="1">\n{definitions}\n</div>\n'


def _definition(term: Term, fragments: Fragments) -> str:
    page = fragments.page
    scope = page.game_title if term.folder == term.game else find(term.folder).title
    links = [f"[Glossary]({page.link(f'{term.game}/glossary', term.slug)})"]
    if term.anchor:
        links.insert(0, f"[Full rule]({page.link(*term.place)})")
    spellings = "|".join(key for key, each in in_scope(page).items() if each == term)
    mentions = f' data-spellings="{escape(spellings)}"' if page.name == "play" else ""
    return (
        f'<div data-definition="{term.slug}"{mentions} markdown="1">\n'
        f"**{literal(term.name)}** <small>{literal(scope)}</small>\n{{.ts-definition__name}}\n\n"
        f"{plain_text(term.definition, term, fragments)}\n\n"
        f"{' '.join(links)}\n{{.ts-definition__links}}\n"
        "</div>"
    )
