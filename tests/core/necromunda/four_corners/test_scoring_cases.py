import json
from collections import Counter

import pytest

from rules_core.battle.awards import Currency
from rules_core.battle.other_readings import other_results
from rules_core.errors import ReplayError
from rules_core.files.battles import read_battle

ONCE_PER_ENEMY = {"corner-award": "once-per-enemy"}


def played(ratings, *events, rulings=None):
    players = [{"name": name, "rating": r} for name, r in zip("PQRS", ratings, strict=False)]
    battle = {"format": 1, "scenario": "necromunda/four-corners", "players": players}
    return read_battle(json.dumps({**battle, "rulings": rulings, "events": list(events)}))


def wound(by, target, wounds, fighter=""):
    event = {"by": by, "target": target, "wounds": wounds, "fighter": fighter}
    return {"type": "relic-wounded", **event}


def corner(by, target, fighter=""):
    return {"type": "corner-held", "by": by, "target": target, "fighter": fighter}


def takedown(by, enemy, fighter):
    return {"type": "enemy-taken-out", "by": by, "enemy": enemy, "fighter": fighter}


def end(**departures):
    return {"type": "round-ended", **departures}


def rounds(count):
    return [end()] * count


def truce(*rolls):
    return {"type": "truce", "rolls": rolls}


def took_part(fighter, by=0, **facts):
    return {"type": "fighter-took-part", "by": by, "fighter": fighter, **facts}


def points(log):
    return [log.state.victory_points(gang) for gang in log.state.players]


def reputation(log):
    return [log.state.total(gang, Currency.REPUTATION) for gang in log.state.players]


def outcomes(log):
    return " ".join(log.state.verdict.outcomes)


def experience(log, *, besides=""):
    earned = Counter()
    for award in log.state.awards:
        if award.currency is Currency.XP and award.rule.name != besides:
            earned[award.fighter] += award.amount
    return dict(earned)


def test_overkill_scores_nothing_and_two_gangs_top_out_at_five():
    log = played(
        (1000, 1100),
        wound(0, 1, 1),
        takedown(0, "other", "Boss"),
        wound(0, 1, 3, "Boss"),
        *rounds(3),
        corner(0, 1, "Grub"),
        end(),
        end(bottled_out=[1]),
        took_part("boss", leader=True, throughout=True),
    )
    assert (points(log), outcomes(log), reputation(log)) == ([5, 0], "win loss", [4, 0])
    assert experience(log, besides="Enemy taken out")["Boss"] == 5


def test_three_gangs_can_draw_and_the_last_wound_takes_the_relic_xp():
    log = played(
        (900, 1000, 1100),
        wound(0, 1, 2),
        wound(2, 1, 1, "Finisher"),
        wound(1, 2, 2),
        wound(2, 0, 1),
        *rounds(6),
        truce(3, 4, 6),
        took_part("Boss", leader=True, throughout=True),
    )
    assert (points(log), outcomes(log), reputation(log)) == ([2, 2, 2], "draw draw draw", [4, 2, 3])
    assert experience(log, besides="Took part") == {"Finisher": 1}


def three_corners(rulings=None):
    return played(
        (1200, 1100, 1000, 1300),
        wound(0, 2, 1),
        wound(1, 3, 2),
        *rounds(2),
        corner(0, 1, "Third"),
        *rounds(2),
        corner(0, 2, "Fifth"),
        end(),
        corner(0, 1, "Sixth"),
        end(),
        truce(3, 3, 5, 6),
        rulings=rulings,
    )


def test_a_gang_scores_a_corner_only_once():
    log = three_corners()
    assert (points(log), outcomes(log)) == ([2, 2, 0, 0], "draw draw loss loss")
    assert reputation(log) == [4, 4, 4, 3]
    assert experience(log, besides="Took part") == {"Third": 1}


def test_on_the_other_reading_each_enemy_corner_scores_once():
    log = three_corners(ONCE_PER_ENEMY)
    assert (points(log), outcomes(log)) == ([3, 2, 0, 0], "win loss loss loss")
    assert reputation(log) == [4, 4, 4, 3]
    assert experience(log, besides="Took part") == {"Third": 1, "Fifth": 1}


def test_the_result_says_when_the_other_reading_would_change_the_winner():
    log = three_corners()
    (other,) = other_results(log.state, log.events)
    assert (other.reading.key, other.verdict.winner) == ("once-per-enemy", 0)
    plain = played((1, 2), corner(0, 1), end(bottled_out=[1]))
    assert list(other_results(plain.state, plain.events)) == []


def test_a_wiped_out_gang_can_still_draw_on_points():
    log = played(
        (1000, 1050, 1100),
        wound(0, 1, 3),
        wound(2, 0, 2),
        *rounds(3),
        end(bottled_out=[1], wiped_out=[0]),
    )
    assert (points(log), outcomes(log), reputation(log)) == ([3, 0, 3], "draw loss draw", [4, 1, 3])
    assert not any(map(log.state.earns_winners_xp, range(3)))


LAST_TWO = (wound(0, 1, 2), wound(1, 0, 1), *rounds(3), corner(1, 0, "Sneak"))


def test_when_the_last_two_leave_together_the_bottler_loses_its_corner():
    log = played(
        (1000, 1100),
        *LAST_TWO,
        end(bottled_out=[1], wiped_out=[0]),
        took_part("Boss", leader=True, throughout=True),
        took_part("Grub", throughout=True),
    )
    assert (points(log), outcomes(log), reputation(log)) == ([2, 1], "win loss", [3, 1])
    assert experience(log) == {"Boss": 2, "Grub": 1, "Sneak": 1}


def test_staying_in_keeps_the_corner_and_earns_the_last_gangs_point():
    log = played((1000, 1100), *LAST_TWO, end(wiped_out=[0]))
    assert (points(log), outcomes(log), reputation(log)) == ([2, 3], "loss win", [3, 2])


def test_bottling_does_not_take_back_a_corner_from_an_earlier_round():
    assert points(played((1, 2), corner(1, 0), end(), end(bottled_out=[1]))) == [1, 1]


def test_a_corner_lost_after_a_deduction_leaves_the_gang_on_zero():
    deducted = {"type": "adjusted", "by": 1, "amount": -1, "note": "Tapped too soon"}
    log = played((1000, 1100), corner(1, 0), deducted, end(bottled_out=[1], wiped_out=[0]))
    assert (points(log), outcomes(log), reputation(log)) == ([0, 0], "loss loss", [2, 1])


def test_a_truce_never_takes_a_gang_below_zero_and_then_everyone_loses():
    log = played((1100, 1050, 1000), wound(0, 1, 1), *rounds(6), truce(2, 1, 5))
    assert (points(log), outcomes(log), reputation(log)) == ([0, 0, 0], "loss loss loss", [2, 2, 3])


def winners_xp(*ending):
    return experience(
        played(
            (1000, 1100),
            wound(0, 1, 1),
            corner(0, 1, "Infiltrator"),
            *ending,
            took_part("Leader", leader=True),
            took_part("Infiltrator", throughout=True),
            took_part("Ganger", throughout=True),
            took_part("Champion"),
        )
    )


def test_the_winners_xp_needs_four_rounds():
    short = winners_xp(*rounds(2), end(bottled_out=[1]))
    assert short == {"Leader": 1, "Infiltrator": 2, "Ganger": 1, "Champion": 1}
    long = {"Leader": 2, "Infiltrator": 3, "Ganger": 2, "Champion": 1}
    assert winners_xp(*rounds(3), end(bottled_out=[1])) == long
    assert winners_xp(*rounds(6), truce(4, 4)) == long


@pytest.mark.parametrize(("rulings", "vp", "fame"), [(None, 11, 9), (ONCE_PER_ENEMY, 13, 10)])
def test_the_four_gang_maximum_includes_a_departed_gangs_relic(rulings, vp, fame):
    log = played(
        (900, 1000, 1000, 1000),
        end(bottled_out=[3]),
        *(wound(0, enemy, 3) for enemy in (1, 2, 3)),
        *(corner(0, enemy) for enemy in (1, 2, 3)),
        end(wiped_out=[1, 2]),
        rulings=rulings,
    )
    assert (points(log), reputation(log)) == ([vp, 0, 0, 0], [fame, 2, 2, 2])


@pytest.mark.parametrize(
    ("ratings", "rulings", "underdogs"),
    [
        ((900, 900, 1000), None, (0, 1)),
        ((900, 900, 1000), {"underdog-tie": "nobody"}, ()),
        ((900, 900, 900), None, ()),
        ((1000, 900), {"underdog-tie": "nobody"}, (1,)),
    ],
)
def test_a_tie_for_underdog(ratings, rulings, underdogs):
    assert played(ratings, rulings=rulings).state.setup.underdogs == underdogs


def test_only_the_first_takedown_is_first_blood():
    log = played((1, 2), takedown(1, "champion", "Ash"), takedown(0, "leader", "Birch"))
    assert experience(log) == {"Ash": 2 + 1, "Birch": 3}


def test_a_house_round_limit_ends_the_battle():
    log = played((1, 2), wound(1, 0, 1), *rounds(3), rulings={"round-limit": {"last-round": 3}})
    assert (points(log), outcomes(log), log.state.time_called) == ([0, 1], "loss win", True)


@pytest.mark.parametrize(
    ("events", "reason"),
    [
        ([*rounds(5), truce(3, 3, 3)], "No Truce until round 6 has ended"),
        ([*rounds(6), wound(0, 1, 1), truce(3, 3, 3)], "End round 7 first"),
        ([*rounds(6), truce(3, 7, 3)], "A D6 shows 1 to 6, not 7"),
        ([*rounds(6), truce(3, None, 3)], '"rolls" has nothing for Q'),
        ([*rounds(6), truce(3, 3)], '"rolls" must list 3, not 2'),
        ([end(bottled_out=[1]), *rounds(5), truce(3, 3, 3)], "Q left the battle: Bottled Out"),
        ([wound(0, 0, 1)], "only against its enemies"),
        ([wound(0, 3, 1)], "no player 3"),
        ([wound(-1, 1, 1)], "no player -1"),
        ([wound(0, 1, 0)], "Wounds must be from 1"),
        ([wound(0, 1, 3), wound(2, 1, 1)], "already destroyed"),
        ([end(wiped_out=[0]), corner(0, 1)], "P left the battle: Wiped Out"),
        ([end(bottled_out=[0], wiped_out=[0])], "Bottled Out. That rules out “Wiped Out”"),
        ([{"type": "round-started"}, corner(0, 1)], "did not begin this round there"),
        ([corner(0, 1), {"type": "round-started"}], "P already held Q's corner"),
        ([{"type": "reinforcements-rolled", "by": 0, "roll": 4}], "A D3 shows 1 to 3"),
        ([{"type": "reinforcements-rolled", "by": 0, "roll": 2}] * 2, "already rolled this round"),
        ([end(wiped_out=[0, 1]), end()], "The battle is over"),
    ],
)
def test_an_illegal_event_is_refused_with_its_number_and_reason(events, reason):
    with pytest.raises(ReplayError, match=rf"Event {len(events)} \(.*{reason}"):
        played((1, 2, 3), *events)
