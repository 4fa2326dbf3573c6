from rules_core.battle.other_readings import other_results
from rules_core.files.battles import read_battle
from rules_core.malifaux.four_corners.events import SchemeScored, TurnEnded
from rules_core.malifaux.four_corners.rules import SCHEMES
from rules_core.malifaux.four_corners.scenario import SCENARIO
from tests.games import unadjusted_games
from tests.saves import SAMPLES


def test_any_legal_game_keeps_its_limits():
    for log in unadjusted_games(SCENARIO):
        battle = log.state
        turns = sum(isinstance(event, TurnEnded) for event in log.events)
        assert battle.finished == (turns == 4 or battle.time_called)
        assert sorted([*battle.held, *(each.number for each in battle.pool)]) == [1, 2, 3, 4, 5, 6]
        assert sorted(battle.initiative) == list(battle.players)
        for player in battle.players:
            scored = [e for e in log.events if isinstance(e, SchemeScored) and e.by == player]
            from_schemes = battle.scored(player, *(scheme.rule for scheme in SCHEMES))
            assert from_schemes == sum(2 if e.killed else 1 for e in scored)
            assert battle.victory_points(player) - from_schemes <= turns
        assert all(other.verdict for other in other_results(battle, log.events))


def test_the_sample_game_still_gives_its_result():
    sample = SAMPLES / "malifaux-four-corners.json"
    battle = read_battle(sample.read_bytes()).state
    assert [battle.victory_points(player) for player in battle.players] == [7, 5, 4]
    assert battle.verdict.reason == "Guild wins with 7 VP."
