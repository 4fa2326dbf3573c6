"""The Markdown extension: `{{ fragments }}`, `[[terms]]`, asides and tables that fit a phone."""

from markdown import Markdown
from markdown.extensions import Extension
from markdown.preprocessors import Preprocessor

from tableside.pages import glossary, home, sheet
from tableside.pages.asides import Asides
from tableside.pages.fragments import Fragments
from tableside.pages.page import Page
from tableside.pages.players import Players
from tableside.pages.tables import Tables
from tableside.pages.terms import link_terms
from tableside.pages.versions import Versions

_OVERVIEWS = {"glossary": glossary.entries, "scenarios": home.chooser}


class TablesideExtension(Extension):
    """Needs admonition, attr_list, def_list, md_in_html and tables. Set `page` before each use."""

    page: Page

    def extendMarkdown(self, md: Markdown) -> None:  # noqa: N802
        self.md = md
        # After fenced code is set aside, and before raw HTML is.
        md.preprocessors.register(_Expand(md, self.page), "tableside", 23)
        # Before inline markup, which would misread a version's title.
        md.treeprocessors.register(Versions(md), "tableside-versions", 25)
        md.treeprocessors.register(Players(md), "tableside-players", 25)
        # After inline markup and explicit anchors, and before the table of contents.
        md.treeprocessors.register(Asides(md), "tableside-asides", 7)
        md.treeprocessors.register(Tables(md), "tableside-tables", 7)
        if self.page.is_sheet:
            # After the table of contents, which gives the title its anchor.
            md.treeprocessors.register(sheet.Columns(md, self.page), "tableside-sheet", 4)


class _Expand(Preprocessor):
    def __init__(self, md: Markdown, page: Page) -> None:
        super().__init__(md)
        self.fragments = Fragments(page, md.htmlStash.store, _OVERVIEWS)

    def run(self, lines: list[str]) -> list[str]:
        text = self.fragments.expand("\n".join(lines))
        return link_terms(text, self.fragments).split("\n")
