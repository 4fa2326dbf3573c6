"""What the scripts that load later need to know of this copy of the site."""

import re
from collections.abc import Iterator
from importlib.metadata import version

from rules_core.scenario_files.reading import LARGEST_FILE, read_source
from tableside.commands.authoring import STARTER
from tableside.pages.page import Page
from tableside.project import DOCS
from tableside.workshop import first_draft, recipes, vocabulary


def for_scripts(home: Page) -> dict[str, object]:
    """By script. widgets/runtime/globals.d.ts describes them."""
    site = {
        "scenarios": list(home.catalogue.scenarios),
        "games": list(home.catalogue.games),
        "store_name": home.settings.store_name,
        "address": home.settings.address,
        "release": version("tableside"),
        "largest": LARGEST_FILE,
    }
    writing = {
        "form": first_draft.form_html(),
        "recipes": recipes.recipes((DOCS / "about" / "scenario-recipes.md").read_text("utf-8")),
        "templates": list(_templates()),
        "vocabulary": vocabulary.described(),
    }
    return {"device": site, "workshop": site | writing}


def _templates() -> Iterator[dict[str, str]]:
    about = "A short scenario, explained as it goes."
    yield {"title": "A starter", "about": about, "text": STARTER.read_text("utf-8")}
    for path in sorted((DOCS / "examples").glob("*.md")):
        text = path.read_text("utf-8")
        title, (_heading, about, rest) = read_source(text).values["title"], text.split("\n\n", 2)
        # With no `id`, it follows the title, so two authors' copies are not taken for one scenario.
        rest = re.sub(r"(?m)^id = .*\n", "", rest)
        yield {"title": title, "about": about, "text": f"# {title} (copy)\n\n{about}\n\n{rest}"}
