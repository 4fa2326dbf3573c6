from rules_core.battle import Scenario
from rules_core.necromunda.four_corners import events
from rules_core.necromunda.four_corners.battle import FourCornersSetup

SCENARIO = Scenario(
    FourCornersSetup,
    (
        events.RoundStarted,
        events.RelicWounded,
        events.CornerHeld,
        events.EnemyTakenOut,
        events.ReinforcementsRolled,
        events.RoundEnded,
        events.Truce,
        events.FighterTookPart,
    ),
)
