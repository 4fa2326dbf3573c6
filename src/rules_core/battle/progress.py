"""A battle round by round."""

from collections.abc import Mapping
from dataclasses import dataclass

from rules_core.battle.state import Battle, Stage
from rules_core.log import Log


@dataclass(frozen=True)
class Progress:
    """A figure at the start, after each round, and after anything that followed."""

    unit: str
    labels: tuple[str, ...]
    series: Mapping[int, tuple[int | None, ...]]
    """By player, one figure a label. None where it could not be counted."""


def progress(log: Log[Battle]) -> Progress | None:
    """Of the scoreboard's figure or, where that is no number, the first total that is."""
    start, *later = log.states()
    moments = {"Start": start}
    for battle in later:
        if battle.rounds_completed:
            moments.setdefault(str(battle.rounds_completed), battle)
    *_, last = moments.values()
    final = [standing(log.state, player) for player in start.players]
    if last is start or [standing(last, player) for player in start.players] != final:
        moments["End"] = log.state
    for place in range(max(map(len, final))):
        units = {p: list(each)[place] for p, each in enumerate(final) if place < len(each)}
        series = {
            player: tuple(_number(standing(each, player).get(unit)) for each in moments.values())
            for player, unit in units.items()
            if _number(final[player][unit]) is not None
        }
        if series:
            (unit, *others) = {units[player] for player in series}
            is_currency = not others and any(each.label == unit for each in start.currencies)
            return Progress(unit if is_currency else "Progress", tuple(moments), series)
    return None


def _number(figure: str | None) -> int | None:
    return int(figure) if figure and figure.removeprefix("-").isdecimal() else None


def last_moments(log: Log[Battle]) -> dict[tuple[int, int], int]:
    """By round and whose turn it was: how many entries the log had just before that ended."""
    return {
        (battle.round, battle.active): length
        for length, battle in enumerate(log.states())
        if battle.stage is Stage.PLAYING
    }


def standing(battle: Battle, player: int) -> dict[str, str]:
    """A player's totals by what they count, the scoreboard's figure first."""
    figure, unit = battle.headline_figure(player)
    totals = {each.label: str(battle.total(player, each)) for each in battle.currencies}
    return {unit: figure} | {label: total for label, total in totals.items() if label != unit}
