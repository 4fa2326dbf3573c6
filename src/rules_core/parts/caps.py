"""The most and the least that a score can be. Each shows as an award, so totals still add up."""

from collections.abc import Mapping
from typing import TYPE_CHECKING

from rules_core.battle.awards import Award, Rule
from rules_core.parts.tracks import Span, Track

if TYPE_CHECKING:
    from rules_core.battle.state import B, Battle

ADJUSTMENT = Rule("Manual adjustment", "The players agreed this change. No rule awards it.")
OVER_THE_CAP = Rule("Over the cap", "Points beyond a cap do not count.")
_PAID = {span: Track("VP paid", 0, span) for span in Span}


def paid(battle: "Battle", player: int, key: str, span: Span = Span.GAME) -> int:
    """The VP that have counted towards the cap called `key`."""
    return _PAID[span].of(battle, player, key)


def capped(
    battle: "B", player: int, points: int, caps: Mapping[str, Mapping[Span, int]], note: str
) -> "B":
    """Counts VP that have just been paid towards each cap, and takes back any beyond one."""
    room = [
        most - paid(battle, player, key, span) for key in caps for span, most in caps[key].items()
    ]
    kept = min([points, *(max(0, each) for each in room)])
    if kept < points:
        battle = battle.award(player, kept - points, OVER_THE_CAP, note=note).remarking("capped")
    for key in caps:
        for track in _PAID.values():
            battle = track.add(battle, player, key, by=kept)
    return battle


def moved(battle: "B", player: int, source: str, target: str) -> "B":
    """What has counted towards one cap this round counts towards another instead."""
    points = paid(battle, player, source, Span.ROUND)
    for track in (_PAID[Span.ROUND], _PAID[Span.GAME]):
        battle = track.add(track.add(battle, player, source, by=-points), player, target, by=points)
    return battle


def afresh(battle: "B") -> "B":
    """For the final count, which belongs to no round."""
    kept = {key: each for key, each in battle.memory.items() if key[:2] != (Span.ROUND, "VP paid")}
    return battle.but(memory=kept)


def over_the_cap(player: int, points: int, cap: int, rule: Rule, note: str) -> tuple[Award, ...]:
    return (Award(player, cap - points, rule, note=note),) if points > cap else ()


def back_to_zero(player: int, points: int, entry: int | None = None) -> tuple[Award, ...]:
    """An adjustment can outlast the points that it was taken from, but VP stop at 0."""
    if points >= 0:
        return ()
    return (Award(player, -points, ADJUSTMENT, note="VP stop at 0", entry=entry),)
