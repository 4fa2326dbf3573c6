from functools import partial

from rules_core.battle.awards import Verdict
from rules_core.battle.scenario import Scenario
from rules_core.parts.rounds import LastTurnRolled, Rounds, TurnEnded
from rules_core.saga import SAGA
from rules_core.saga.desacralization import events, rules
from rules_core.saga.desacralization.battle import Desacralization, DesacralizationSetup, winner
from rules_core.saga.desacralization.moves import moves
from rules_core.saga.desacralization.rulings import MASSACRE_CAPS, RULINGS

SCENARIO = Scenario(
    id=DesacralizationSetup.scenario,
    game=SAGA,
    title="Desacralization",
    player_counts=(rules.PLAYERS,),
    tables={rules.PLAYERS: rules.USUAL_TABLE},
    rulings=RULINGS,
    needed_tables=(MASSACRE_CAPS,),
    rules=(rules.MASSACRE, rules.CAP),
    rounds=Rounds("turn", most=rules.TURNS, one_more_on=(rules.LAST_TURN_ON,), take_turns=True),
    win=winner,
    by_vp=partial(Verdict.most_points, lead=rules.WINNING_LEAD),
    setup=DesacralizationSetup,
    battle=Desacralization,
    events=(
        events.MarkerDestroyed,
        events.AttackFailed,
        events.CasualtiesInflicted,
        events.MassacreTotalled,
        TurnEnded,
        LastTurnRolled,
    ),
    moves=moves,
    widgets={
        "marker-check": "rules_views.saga.desacralization.marker_check:WIDGET",
        "odds": "rules_views.saga.desacralization.odds:WIDGET",
        "setup": "rules_views.saga.desacralization.setup:WIDGET",
    },
    fragments="rules_views.saga.desacralization.fragments:FRAGMENTS",
)
