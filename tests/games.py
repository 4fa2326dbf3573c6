"""Random legal games, and what must hold of every one of them in any scenario."""

from rules_core.battle import replay
from rules_core.battle.awards import Currency
from rules_core.errors import RuleError
from rules_core.files.battles import new_battle, read_battle


def random_game(setup, propose, chance, tries=80):
    """Plays whichever of `propose(battle, chance)`'s events are legal."""
    log = new_battle(setup)
    for _ in range(tries):
        try:
            log = log.play(propose(log.state, chance))
        except RuleError:
            continue
    return log


def assert_sound(log):
    """Save then load, and event then undo, change nothing; totals equal their awards."""
    battle = log.state
    assert read_battle(log.dumps()) == log
    assert replay(battle.setup, log.events) == battle
    step = new_battle(battle.setup)
    for event in log.events:
        assert step.play(event).rewound(len(step.entries)) == step
        step = step.play(event)
    for player in battle.players:
        awards = [a for a in battle.awards if a.player == player and a.currency is Currency.VP]
        assert battle.victory_points(player) in (None, sum(award.amount for award in awards))
    assert all(award.rule.name and award.rule.text for award in battle.awards)
