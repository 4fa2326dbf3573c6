from rules_core.battle import Scenario
from rules_core.saga.desacralization import events
from rules_core.saga.desacralization.battle import DesacralizationSetup

SCENARIO = Scenario(
    DesacralizationSetup,
    (
        events.MarkerDestroyed,
        events.AttackFailed,
        events.CasualtiesInflicted,
        events.MassacreTotalled,
        events.TurnEnded,
        events.LastTurnRolled,
    ),
)
