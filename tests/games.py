"""Random legal games, and what must hold of every one of them in any scenario."""

from functools import cache
from random import Random

from rules_core.battle import replay
from rules_core.battle.awards import Currency
from rules_core.battle.house_events import Adjusted
from rules_core.battle.random_play import random_battle, random_setup
from rules_core.files.battles import new_battle, read_battle
from rules_core.rulings import NO_LIMIT, Rulings, Switch, Table

GAMES = 24


def random_rulings(scenario, chance):
    """Switches either way, and tables that are full, part blank or untouched."""

    def any_value(cell):
        if cell.may_be_unlimited and chance.random() < 0.25:
            return NO_LIMIT
        return chance.randint(cell.least, min(cell.most, cell.least + 12))

    rulings = Rulings()
    for ruling in scenario.rulings:
        if isinstance(ruling, Switch) and chance.random() < 0.5:
            rulings = rulings.flipped(ruling)
        elif isinstance(ruling, Table):
            share = chance.choice([0, 0.5, 1])
            cells = {c.key: any_value(c) for c in ruling.cells if chance.random() < share}
            rulings = rulings.with_choice(ruling, cells)
    return rulings


@cache
def random_game(scenario, seed):
    """Played once for all the tests. Every third has house rules too."""
    chance = Random(f"{scenario.id}/{seed}")
    setup = random_setup(scenario, chance, random_rulings(scenario, chance))
    return random_battle(setup, chance, chance.choice([10, 40, 70]), house=seed % 3 == 0)


def random_games(scenario):
    return [random_game(scenario, seed) for seed in range(GAMES)]


def unadjusted_games(scenario):
    """Those in which every point came from a rule."""
    logs = random_games(scenario)
    return [log for log in logs if not any(isinstance(event, Adjusted) for event in log.events)]


def assert_sound(log):
    """Save then load, and event then undo, change nothing; totals equal their awards."""
    battle = log.state
    assert read_battle(log.dumps()) == log
    assert replay(battle.setup, log.events) == battle
    step = new_battle(battle.setup)
    for event in log.events:
        before, step = step, step.play(event)
        assert step.rewound(len(before.entries)) == before
    for player in battle.players:
        awards = [a for a in battle.awards if a.player == player and a.currency is Currency.VP]
        assert battle.victory_points(player) in (None, sum(award.amount for award in awards))
    assert all(award.rule.name and award.rule.text for award in battle.awards)
