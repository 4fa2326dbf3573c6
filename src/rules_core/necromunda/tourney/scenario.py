from rules_core.battle import Scenario
from rules_core.necromunda.tourney import deeds, rounds
from rules_core.necromunda.tourney.battle import TourneySetup

SCENARIO = Scenario(
    TourneySetup,
    (
        rounds.RoundStarted,
        deeds.DataDownloaded,
        deeds.ConditionSwitched,
        deeds.RelicWounded,
        deeds.CaptiveFreed,
        deeds.SecureZoneHeld,
        deeds.EnemyTakenOut,
        deeds.FlagGrabbed,
        deeds.FlagDropped,
        deeds.FlagPosted,
        deeds.FlagCarried,
        rounds.RoundEnded,
        rounds.FinalCount,
    ),
)
