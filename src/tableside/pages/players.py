"""Text that depends on how many are playing. A sheet has every version, and shows one."""

from collections.abc import Mapping
from textwrap import indent
from xml.etree.ElementTree import Element

import htpy as h
from markdown.treeprocessors import Treeprocessor
from markupsafe import Markup

from tableside.pages.page import Page


def by_players(page: Page, versions: Mapping[int, str]) -> str:
    """The version for the most players is the one on show, and the only one on other pages."""
    most = max(versions)
    if not page.is_sheet or len(set(versions.values())) == 1:
        return versions[most]
    if any("\n" in text or text.startswith("<figure") for text in versions.values()):
        return "\n\n".join(
            f'!!! players "{count} of {most}"\n{indent(text, "    ")}'
            for count, text in versions.items()
        )
    spans = (h.span(_marks(count, most))[Markup(text)] for count, text in versions.items())
    return "".join(map(str, spans))


class Players(Treeprocessor):
    """`!!! players "2 of 4"` carries a version through Markdown."""

    def run(self, root: Element) -> None:
        for version in root.findall(".//div[@class='admonition players']"):
            title = version[0]
            version.remove(title)
            version.attrib = _marks(*map(int, (title.text or "").split(" of ")))


def _marks(count: int, most: int) -> dict[str, str]:
    return {"data-players": str(count)} | ({} if count == most else {"hidden": ""})
