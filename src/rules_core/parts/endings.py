"""Ways for a battle to stop before its rounds run out, and ways to name its winner."""

from dataclasses import dataclass

from rules_core.battle.awards import Rule, Verdict
from rules_core.battle.state import B, Battle
from rules_core.rulings import Table


@dataclass(frozen=True)
class LastOneLeft:
    """Play stops once at most one player is left, who scores any `rule`."""

    rule: Rule | None = None
    extra_round: bool = False
    """Whether that player has one more round alone."""

    def __call__(self, battle: B) -> B:
        left = battle.remaining
        if len(left) > 1 or battle.is_extra_round:
            return battle
        if left and self.rule:
            battle = battle.score(left[0], self.rule)
        return battle.with_extra_round() if left and self.extra_round else battle.stopped()


@dataclass(frozen=True)
class HouseLimit:
    """A last round that the store may set, in the only cell of `table`."""

    table: Table

    def __call__(self, battle: B) -> B:
        is_last = battle.round == battle.rulings.cell(self.table, self.table.cells[0].key)
        return battle.but(time_called=True).stopped() if is_last else battle


@dataclass(frozen=True)
class MostPoints:
    """The most VP wins, if it is `lead` or more ahead. Anything closer is a draw."""

    lead: int = 1

    def __call__(self, battle: Battle) -> Verdict | None:
        points = [vp for vp in map(battle.victory_points, battle.players) if vp is not None]
        if len(points) < len(battle.players):
            return None
        return Verdict.most_points(battle.names, points, self.lead)
