"""Exact odds as a percentage and a small bar chart."""

from collections.abc import Sequence
from fractions import Fraction

import htpy as h


def percentage(chance: Fraction) -> str:
    """Only certainty reads as 100%, and only impossibility as 0%."""
    tenths = int(chance * 1000 + Fraction(1, 2))
    if tenths == 0 and chance:
        return "under 0.1%"
    if tenths == 1000 and chance < 1:
        return "over 99.9%"
    return f"{tenths / 10:g}%"


def headline(chance: Fraction, words: str) -> h.Node:
    exact = f" (exactly {chance})" if 1 < chance.denominator < 100_000 else ""
    return h.p(".ts-headline")[h.strong[percentage(chance)], f" {words}", h.small[exact]]


def bar_chart(caption: str, rows: Sequence[tuple[str, Fraction]]) -> h.Node:
    """A table, so that it reads aloud and prints."""
    return h.table(".ts-chart")[
        h.caption[caption],
        [
            h.tr[
                h.th(scope="row")[label],
                h.td[h.span(".ts-bar", style=f"width:{float(chance):.1%}")],
                h.td[percentage(chance)],
            ]
            for label, chance in rows
        ],
    ]
