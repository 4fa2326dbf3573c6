from hypothesis import given
from hypothesis import strategies as st

from rules_core.battle.other_readings import other_results
from rules_core.files.battles import read_battle
from rules_core.malifaux.four_corners.battle import Crew, FourCornersSetup
from rules_core.malifaux.four_corners.events import SchemeAlsoMet, SchemeScored, TurnEnded
from rules_core.malifaux.four_corners.rulings import RULINGS
from rules_core.rulings import Rulings
from tests.games import assert_sound, random_game
from tests.saves import SAMPLES


def propose(battle, chance):
    by, scheme = chance.choice(battle.players), chance.randint(1, 6)
    scored = SchemeScored(by, scheme, killed=chance.random() < 0.2)
    ended = TurnEnded(tuple(chance.randint(0, 4) for _ in battle.players))
    return chance.choices([scored, SchemeAlsoMet(by, scheme), ended], [12, 4, 1])[0]


@given(st.randoms(use_true_random=False))
def test_any_legal_game_is_sound_and_keeps_its_limits(chance):
    rulings = Rulings()
    for switch in chance.sample(RULINGS, chance.randint(0, 2)):
        rulings = rulings.flipped(switch)
    crews = tuple(map(Crew, "PQRS", chance.sample(range(1, 7), chance.choice((3, 4)))))
    log = random_game(FourCornersSetup(players=crews, rulings=rulings), propose, chance)
    battle = log.state
    assert_sound(log)

    turns = sum(isinstance(event, TurnEnded) for event in log.events)
    assert battle.finished == (turns == 4)
    assert sorted([*battle.held, *(scheme.number for scheme in battle.pool)]) == [1, 2, 3, 4, 5, 6]
    assert sorted(battle.initiative) == list(battle.players)
    for player in battle.players:
        scored = [e for e in log.events if isinstance(e, SchemeScored) and e.by == player]
        assert battle.scheme_points(player) == sum(2 if e.killed else 1 for e in scored)
        assert battle.victory_points(player) - battle.scheme_points(player) <= turns
    assert all(other.verdict for other in other_results(battle, log.events))


def test_the_sample_game_still_gives_its_result():
    sample = SAMPLES / "malifaux-four-corners.json"
    battle = read_battle(sample.read_bytes()).state
    assert [battle.victory_points(player) for player in battle.players] == [7, 5, 4]
    assert battle.verdict.reason == "Guild wins with 7 VP."
