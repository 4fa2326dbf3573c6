"""Rolling for rewards, and counting fighters for their XP."""

from dataclasses import dataclass
from typing import Annotated, ClassVar

from rules_core.battle.awards import CREDITS, REPUTATION
from rules_core.battle.events import AFTERWARDS, ANY_TIME, Anyone, BattleEvent
from rules_core.battle.questions import Count, Each, Roll
from rules_core.battle.state import Stage
from rules_core.errors import require, within
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import (
    HEADCOUNT,
    ROLLED,
    Earning,
    Headcount,
    HiveWar,
)
from rules_core.tabletop.dice import D3, D6
from rules_core.words import counted, listed

EARNED_FOR = {
    Earning.TAKING_PART: "for taking part",
    Earning.WINNING: "for winning",
    Earning.LOOT: "for their Loot",
}


@dataclass(frozen=True)
class RewardRolled(BattleEvent[HiveWar]):
    """`credits` holds each D6 as it fell, and `reputation` the D3."""

    type: ClassVar[str] = "reward-rolled"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone
    reward: Earning
    credits: Annotated[tuple[int, ...], Each("Credits", Roll("", D6), count=0)] = ()
    reputation: Annotated[int | None, Roll("Reputation", D3)] = None

    def apply(self, battle: HiveWar) -> HiveWar:
        name, why = battle.name(self.by), EARNED_FOR[self.reward]
        nothing_due = f"There are no dice for {name} to roll {why}."
        require(self.reward in battle.rolls_due(self.by), nothing_due, "reward")
        reward, rule = battle.earnings(self.by)[self.reward]
        require(len(self.credits) == reward.credit_dice, f"This pays {reward}.", "credits")
        require(
            bool(self.reputation) == reward.reputation_die, f"This pays {reward}.", "reputation"
        )
        gains = [(sum(self.credits) * rules.CREDITS_PER_PIP, CREDITS, listed(self.credits))]
        gains += [(self.reputation, REPUTATION, str(self.reputation))] if self.reputation else []
        for amount, currency, dice in gains:
            battle = battle.award(self.by, amount, rule, currency, note=f"rolled {dice}")
        gained = listed(f"{amount} {currency.label}" for amount, currency, _ in gains)
        return ROLLED.set(battle, self.by, self.reward, to=True).told(
            f"{name} rolled {gained} {why}"
        )


@dataclass(frozen=True)
class FightersCounted(BattleEvent[HiveWar]):
    """After the battle. Counting a gang again replaces what was said before."""

    type: ClassVar[str] = "fighters-counted"
    stages: ClassVar[tuple[Stage, ...]] = AFTERWARDS

    by: Anyone
    took_part: Annotated[int, Count("Reached the table", 0, rules.LARGE_CREW)]
    on_table: Annotated[int | None, Count("Still on it", 0, rules.LARGE_CREW)] = None

    def apply(self, battle: HiveWar) -> HiveWar:
        within(self.took_part, 0, battle.crew(self.by), "Fighters who took part", "took_part")
        within(self.on_table or 0, 0, self.took_part, "Fighters still on the table", "on_table")
        left = "" if self.on_table is None else f", with {self.on_table} still on the table"
        line = f"{battle.name(self.by)} fielded {counted(self.took_part, 'fighter')}{left}"
        return HEADCOUNT.set(battle, self.by, to=Headcount(self.took_part, self.on_table)).told(
            line
        )
