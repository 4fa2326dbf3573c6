from collections import Counter
from itertools import combinations
from random import Random

import networkx
import pytest

from rules_core.tournament import drawing
from rules_core.tournament.field import Field
from rules_core.tournament.lots import Lots
from rules_core.tournament.matching import cheapest_pairs
from rules_core.tournament.swiss import paired
from tests.tournaments import event, next_round, result


def every_draw(left):
    if not left:
        yield ()
    for other in left[1:]:
        for rest in every_draw([each for each in left[1:] if each != other]):
            yield ((left[0], other), *rest)


def faults(field, tables, byes):
    """In the order that they matter."""
    return (
        sum(field.met[frozenset(pair)] for pair in tables),
        sum(field.byes[each] for each in byes),
        sum(field.points[each] for each in byes),
        sum((field.points[one] - field.points[other]) ** 2 for one, other in tables),
    )


def any_field(chance, size):
    points = {each: chance.randrange(10) for each in range(size)}
    share = chance.random()
    return Field(
        order=tuple(sorted(points, key=points.get, reverse=True)),
        points=points,
        met=Counter(frozenset(p) for p in combinations(points, 2) if chance.random() < share),
        byes=Counter(each for each in points if chance.random() < share),
        players=range(size),
    )


@pytest.mark.parametrize("size", range(2, 11))
def test_no_other_draw_is_better(size):
    chance = Random(size)
    for seed in range(25):
        field = any_field(chance, size)
        best = min(
            faults(field, tables, byes)
            for byes in combinations(field.order, size % 2)
            for tables in every_draw([each for each in field.order if each not in byes])
        )
        drawn = paired(field, Lots(seed))
        assert sorted(sum(drawn.tables, drawn.byes)) == list(range(size))
        assert faults(field, drawn.tables, drawn.byes) == best


@pytest.mark.parametrize("size", [12, 20, 40, 64])
@pytest.mark.parametrize("highest", [3, 50, 10**15])
def test_the_matching_costs_what_networkxs_does(size, highest):
    chance = Random(size)
    for _ in range(200 // size):
        costs, graph = [[0] * size for _ in range(size)], networkx.Graph()
        for one, other in combinations(range(size), 2):
            costs[one][other] = costs[other][one] = chance.randrange(highest)
            graph.add_edge(one, other, weight=costs[one][other])
        pairs = cheapest_pairs(costs)
        assert sorted(sum(pairs, ())) == list(range(size))
        theirs = networkx.min_weight_matching(graph)
        assert sum(costs[a][b] for a, b in pairs) == sum(costs[a][b] for a, b in theirs)


@pytest.mark.parametrize(("size", "rounds"), [(11, 5), (33, 6), (255, 4), (256, 8)])
def test_a_day_has_no_rematch_and_no_second_bye(size, rounds):
    chance, log = Random(size), event(size=size)
    for number in range(1, rounds + 1):
        log = log.extended(
            result(game.key, game.entrants, chance.choices(range(6), k=2))
            for game in log.state.waiting
        )
        log = next_round(log) if number < rounds else log
    field = drawing.field_of(log.state)
    assert Counter(field.met.values()) == {1: size // 2 * rounds}
    assert list(field.byes.values()) == [1] * rounds * (size % 2)


def test_a_seed_repeats_its_draw():
    assert event(seed=3).state.rounds == event(seed=3).state.rounds != event(seed=4).state.rounds
