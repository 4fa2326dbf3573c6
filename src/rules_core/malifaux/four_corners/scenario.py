from rules_core.battle.scenario import Scenario
from rules_core.malifaux import MALIFAUX
from rules_core.malifaux.four_corners import events, rules
from rules_core.malifaux.four_corners.battle import FourCorners, FourCornersSetup
from rules_core.malifaux.four_corners.moves import moves
from rules_core.malifaux.four_corners.rulings import RULINGS
from rules_core.parts.rounds import Rounds

SCENARIO = Scenario(
    id=FourCornersSetup.scenario,
    game=MALIFAUX,
    title="Four Corners",
    player_counts=rules.PLAYER_COUNTS,
    tables=dict.fromkeys(rules.PLAYER_COUNTS, rules.USUAL_TABLE),
    rulings=RULINGS,
    rules=(rules.STRATEGY, *(scheme.rule for scheme in rules.SCHEMES)),
    rounds=Rounds("turn", most=rules.TURNS),
    setup=FourCornersSetup,
    battle=FourCorners,
    events=(events.SchemeScored, events.SchemeAlsoMet, events.TurnEnded),
    moves=moves,
    widgets={
        "corner-draw": "rules_views.malifaux.four_corners.calculators:DRAW",
        "setup": "rules_views.malifaux.four_corners.setup:WIDGET",
        "zone-size": "rules_views.malifaux.four_corners.calculators:ZONE_SIZE",
    },
    fragments="rules_views.malifaux.four_corners.fragments:FRAGMENTS",
)
