"""The most and the least that a score can be. Each shows as an award, so totals still add up."""

from rules_core.battle.awards import Award, Rule

ADJUSTMENT = Rule("Manual adjustment", "The players agreed this change. No rule awards it.")


def over_the_cap(player: int, points: int, cap: int, rule: Rule, note: str) -> tuple[Award, ...]:
    return (Award(player, cap - points, rule, note=note),) if points > cap else ()


def back_to_zero(player: int, points: int, entry: int | None = None) -> tuple[Award, ...]:
    """An adjustment can outlast the points that it was taken from, but VP stop at 0."""
    if points >= 0:
        return ()
    return (Award(player, -points, ADJUSTMENT, note="VP stop at 0", entry=entry),)
