from rules_core.battle.awards import VP, XP
from rules_core.battle.scenario import Scenario
from rules_core.necromunda import NECROMUNDA
from rules_core.necromunda.tourney import deeds, rounds, rules
from rules_core.necromunda.tourney.battle import Tourney, TourneySetup, winner
from rules_core.necromunda.tourney.moves import moves
from rules_core.necromunda.tourney.rulings import KILL_TABLE, RULINGS
from rules_core.parts.endings import LastOneLeft
from rules_core.parts.priority import PrioritySettled
from rules_core.parts.rounds import Rounds

SCENARIO = Scenario(
    id=TourneySetup.scenario,
    game=NECROMUNDA,
    title="Tourney",
    name_in_a_sentence="the Tourney Scenario",
    player_counts=(2,),
    tables={2: rules.USUAL_TABLE},
    currencies=(VP, XP),
    rulings=RULINGS,
    needed_tables=(KILL_TABLE,),
    rules=(*rules.ONCE_ONLY, rules.KILL, *rules.FINAL_COUNT),
    rounds=Rounds(final_count=True, endings=(LastOneLeft(extra_round=True),)),
    win=winner,
    setup=TourneySetup,
    battle=Tourney,
    events=(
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
        PrioritySettled,
    ),
    moves=moves,
    widgets={
        "odds": "rules_views.necromunda.tourney.odds:WIDGETS",
        "setup": "rules_views.necromunda.tourney.setup:WIDGET",
    },
    fragments="rules_views.necromunda.tourney.fragments:FRAGMENTS",
)
