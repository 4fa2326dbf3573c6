"""How measurements are summed up and printed."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from statistics import median, quantiles

Samples = defaultdict[str, list[float]]


def percentile_95(values: Iterable[float]) -> float:
    return quantiles(values, n=20, method="inclusive")[-1]


def spread(values: Sequence[float], digits: int = 0) -> str:
    """The median, and then the least and the most."""
    if not values:
        return ""
    usual, least, most = (f"{each(values):,.{digits}f}" for each in (median, min, max))
    return usual if least == most else f"{usual} ({least}–{most})"


def ratio(ours: Sequence[float], beside: Sequence[float]) -> str:
    """Run by run, so that the machine's drift falls on both."""
    return spread([one / other for one, other in zip(ours, beside, strict=False)], 2)


def table(*headings: str) -> None:
    print()
    row(*headings)
    row(*["---"] * len(headings))


def row(*cells: object) -> None:
    print(f"| {' | '.join(map(str, cells))} |", flush=True)
