"""The state of a battle, and its winner."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Any, ClassVar, Self

from rules_core.battle import Player, Setup
from rules_core.battle.awards import Award, Currency, Rule, Verdict
from rules_core.errors import require, within
from rules_core.log import Event
from rules_core.necromunda.gangs import MOST_FIGHTERS, enemy_of, majority, with_item
from rules_core.necromunda.relic_battle import RelicBattle
from rules_core.necromunda.tourney import rules
from rules_core.necromunda.tourney.rules import Condition
from rules_core.necromunda.tourney.rulings import EXTRA_ROUND, KILL_TABLE, KILLS_PAY, Enemy
from rules_core.rulings import Table
from rules_core.words import counted, listed, wins


@dataclass(frozen=True)
class Gang(Player):
    captured: int = 0
    """How many of this gang's own fighters begin as captives in the enemy Secure Zone."""


@dataclass(frozen=True, kw_only=True)
class TourneySetup(Setup):
    scenario: ClassVar[str] = "necromunda/tourney"
    player_counts: ClassVar[tuple[int, ...]] = (2,)

    players: tuple[Gang, ...]
    pairing: str = ""
    """How a tournament recognises this battle as one of its games."""

    def __post_init__(self) -> None:
        super().__post_init__()
        for position, gang in enumerate(self.players):
            field = f"captured-{position}"
            within(gang.captured, 0, MOST_FIGHTERS, "Captured fighters", field)

    def start(self) -> "Tourney":
        return Tourney(setup=self, captured=tuple(gang.captured for gang in self.players))


@dataclass(frozen=True)
class Flag:
    """On a gang's stand, in a gang's hands, or with neither set, on the ground."""

    stand: int | None = None
    carrier: int | None = None


@dataclass(frozen=True, slots=True)
class Kill:
    by: int
    enemy: Enemy
    fighter: str
    entry: int


class Stage(Enum):
    FULL_ROUNDS = auto()
    EXTRA_ROUND = auto()
    FINAL_COUNT = auto()


@dataclass(frozen=True, kw_only=True)
class Tourney(RelicBattle):
    """`captured`, `relic_wounds` and `flags` are in the order of the gangs that they belong to."""

    setup: TourneySetup
    captured: tuple[int, ...]
    relic_wounds: tuple[int, ...] = (rules.RELIC_WOUNDS,) * 2
    flags: tuple[Flag, ...] = (Flag(stand=0), Flag(stand=1))
    conditions: frozenset[Condition] = frozenset()
    kills: tuple[Kill, ...] = ()
    kill_awards: tuple[Award, ...] = ()
    stage: Stage = Stage.FULL_ROUNDS
    failed_bottle_test: frozenset[int] = frozenset()
    beaten: frozenset[int] = frozenset()
    """Gangs that ended a round with nobody on the table but the Seriously Injured."""

    # The rest describes the current round.
    first_entry: int = 0
    start_noted: bool = False
    began_in_zone: frozenset[int] | None = frozenset()
    """None until the players say. Nobody can deploy there, so round 1 is known."""
    began_carrying: frozenset[int] = frozenset()
    flags_moved: frozenset[int] = frozenset()
    claims: frozenset[tuple[int, Rule]] = frozenset()

    @property
    def remaining(self) -> tuple[int, ...]:
        gone = self.bottled_out | self.beaten
        return tuple(gang for gang in self.players if gang not in gone)

    @property
    def has_end_phase(self) -> bool:
        return self.stage is Stage.FULL_ROUNDS

    @property
    def bad_air_hurts(self) -> bool:
        return self.has_end_phase and Condition.BAD_AIR in self.conditions

    def bottle_dice(self, gang: int) -> int:
        return 2 if self.relic_wounds[gang] else 1

    def flag_is_home(self, gang: int) -> bool:
        return self.flags[gang].stand == gang

    def carries_enemy_flag(self, gang: int) -> bool:
        return self.flags[enemy_of(gang)].carrier == gang

    @cached_property
    def _scored(self) -> set[tuple[int, str]]:
        return {(award.player, award.rule.name) for award in self.earned}

    def has_scored(self, gang: int, rule: Rule) -> bool:
        return (gang, rule.name) in self._scored

    def would_pay(self, gang: int, rule: Rule) -> bool:
        """Whether a once-only award is still to be had."""
        barred = self.stage is Stage.EXTRA_ROUND and self.rulings.is_switched(EXTRA_ROUND)
        return not self.has_scored(gang, rule) and not (barred and rule in rules.WHOLE_ROUND)

    def may_claim(self, rule: Rule) -> tuple[int, ...]:
        """The gangs worth asking about a whole-round award. The switch is left out of it, so that
        the log can show what its other reading would have paid."""
        return tuple(
            gang
            for gang in self.remaining
            if not self.has_scored(gang, rule) and (gang, rule) not in self.claims
        )

    def require_under_way(self) -> None:
        require(self.stage is not Stage.FINAL_COUNT, "Play has stopped: only the count is left.")

    def require_fighting(self, gang: int, field: str = "by") -> None:
        self.require_under_way()
        self.require_player(gang, field)
        require(gang not in self.bottled_out, f"{self.name(gang)} already Bottled Out.", field)
        require(
            gang not in self.beaten, f"There is nobody left to fight for {self.name(gang)}.", field
        )

    def award_once(self, gang: int, rule: Rule, fighter: str = "") -> Self:
        battle, fighter = self.with_fighter(gang, fighter)
        if not self.would_pay(gang, rule):
            return battle
        return battle.award(gang, 1, rule).award(gang, 1, rule, Currency.XP, fighter=fighter)

    def without_claim(self, gang: int, rule: Rule) -> Self:
        """Takes back a whole-round award when the fighter does not see the round out after all."""
        battle = self.taking_back(
            gang, lambda award: award.rule is rule and (award.entry or 0) >= self.first_entry
        )
        return battle._with(claims=self.claims - {(gang, rule)})

    def with_flag(self, owner: int, flag: Flag) -> Self:
        flags = with_item(self.flags, owner, flag)
        return self._with(flags=flags, flags_moved=self.flags_moved | {owner})

    def with_kill(self, kill: Kill) -> Self:
        awards = (*self.kill_awards, *self._pay_for(kill))
        return self._with(kills=(*self.kills, kill), kill_awards=awards)

    def play(self, event: Event[Any]) -> Self:
        after = super().play(event)
        if after.rulings is self.rulings:
            return after
        # A table filled in late pays for the kills already made.
        awards = (award for kill in after.kills for award in after._pay_for(kill))
        return replace(after, kill_awards=tuple(awards))

    def _pay_for(self, kill: Kill) -> Iterator[Award]:
        for currency in KILLS_PAY:
            if amount := self.rulings.cell(KILL_TABLE, kill.enemy.cell(currency)):
                fighter, note = kill.fighter if currency is Currency.XP else "", kill.enemy.label
                yield Award(kill.by, amount, rules.KILL, currency, note, fighter, kill.entry)

    def derived_awards(self) -> Iterator[Award]:
        return iter(self.kill_awards)

    def unvalued_kills(self, currency: Currency) -> tuple[Kill, ...]:
        values = self.rulings.cells(KILL_TABLE)
        blank = {enemy for enemy in Enemy if enemy.cell(currency) not in values}
        return tuple(kill for kill in self.kills if kill.enemy in blank) if blank else ()

    @property
    def objectives_only(self) -> bool:
        values = self.rulings.cells(KILL_TABLE)
        return not any(enemy.cell(Currency.VP) in values for enemy in Enemy)

    def needed_tables(self) -> tuple[Table, ...]:
        return (KILL_TABLE,)

    def caveat(self) -> str:
        if self.objectives_only:
            return "Totals are objectives only: the kill table has no VP filled in."
        gaps = [
            f"{currency.label} for {counted(len(kills), 'kill')} "
            f"({listed(dict.fromkeys(kill.enemy.label for kill in kills))})"
            for currency in KILLS_PAY
            if (kills := self.unvalued_kills(currency))
        ]
        return f"Blanks in the kill table leave out the {listed(gaps, 'and the')}." if gaps else ""

    def decide(self) -> Verdict:
        points = [self.total(gang, Currency.VP) for gang in self.players]
        winner = majority(points)
        score = f"{max(points)}–{min(points)}"
        unvalued = len(self.unvalued_kills(Currency.VP))
        basis = f", leaving out {counted(unvalued, 'kill')}" if unvalued else ""
        basis = ", on objectives only" if self.objectives_only else basis
        if winner is None:
            return Verdict.led_by(self.players, 2, f"{listed(self.names)} tie {score}{basis}.")
        return Verdict.led_by((winner,), 2, f"{wins(self.name(winner))} {score}{basis}.")

    def figures(self, player: int) -> dict[str, object]:
        return {
            "relic_wounds": self.relic_wounds[player],
            "kills": sum(kill.by == player for kill in self.kills),
            "objectives_only": self.objectives_only,
        }

    def at_closing_time(self) -> Self:
        self.require_under_way()
        return replace(self, stage=Stage.FINAL_COUNT)
