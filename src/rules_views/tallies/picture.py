"""A result as one SVG picture, which the host turns into a PNG."""

from collections.abc import Sequence
from textwrap import wrap

import htpy as h

from rules_core.battle import Battle, report
from rules_core.battle.progress import standing
from rules_views.markup import line_chart
from rules_views.markup.line_chart import LineChart, colour, emblem, text

_MARGIN = 20
_WIDTH = line_chart.WIDTH + 2 * _MARGIN
_LETTER = 0.6
"""A generous width for a letter, in font sizes: SVG does not wrap text itself."""
_MUTED = "var(--ts-muted)"


def draw(battle: Battle, chart: LineChart | None, remarks: Sequence[str]) -> h.Node:
    parts: list[h.Node] = []
    y = float(_MARGIN)

    def write(words: str, size: int, fill: str, room: int = line_chart.WIDTH, **more: str) -> None:
        nonlocal y
        for line in wrap(words, int(room / (size * _LETTER))):
            y += size * 1.3
            parts.append(text(line, _MARGIN, y, size, fill, **more))

    write(battle.scenario.full_title, 12, "var(--ts-accent)", font_weight="700")
    write(report.headline(battle), 20, "var(--ts-ink)", font_weight="700")
    for player in battle.players:
        (unit, figure), *others = standing(battle, player).items()
        y += 12
        parts.append(h.path(d=f"M{_MARGIN} {y}H{_WIDTH - _MARGIN}", style="stroke:var(--ts-line)"))
        right = _WIDTH - _MARGIN
        parts.append(text(figure, right, y + 24, 22, text_anchor="end", font_weight="700"))
        parts.append(text(unit, right, y + 37, 11, _MUTED, text_anchor="end"))
        bottom = y + 34
        write(f"{emblem(player)} {battle.name(player)}", 15, colour(player), 250, font_weight="700")
        write(" · ".join(f"{n} {what}" for what, n in others if n != "0"), 11, _MUTED, 250)
        y = max(y, bottom)
    if chart:
        parts.append(h.g(transform=f"translate({_MARGIN} {y + 20})")[chart.marks()])
        y += line_chart.HEIGHT + 20
    for remark in (*remarks, "Scored with Tableside"):
        y += 8
        write(remark, 10, _MUTED)
    height = round(y) + _MARGIN
    return h.svg(width=_WIDTH, height=height, font_family="system-ui, sans-serif")[
        h.rect(width=_WIDTH, height=height, style="fill:var(--ts-surface)"),
        h.rect(width=_WIDTH, height=8, style="fill:var(--ts-accent)"),
        parts,
    ]
