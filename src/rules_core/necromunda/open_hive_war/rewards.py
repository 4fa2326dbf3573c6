"""Rolling for rewards, and counting fighters for their XP."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core.battle import BattleEvent
from rules_core.battle.awards import Currency
from rules_core.errors import require, within
from rules_core.necromunda.gangs import with_item
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import Earning, Headcount, HiveWar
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
    after_the_end: ClassVar[bool] = True

    by: int
    reward: Earning
    credits: tuple[int, ...] = ()
    reputation: int | None = None

    def apply(self, battle: HiveWar) -> HiveWar:
        battle.require_player(self.by)
        nothing_due = (
            f"There are no dice for {battle.name(self.by)} to roll {EARNED_FOR[self.reward]}."
        )
        require(self.reward in battle.rolls_due(self.by), nothing_due, "reward")
        reward, rule = battle.earnings(self.by)[self.reward]
        require(len(self.credits) == reward.credit_dice, f"This pays {reward}.", "credits")
        rolled_reputation = self.reputation is not None
        require(rolled_reputation == reward.reputation_die, f"This pays {reward}.", "reputation")
        pips = sum(D6.checked(roll, f"credits-{die}") for die, roll in enumerate(self.credits))
        note = f"rolled {listed(self.credits)}"
        paid = battle.award(
            self.by, pips * rules.CREDITS_PER_PIP, rule, Currency.CREDITS, note=note
        )
        if self.reputation is not None:
            roll = D3.checked(self.reputation, "reputation")
            paid = paid.award(self.by, roll, rule, Currency.REPUTATION, note=f"rolled {roll}")
        return replace(paid, rewards_rolled=battle.rewards_rolled | {(self.by, self.reward)})

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        paid = after.earned[len(before.earned) :]
        gains = listed(f"{award.amount} {award.currency.label}" for award in paid)
        return f"{before.name(self.by)} rolled {gains} {EARNED_FOR[self.reward]}"


@dataclass(frozen=True)
class FightersCounted(BattleEvent[HiveWar]):
    """After the battle. Counting a gang again replaces what was said before."""

    type: ClassVar[str] = "fighters-counted"
    after_the_end: ClassVar[bool] = True

    by: int
    took_part: int
    on_table: int | None = None

    def apply(self, battle: HiveWar) -> HiveWar:
        require(battle.finished, "Fighters are counted once the battle is over.")
        battle.require_player(self.by)
        within(self.took_part, 0, battle.crew(self.by), "Fighters who took part", "took_part")
        if self.on_table is not None:
            within(self.on_table, 0, self.took_part, "Fighters still on the table", "on_table")
        count = Headcount(self.took_part, self.on_table)
        return replace(battle, headcounts=with_item(battle.headcounts, self.by, count))

    def describe(self, before: HiveWar, after: HiveWar) -> str:
        left = "" if self.on_table is None else f", with {self.on_table} still on the table"
        return f"{before.name(self.by)} fielded {counted(self.took_part, 'fighter')}{left}"
