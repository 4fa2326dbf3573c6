"""Objectives that are a race to score markers."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TYPE_CHECKING, ClassVar

from rules_core.battle.moves import Asked, Item
from rules_core.errors import within
from rules_core.necromunda.open_hive_war import markers
from rules_core.necromunda.open_hive_war.objective import Objective
from rules_core.necromunda.open_hive_war.rules import FIRST_MARKER_ROUND, GANGS
from rules_core.necromunda.open_hive_war.rulings import RUSH_EM_MARKERS
from rules_core.parts.tracks import Track
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, Unit
from rules_core.words import counted, in_turn

if TYPE_CHECKING:
    from rules_core.necromunda.open_hive_war.battle import HiveWar
    from rules_core.necromunda.open_hive_war.events import RoundEnded

SCORES_TO_WIN = 3
MARKERS_TO_BURN = 3

SCORES = Track("marker scores", 0)
CONTROLLED = Track("End phases in control", 0)
"""By gang, and by the gang whose zone the marker is in."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Race(Objective):
    uses: ClassVar[tuple[str, ...]] = ("met_by",)

    holding: str = "the marker"
    """What a gang must control to score."""

    def progress(self, battle: "HiveWar", gang: int) -> tuple[int, int]:
        """The scores that count, and how many win."""
        return SCORES.of(battle, gang), SCORES_TO_WIN

    def finishers(self, battle: "HiveWar") -> list[int]:
        progress = (self.progress(battle, gang) for gang in GANGS)
        return [gang for gang, (scored, needed) in enumerate(progress) if scored >= needed]

    def can_score(self, battle: "HiveWar") -> bool:
        return battle.round >= FIRST_MARKER_ROUND and not battle.is_quiet(battle.round)

    def is_out_of_reach(self, battle: "HiveWar") -> bool:
        return len(self.finishers(battle)) == len(GANGS)

    def figure(self, battle: "HiveWar", gang: int) -> tuple[str, str]:
        scored, needed = self.progress(battle, gang)
        return str(scored), f"of {needed} scored"

    def marker_scores(self, battle: "HiveWar", gang: int) -> int:
        return self.progress(battle, gang)[0]

    def questions(self, battle: "HiveWar") -> dict[str, Asked]:
        return {self.uses[0]: self.question(battle)} if self.can_score(battle) else {}

    def question(self, battle: "HiveWar") -> Asked:
        return Asked(label=f"Who controls {self.holding}?")

    def holdings(self, battle: "HiveWar", end: "RoundEnded") -> list[tuple[int, str]]:
        """Each gang that controlled something, and what."""
        return [] if end.met_by is None else [(end.met_by, self.holding)]

    def scored(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        return battle if end.met_by is None else SCORES.add(battle, end.met_by)

    def recorded(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        was_open, early = not self.is_out_of_reach(battle), not self.can_score(battle)
        for gang, what in self.holdings(battle, end):
            end.require_fighters(battle, gang)
            deed = f"{battle.name(gang)} controlled {what}"
            battle = battle.remarking(deed + " (too early to score)" * early)
        battle = battle if early else self.scored(battle, end)
        if was_open and self.is_out_of_reach(battle):
            return battle.remarking("both finished together, so the last gang left wins")
        return battle

    def decided(self, battle: "HiveWar") -> "HiveWar":
        if len(home := self.finishers(battle)) != 1:
            return battle
        scores = [self.marker_scores(battle, gang) for gang in GANGS]
        return self.achieved(battle, home[0], f"{max(scores)}–{min(scores)} on markers")


class BurnThemOut(Race):
    uses = ("burned",)

    def progress(self, battle: "HiveWar", gang: int) -> tuple[int, int]:
        return SCORES.of(battle, gang), MARKERS_TO_BURN

    def question(self, battle: "HiveWar") -> Asked:
        def counts(gang: int) -> dict[str, object]:
            left = MARKERS_TO_BURN - SCORES.of(battle, gang)
            return {"options": [(n, str(n)) for n in range(left + 1)], "default": 0}

        return Asked(tailor=counts)

    def holdings(self, battle: "HiveWar", end: "RoundEnded") -> list[tuple[int, str]]:
        for gang, count in enumerate(end.burned):
            left = MARKERS_TO_BURN - SCORES.of(battle, gang)
            within(count, 0, left, f"Markers scored by {battle.name(gang)}", f"burned-{gang}")
        return [(gang, counted(count, "marker")) for gang, count in enumerate(end.burned) if count]

    def scored(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        for gang, count in enumerate(end.burned):
            battle = SCORES.add(battle, gang, by=count)
        return battle


class RushEm(Race):
    uses = ("control",)

    def to_win_under(self, rulings: Rulings) -> str:
        apart = f"Be first to control each marker {SCORES_TO_WIN} times, together or apart."
        return apart if rulings.is_switched(RUSH_EM_MARKERS) else self.to_win

    def progress(self, battle: "HiveWar", gang: int) -> tuple[int, int]:
        if not battle.rulings.is_switched(RUSH_EM_MARKERS):
            return super().progress(battle, gang)
        counts = [min(CONTROLLED.of(battle, gang, zone), SCORES_TO_WIN) for zone in GANGS]
        return sum(counts), SCORES_TO_WIN * len(counts)

    def moves(self, battle: "HiveWar") -> Iterator[Item]:
        for zone in GANGS if battle.rulings.is_switched(RUSH_EM_MARKERS) else ():
            counts = (f"{battle.name(gang)} {CONTROLLED.of(battle, gang, zone)}" for gang in GANGS)
            yield f"The marker in {battle.whose(zone)} zone: {in_turn(counts)}."

    def question(self, battle: "HiveWar") -> Asked:
        return Asked()

    def holdings(self, battle: "HiveWar", end: "RoundEnded") -> list[tuple[int, str]]:
        held = ((zone, gang) for zone, gang in enumerate(end.control) if gang is not None)
        return [(gang, f"the marker in {battle.whose(zone)} zone") for zone, gang in held]

    def scored(self, battle: "HiveWar", end: "RoundEnded") -> "HiveWar":
        for gang in GANGS:
            battle = SCORES.add(battle, gang, by=end.control == (gang, gang))
            for zone, holder in enumerate(end.control):
                battle = CONTROLLED.add(battle, gang, zone, by=holder == gang)
        return battle


class TunnelClash(Race):
    def misfit(self, table: Battlefield, unit: Unit = Unit.INCHES) -> str:
        if markers.tunnel_spots(table):
            return ""
        return (
            f"{self.name} cannot be set up on this table: no spot is "
            f"{unit.show(markers.TUNNEL_FROM_CENTRE)} from the centre and "
            f"{unit.show(markers.TUNNEL_FROM_EDGE)} from every edge. A square table needs to be "
            f"{unit.show(markers.SMALLEST_SQUARE_FOR_TUNNELS)} or more."
        )
