from rules_core.battle import Scenario
from rules_core.malifaux.four_corners import events
from rules_core.malifaux.four_corners.battle import FourCornersSetup

SCENARIO = Scenario(FourCornersSetup, (events.SchemeScored, events.SchemeAlsoMet, events.TurnEnded))
