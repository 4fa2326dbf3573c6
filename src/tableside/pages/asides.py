"""Folds each aside to a line that says whose words they are, and gives it an anchor."""

from html import unescape
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.toc import render_inner_html, slugify, strip_tags, unique
from markdown.treeprocessors import Treeprocessor

LABELS = {
    "ruling": "Our ruling",
    "gap": "Source gap",
    "outside": "Other source",
    "compare": "Compare",
    "option": "Ruling",
    "example": "Worked game",
}
STORE_CLASS = "stores-own"
"""Marks an aside whose ruling the store has set."""
ANCHOR_CLASS = "anchor-"
"""`!!! gap anchor-here "Title"` is anchored `#here`: an admonition takes classes but no id."""


def words_in(element: Element, md: Markdown) -> str:
    """What a reader sees: the tree itself holds only placeholders for raw HTML."""
    return unescape(strip_tags(render_inner_html(element, md)))


class Asides(Treeprocessor):
    def run(self, root: Element) -> None:
        taken = {element.attrib["id"] for element in root.iter() if "id" in element.attrib}
        for aside in list(root.iter("div")):
            match aside.get("class", "").split():
                case ["admonition", kind, *classes] if kind in LABELS:
                    self._dress(aside, kind, classes, taken)

    def _dress(self, aside: Element, kind: str, classes: list[str], taken: set[str]) -> None:
        label = "Store ruling" if STORE_CLASS in classes else LABELS[kind]
        summary = Element("summary")
        marks = {"class": "ts-aside__kind", "data-search-exclude": ""}
        SubElement(summary, "span", marks).text = f"{label} "
        anchor = kind
        title = aside.find("p[@class='admonition-title']")
        if title is not None:
            anchor = f"{kind}-{slugify(words_in(title, self.md), '-')}"
            aside.remove(title)
            title.tag, title.attrib = "span", {"class": "ts-aside__title"}
            summary.append(title)
        for name in classes:
            if name.startswith(ANCHOR_CLASS):
                anchor = name.removeprefix(ANCHOR_CLASS)
        anchor = unique(anchor, taken)
        aside.tag, aside.attrib = "details", {"class": f"ts-aside ts-aside--{kind}", "id": anchor}
        aside.insert(0, summary)
        foot = SubElement(aside, "p", {"class": "ts-aside__link", "data-search-exclude": ""})
        SubElement(foot, "a", href=f"#{anchor}").text = "Link to this note"
