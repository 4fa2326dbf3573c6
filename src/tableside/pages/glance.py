"""`{{ glance }}`: the teach and the at-a-glance card, from the page's front matter."""

from rules_views.markup.markdown import literal
from tableside.pages import teach
from tableside.pages.page import Page

_BUTTONS = {"play": "Set up and score", "sheet": "Print a sheet"}


def card(page: Page) -> str:
    if not isinstance(page.meta.get("glance"), dict):
        raise LookupError("the front matter has no glance.")
    facts = "\n\n".join(
        f"{name}\n:   {' '.join(str(value).split())}" for name, value in page.meta["glance"].items()
    )
    buttons = " ".join(
        f"[{label}]({name}.md){{.ts-link-button .ts-link-button--{name}}}"
        for name, label in _BUTTONS.items()
        if page.sibling(name).exists
    )
    parts = [facts, buttons and f"{buttons}\n{{.ts-glance__buttons data-search-exclude=1}}"]
    credit = _credit(page)
    inside = "\n\n".join([*parts, credit and f"{credit}\n{{.ts-glance__credit}}"])
    return f'{teach.card(page)}\n\n<div class="ts-glance" markdown="1">\n{inside}\n</div>'


def _credit(page: Page) -> str:
    """A scenario file may be its author's own text, and need not name them."""
    author = literal(str(page.meta.get("author", "")).rstrip("."))
    original = f" [Read the original]({page.meta['source']})." if page.meta.get("source") else ""
    if page.is_from_a_file:
        return (f"Author: {author}." * bool(author) + original).strip()
    if not author:
        raise LookupError("the front matter has no author.")
    return f"Author: {author}. This is an unofficial restatement.{original}"
