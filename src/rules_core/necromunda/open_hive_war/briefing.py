"""A generated battle, before there are gangs to fight it. Its log lets a re-roll be undone."""

from dataclasses import dataclass, replace
from typing import ClassVar

from rules_core import files
from rules_core.errors import require, within
from rules_core.files import identity, schema
from rules_core.files.rulings import read_choices
from rules_core.log import Event, Log, State, read_events
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import HiveWarSetup
from rules_core.necromunda.open_hive_war.deployments import DEPLOYMENTS, Deployment
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.objectives import OBJECTIVES
from rules_core.necromunda.open_hive_war.perils import PERILS, Peril
from rules_core.necromunda.open_hive_war.rulings import RULINGS
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D12
from rules_core.tabletop.geometry import Battlefield

PARTS = ("deployment", "objective", "peril")


@dataclass(frozen=True)
class Rolls:
    """The public part of a briefing: three D12 results, and the table in inches."""

    deployment: int
    objective: int
    peril: int
    width: float = rules.USUAL_SIDE
    depth: float = rules.USUAL_SIDE

    def __post_init__(self) -> None:
        Battlefield(self.width, self.depth)
        for part in PARTS:
            D12.checked(getattr(self, part), part)


@dataclass(frozen=True)
class Briefing(State):
    rulings: Rulings
    rolls: Rolls
    loot: tuple[int | None, ...] = (None, None)

    def __post_init__(self) -> None:
        require(len(self.loot) == len(rules.GANGS), '"loot" needs one entry a gang.', "loot")
        for roll in self.loot:
            if roll is not None:
                D12.checked(roll, "loot")

    @property
    def deployment(self) -> Deployment:
        return DEPLOYMENTS[self.rolls.deployment - 1]

    @property
    def objective(self) -> Objective:
        return OBJECTIVES[self.rolls.objective - 1]

    @property
    def peril(self) -> Peril:
        return PERILS[self.rolls.peril - 1]

    @property
    def table(self) -> Battlefield:
        return Battlefield(self.rolls.width, self.rolls.depth)

    @property
    def title(self) -> str:
        return f"{self.deployment.name}, {self.objective.name}, {self.peril.name}"


@dataclass(frozen=True)
class Redrawn(Event[Briefing]):
    type: ClassVar[str] = "redrawn"

    draw: Rolls

    def apply(self, briefing: Briefing) -> Briefing:
        return replace(briefing, rolls=self.draw)

    def describe(self, before: Briefing, after: Briefing) -> str:
        return after.title


@dataclass(frozen=True)
class LootDrawn(Event[Briefing]):
    type: ClassVar[str] = "loot-drawn"

    by: int
    loot: int

    def apply(self, briefing: Briefing) -> Briefing:
        within(self.by, 0, 1, "A gang’s position", "by")
        return replace(
            briefing,
            loot=tuple(self.loot if g == self.by else briefing.loot[g] for g in rules.GANGS),
        )

    def describe(self, before: Briefing, after: Briefing) -> str:
        return f"Gang {self.by + 1} drew their Loot in secret"


@dataclass(frozen=True)
class _Header:
    scenario: str
    draw: Rolls
    loot: tuple[int | None, ...] = (None, None)
    rulings: object = None


def new_briefing(briefing: Briefing) -> Log[Briefing]:
    rulings = briefing.rulings.spelled_out(RULINGS)
    fields = _Header(HiveWarSetup.scenario, briefing.rolls, briefing.loot, rulings.choices)
    header = {"format": files.FORMAT, "kind": "briefing", **schema.write(fields)}
    return Log(header, (Redrawn, LootDrawn), replace(briefing, rulings=rulings))


def read_briefing(data: bytes | str) -> Log[Briefing]:
    fields = files.parse(data, "briefing")
    known_as = identity.take(fields)
    events = fields.pop("events", [])
    header = schema.read(_Header, fields, "briefing")
    require(header.scenario == HiveWarSetup.scenario, "Only Open Hive War has briefings.")
    rulings = read_choices(header.rulings, header.scenario)
    log = new_briefing(Briefing(rulings, header.draw, header.loot))
    return log.known_as(known_as).extended(read_events(events, log.kinds))


def without_loot(briefing: Briefing) -> Log[Briefing]:
    """The briefing as a share link may carry it."""
    return new_briefing(Briefing(briefing.rulings, briefing.rolls))
