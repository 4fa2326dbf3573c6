"""The odds beside this scenario's rules."""

from rules_core.necromunda.four_corners import rules
from rules_core.tabletop.dice import D3
from rules_views.necromunda.odds import bottle_odds, relic_odds, reserves_odds

WIDGETS = {
    "relic": relic_odds(
        toughness=rules.RELIC_TOUGHNESS,
        wounds=rules.RELIC_WOUNDS,
        underdog_save=rules.UNDERDOG_SAVE,
    ),
    "bottle": bottle_odds(),
    "reserves": reserves_odds(
        lambda _: {rules.reinforcements_allowed(roll): odds for roll, odds in D3.odds.items()},
        assuming="This assumes that you call up everyone you can, and that they fit.",
    ),
}
