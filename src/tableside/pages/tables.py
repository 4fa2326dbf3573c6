"""Marks the tables that are too wide for a phone, where each row then becomes a card."""

from xml.etree.ElementTree import Element

from markdown.treeprocessors import Treeprocessor

from tableside.pages.asides import words_in

# Roughly how many letters fit across a 320 px screen, and how many a cell's padding costs.
_LINE, _PADDING = 42, 2
_MOST_LINES = 5


class Tables(Treeprocessor):
    def run(self, root: Element) -> None:
        for table in root.iter("table"):
            rows = [[words_in(cell, self.md) for cell in row] for row in table.iter("tr")]
            # Having a class also stops Material from wrapping the table after the page is drawn.
            table.set("class", "ts-table ts-table--wide" if _is_wide(rows) else "ts-table")
            for row in table.iterfind("tbody/tr"):
                for cell, heading in zip(row, rows[0], strict=False):
                    cell.set("data-label", heading)


def _is_wide(rows: list[list[str]]) -> bool:
    widths = [_narrowest(column) + _PADDING for column in zip(*rows, strict=False)]
    return len(widths) > 2 and sum(widths) > _LINE


def _narrowest(column: tuple[str, ...]) -> int:
    longest_word = max((len(word) for cell in column for word in cell.split()), default=0)
    return max(longest_word, max(map(len, column)) // _MOST_LINES)
