from rules_core.files.battles import read_battle
from tests.saves import SAMPLES
from tests.views.screen import Screen

SCENARIO = "malifaux/four-corners"
SAMPLE = SAMPLES / "malifaux-four-corners-setup.json"


def at_the_draw(players):
    names = {f"name_{position}": name for position, name in enumerate("PQRS"[:players])}
    screen = Screen("setup", SCENARIO).answer(players=players).answer(**names)
    return screen.answer(width=36, depth=36)


def drafted():
    screen = at_the_draw(4).answer()
    for player, quarter, scheme in ((2, 0, 6), (0, 2, 3), (3, 1, 1)):
        screen.answer(player=player).answer(quarter=quarter).answer(scheme=scheme)
    return screen.answer(quarter=3).answer(scheme=4)


def test_the_encounter_size_goes_by_the_number_of_players():
    assert "Hire crews of 15 Soulstones" in at_the_draw(4).text
    assert "Hire crews of 20 Soulstones" in at_the_draw(3).text


def test_crews_deploy_lowest_scheme_first_and_the_tally_gets_their_schemes():
    screen = drafted()
    for name in "SPQR":
        assert f"{name}'s Scheme" in screen.text
        screen.answer()
    assert "Initiative for turn 1: S, P, Q, R." in screen.text
    assert "In the pool: Dig Their Graves (2) and Take Prisoner (5)." in screen.text
    battle = read_battle(screen.tap("Start the battle").change.hand_over.text).state
    assert (battle.names, battle.held) == (tuple("PQRS"), (3, 4, 6, 1))


def test_a_marker_a_quarter_and_a_scheme_can_each_be_taken_only_once():
    screen = at_the_draw(3).answer().answer(player=1).answer(quarter=2).answer(scheme=5)
    assert "not one of the choices" in screen.answer(player=1).error
    assert "not one of the choices" in screen.answer(player=0).answer(quarter=2).error
    assert "not one of the choices" in screen.answer(quarter=1).answer(scheme=5).error


def test_any_player_can_be_drawn_at_random():
    drawn = [at_the_draw(3).answer().answer("roll", seed).text for seed in range(12)]
    assert all(any(f"{name} chooses a quarter" in text for text in drawn) for name in "PQR")


def test_a_table_too_small_for_the_zones_is_refused():
    screen = Screen("setup", SCENARIO).answer(players=3).answer().answer(width=36, depth=15)
    assert "need a depth of at least 16″" in screen.error


def test_the_sample_set_up_still_opens():
    assert (
        "Initiative for turn 1: S, P, Q, R."
        in Screen("setup", SCENARIO, document=SAMPLE.read_text()).text
    )
