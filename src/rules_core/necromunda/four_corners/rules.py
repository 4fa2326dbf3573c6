"""The scenario's numbers, and the rules that pay."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from rules_core.battle.awards import REPUTATION, VP, XP, Rule
from rules_core.necromunda.four_corners.rulings import CORNER_AWARD, UNDERDOG_TIE
from rules_core.parts.limits import FIRST_ONLY, ONCE_A_GAME
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.tabletop.geometry import Battlefield
from rules_core.words import listed

USUAL_TABLES = {2: Battlefield(24, 24), 3: Battlefield(36, 36), 4: Battlefield(48, 48)}
GANG_COUNTS = tuple(USUAL_TABLES)
RELIC_WOUNDS = 3
RELIC_TOUGHNESS = 5
UNDERDOG_SAVE = 6
FIRST_TRUCE_ROUND = 6
TRUCE_COSTS_A_POINT_ON = (1, 2)
WINNERS_XP_FROM_ROUND = 4
VP_PER_REPUTATION = 2

_victory = partial(Rule, anchor="victory-points", pays={VP: 1})
_experience = partial(Rule, anchor="experience", pays={XP: 1})
_reputation = partial(Rule, anchor="reputation", pays={REPUTATION: 1})
_IF_LONG = f"If the battle reached the end of round {WINNERS_XP_FROM_ROUND}:"

RELIC_WOUNDED = _victory(
    "Relic wounded",
    "$vp for every Wound that an enemy Gang Relic loses to your fighters. "
    "Damage beyond its last Wound scores nothing.",
)
CORNER_HELD = _victory(
    "Enemy corner held",
    "$vp, and $xp for the fighter, when one fighter is in the same enemy corner as a round "
    "starts and as it ends, without being Seriously Injured.",
    pays={VP: 1, XP: 1},
    limit=ONCE_A_GAME,
)
LAST_GANG = _victory(
    "Last gang on the table", "$vp if a round ends with every other gang Wiped Out or Bottled Out."
)
TRUCE_PENALTY = Rule(
    "Truce roll",
    f"Every gang in a Truce rolls a D6. A {listed(TRUCE_COSTS_A_POINT_ON, 'or')} costs it $vp, "
    "if it has any.",
    "truce",
    pays={VP: -1},
)

TOOK_PART = _experience(
    "Took part", "$xp for every fighter who reached the table. Reserves who never arrived get none."
)
RELIC_DESTROYED = _experience(
    "Relic destroyed", "$xp for the fighter who takes a Gang Relic's last Wound."
)
TAKEDOWN = _experience(
    "Enemy taken out",
    "Standard XP for taking an enemy Out of Action, by the store's table.",
    pays={},
)
FIRST_BLOOD = _experience(
    "First Blood",
    "$xp more for whoever is first in the battle to put an enemy Out of Action.",
    limit=FIRST_ONLY,
)
SURVIVOR = _experience(
    "Winner, there from start to finish",
    f"{_IF_LONG} $xp for each of the winner's fighters who began round 1 on the table and is "
    "still on it at the finish.",
)
WINNING_LEADER = _experience(
    "Winner's Leader",
    f"{_IF_LONG} $xp for the winner's Leader for having taken part, whether or not still on the "
    "table.",
)

OPPONENTS_FACED = _reputation("Opponents faced", "+$reputation for each enemy gang.")
VICTORY_POINTS = _reputation(
    "Victory Points",
    f"+$reputation for every full {VP_PER_REPUTATION} VP, counted after any Truce roll.",
)
UNDERDOG = _reputation("Underdog", "+$reputation for having the lowest Crew Rating.")
RELIC_LOST = _reputation(
    "Relic lost", "−$reputation if your own Gang Relic fell.", pays={REPUTATION: -1}
)

VP_RULES = (RELIC_WOUNDED, CORNER_HELD, LAST_GANG, TRUCE_PENALTY)
XP_RULES = (TOOK_PART, RELIC_DESTROYED, TAKEDOWN, FIRST_BLOOD, SURVIVOR, WINNING_LEADER)
REPUTATION_RULES = (OPPONENTS_FACED, VICTORY_POINTS, UNDERDOG, RELIC_LOST)
RULES = (*VP_RULES, *XP_RULES, *REPUTATION_RULES)


def corner_rule(rulings: Rulings) -> Rule:
    """With the reading in force of how often it scores."""
    return replace(CORNER_HELD, text=f"{CORNER_HELD.text} {rulings.reading(CORNER_AWARD).text}")


def underdogs(ratings: Sequence[int | None], rulings: Rulings) -> tuple[int, ...]:
    """The gangs with the lowest Crew Rating. Without every rating there is no telling."""
    known = [rating for rating in ratings if rating is not None]
    if len(known) < len(ratings):
        return ()
    lowest = tuple(gang for gang, rating in enumerate(known) if rating == min(known))
    if len(lowest) == len(known) or (len(lowest) > 1 and rulings.is_switched(UNDERDOG_TIE)):
        return ()
    return lowest


def reinforcements_allowed(roll: int) -> int:
    """How many reserves a D3 lets a gang call up."""
    return D3.checked(roll) - 1
