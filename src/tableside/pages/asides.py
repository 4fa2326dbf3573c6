"""Gives each aside a label that says whose words they are, and an anchor."""

from html import unescape
from xml.etree.ElementTree import Element, SubElement

from markdown import Markdown
from markdown.extensions.toc import render_inner_html, slugify, strip_tags, unique
from markdown.treeprocessors import Treeprocessor

LABELS = {
    "ruling": "Our ruling",
    "gap": "Gap in the source",
    "outside": "From outside the scenario",
    "compare": "In other scenarios",
}
ANCHOR_CLASS = "anchor-"
"""`!!! gap anchor-here "Title"` is anchored `#here`: an admonition takes classes but no id."""


def words_in(element: Element, md: Markdown) -> str:
    """What a reader sees: the tree itself holds only placeholders for raw HTML."""
    return unescape(strip_tags(render_inner_html(element, md)))


class Asides(Treeprocessor):
    def run(self, root: Element) -> None:
        taken = {element.attrib["id"] for element in root.iter() if "id" in element.attrib}
        for aside in root.iter("div"):
            match aside.get("class", "").split():
                case ["admonition", kind, *classes] if kind in LABELS:
                    self._dress(aside, kind, classes, taken)

    def _dress(self, aside: Element, kind: str, classes: list[str], taken: set[str]) -> None:
        anchor = kind
        title = aside.find("p[@class='admonition-title']")
        if title is not None:
            title.set("class", "ts-aside__title")
            anchor = f"{kind}-{slugify(words_in(title, self.md), '-')}"
        for name in classes:
            if name.startswith(ANCHOR_CLASS):
                anchor = name.removeprefix(ANCHOR_CLASS)
        anchor = unique(anchor, taken)
        aside.attrib = {"class": f"ts-aside ts-aside--{kind}", "id": anchor, "role": "note"}
        label = Element("p", {"class": "ts-aside__kind", "data-search-exclude": ""})
        SubElement(label, "a", href=f"#{anchor}", title="Link to this note").text = LABELS[kind]
        aside.insert(0, label)
