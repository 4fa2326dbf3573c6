from rules_core.battle.awards import CREDITS, REPUTATION, XP
from rules_core.battle.scenario import Scenario
from rules_core.necromunda import NECROMUNDA
from rules_core.necromunda.open_hive_war import events, fights, rewards, rules, secrets, victory
from rules_core.necromunda.open_hive_war.battle import HiveWar, HiveWarSetup
from rules_core.necromunda.open_hive_war.moves import moves
from rules_core.necromunda.open_hive_war.rulings import RULINGS
from rules_core.parts.rounds import Rounds

SCENARIO = Scenario(
    id=HiveWarSetup.scenario,
    game=NECROMUNDA,
    title="Open Hive War",
    player_counts=(len(rules.GANGS),),
    tables={len(rules.GANGS): rules.USUAL_TABLE},
    currencies=(CREDITS, REPUTATION, XP),
    rulings=RULINGS,
    rules=(rules.TOOK_PART,),
    rounds=Rounds(endings=(victory.nobody_left, victory.objective_met, victory.last_gang_left)),
    win=victory.when_time_is_called,
    setup=HiveWarSetup,
    battle=HiveWar,
    events=(
        events.AlarmRaised,
        events.ReinforcementsRolled,
        fights.Escaped,
        events.RoundEnded,
        secrets.LootNoted,
        secrets.CoupCounted,
        secrets.LootMet,
        rewards.RewardRolled,
        rewards.FightersCounted,
    ),
    moves=moves,
    without_secrets=secrets.without_secrets,
    widgets={
        "deployment-map": "rules_views.necromunda.open_hive_war.deployment_map:WIDGETS",
        "generator": "rules_views.necromunda.open_hive_war.generator:WIDGET",
        "odds": "rules_views.necromunda.open_hive_war.odds:WIDGETS",
        "setup": "rules_views.necromunda.open_hive_war.setup:WIDGET",
    },
    fragments="rules_views.necromunda.open_hive_war.fragments:FRAGMENTS",
)
