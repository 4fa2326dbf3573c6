from rules_core.battle.awards import REPUTATION, VP, XP
from rules_core.battle.scenario import Scenario
from rules_core.necromunda import NECROMUNDA
from rules_core.necromunda.four_corners import events, rules
from rules_core.necromunda.four_corners.battle import FourCorners, FourCornersSetup, by_vp, winner
from rules_core.necromunda.four_corners.moves import moves
from rules_core.necromunda.four_corners.rulings import ROUND_LIMIT, RULINGS
from rules_core.parts.endings import HouseLimit, LastOneLeft
from rules_core.parts.priority import PrioritySettled
from rules_core.parts.rounds import Rounds

SCENARIO = Scenario(
    id=FourCornersSetup.scenario,
    game=NECROMUNDA,
    title="The Four Corners",
    player_counts=rules.GANG_COUNTS,
    tables=rules.USUAL_TABLES,
    currencies=(VP, XP, REPUTATION),
    rulings=RULINGS,
    rules=rules.RULES,
    rounds=Rounds(endings=(LastOneLeft(rules.LAST_GANG), HouseLimit(ROUND_LIMIT))),
    win=winner,
    by_vp=by_vp,
    setup=FourCornersSetup,
    battle=FourCorners,
    events=(
        events.RoundStarted,
        events.RelicWounded,
        events.CornerHeld,
        events.EnemyTakenOut,
        events.ReinforcementsRolled,
        events.RoundEnded,
        events.Truce,
        events.FighterTookPart,
        PrioritySettled,
    ),
    moves=moves,
    widgets={
        "corner-draw": "rules_views.necromunda.four_corners.corner_draw:WIDGET",
        "odds": "rules_views.necromunda.four_corners.odds:WIDGETS",
        "setup": "rules_views.necromunda.four_corners.setup:WIDGET",
        "zone-size": "rules_views.necromunda.four_corners.zone_size:WIDGET",
    },
    fragments="rules_views.necromunda.four_corners.fragments:FRAGMENTS",
)
