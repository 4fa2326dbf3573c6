"""Running totals as SVG that needs no style sheet but the site's colours."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import htpy as h

from rules_core.words import in_turn

WIDTH, HEIGHT = 320, 130
EMBLEMS = "●■▲◆"
_LEFT, _RIGHT, _TOP, _BOTTOM = 40, WIDTH - 14, 20, HEIGHT - 20
_DASHES = (None, "7 3", "2 3", "9 3 2 3")
_MOST_LABELS = 9


def colour(player: int) -> str:
    return f"var(--ts-player-{player % len(EMBLEMS)})"


def emblem(player: int) -> str:
    return EMBLEMS[player % len(EMBLEMS)]


def text(
    words: str, x: float, y: float, size: int, fill: str = "var(--ts-ink)", **more: str
) -> h.Node:
    return h.text(x=f"{x:.1f}", y=f"{y:.1f}", font_size=size, style=f"fill:{fill}", **more)[words]


@dataclass(frozen=True)
class LineChart:
    title: str
    labels: Sequence[str]
    """At least two."""
    names: Sequence[str]
    series: Mapping[int, Sequence[int | None]]
    """By position in `names`."""

    def figure(self) -> h.Node:
        series = (
            f"{self.names[at]}: {in_turn('–' if each is None else each for each in figures)}"
            for at, figures in self.series.items()
        )
        spoken = f"{self.title} ({in_turn(self.labels)}). {'. '.join(series)}."
        box = f"0 0 {WIDTH} {HEIGHT}"
        return h.svg(".ts-score-chart", viewBox=box, role="img", aria_label=spoken)[self.marks()]

    def marks(self) -> h.Node:
        known = [each for figures in self.series.values() for each in figures if each is not None]
        least, most = min(0, *known), max(1, *known)
        last = len(self.labels) - 1
        every, muted = last // _MOST_LABELS + 1, "var(--ts-muted)"

        def x(at: int) -> float:
            return _LEFT + (_RIGHT - _LEFT) * at / last

        def y(value: int) -> float:
            return _BOTTOM - (_BOTTOM - _TOP) * (value - least) / (most - least)

        def level(value: int) -> h.Node:
            rule = h.path(d=f"M{_LEFT} {y(value):.1f}H{_RIGHT}", style="stroke:var(--ts-line)")
            return rule, text(str(value), _LEFT - 10, y(value) + 4, 12, muted, text_anchor="end")

        def line(player: int) -> h.Node:
            # Players on the same score would hide each other.
            aside = (player - (len(self.names) - 1) / 2) * 3
            figures = enumerate(self.series[player])
            points = [(x(at) + aside, y(each)) for at, each in figures if each is not None]
            return [
                h.polyline(
                    points=" ".join(f"{a:.1f},{b:.1f}" for a, b in points),
                    fill="none",
                    stroke_width=2,
                    stroke_dasharray=_DASHES[player % len(_DASHES)],
                    style=f"stroke:{colour(player)}",
                ),
                [
                    text(emblem(player), a, b + 3.5, 11, colour(player), text_anchor="middle")
                    for a, b in points
                ],
            ]

        return [
            text(self.title, _LEFT, 11, 12, muted),
            [level(value) for value in sorted({least, (least + most) // 2, most})],
            [
                text(label, x(at), HEIGHT - 3, 12, muted, text_anchor="middle")
                for at, label in enumerate(self.labels)
                if (last - at) % every == 0
            ],
            [line(player) for player in self.series],
        ]
