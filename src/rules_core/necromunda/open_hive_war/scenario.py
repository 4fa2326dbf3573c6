from rules_core.battle import Scenario
from rules_core.necromunda.open_hive_war import events, rewards, secrets
from rules_core.necromunda.open_hive_war.battle import HiveWarSetup

SCENARIO = Scenario(
    HiveWarSetup,
    (
        events.AlarmRaised,
        events.ReinforcementsRolled,
        events.Escaped,
        events.RoundEnded,
        secrets.LootNoted,
        secrets.LootMet,
        rewards.RewardRolled,
        rewards.FightersCounted,
    ),
    secrets.without_secrets,
)
