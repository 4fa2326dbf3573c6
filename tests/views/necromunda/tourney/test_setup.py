from rules_core.files.battles import read_battle
from rules_core.necromunda.tourney.battle import Gang
from rules_views.necromunda.tourney.setup import WIDGET
from tests.saves import SAMPLES
from tests.views.screen import Screen

SAMPLE = SAMPLES / "necromunda-tourney-setup.json"
RED = {"commanders": 2, "warriors": 7, "infiltrators": 1, "crew_rating": 1150, "hangers_on": 50}
BLUE = {"commanders": 1, "warriors": 4, "crew_rating": 1200}


def with_crews(red=RED, blue=BLUE, arbitrator="neither"):
    screen = Screen("setup", "necromunda/tourney").submit("step-0", arbitrator=arbitrator)
    return screen.submit("step-1", **red).submit("step-2", **blue)


def test_two_gangs_get_from_their_rosters_to_a_battle_with_nothing_typed_twice():
    screen = with_crews({**RED, "reputation": 27, "captured": 2})
    assert "Red rated 1200. Blue rated 1200. Red ranked higher, with more fighters" in screen.text
    assert "Blue chooses Priority" in screen.text
    screen.submit("step-3", first=1)
    assert "Blue: the relic goes in zone A, and the flag on its stand in zone B." in screen.text
    assert "Put Red's 2 Captured fighters in zone A." in screen.text
    screen.submit("step-4", width=36, depth=36).submit("step-5", **{"joining-0": 2, "extra-0": 1})
    assert "Red may pick 5 cards. Blue may pick 2 cards." in screen.text
    assert "Red: 2 Commanders, 9 Warriors, 1 Infiltrator." in screen.submit("step-6").text
    assert (
        "Red may draw up to 1 Commander and 4 Warriors, for zone D" in screen.submit("step-7").text
    )
    assert "There is nobody left for Blue to draw." in screen.submit("step-8").text
    assert "This is only for Red." in screen.submit("step-9").text
    assert "3 cards for Red and 0 cards for Blue" in screen.submit("step-10").text
    assert "Blue will activate first." in screen.text
    battle = read_battle(screen.tap("Start the battle").change.hand_over.text).state
    assert battle.setup.players == (Gang("Red", captured=2), Gang("Blue"))


def test_age_is_asked_only_when_everything_else_is_level():
    screen = with_crews(BLUE, BLUE)
    assert "The older player's gang" in screen.text
    assert "Blue chooses Priority" in screen.submit("step-3", older=0).text


def test_the_arbitrators_opponent_chooses_even_from_the_higher_rank():
    assert "Red chooses Priority" in with_crews(arbitrator=1).text


def test_a_crew_of_nobody_is_refused():
    screen = with_crews(blue={"commanders": 0, "warriors": 0, "crew_rating": 0})
    assert "The whole crew must be from 1" in screen.error


def test_a_table_too_small_for_the_zones_is_refused():
    screen = with_crews().submit("step-3", first=0).submit("step-4", width=16, depth=16)
    assert "too small" in screen.error
    assert "36″ (91.4 cm) square" in screen.error
    assert "Mark out the battlefield" in screen.text


def test_a_set_up_saved_in_the_first_format_still_opens():
    ready = WIDGET.read(SAMPLE.read_bytes()).state.now
    assert ready.setup.players == (Gang("Red", captured=2), Gang("Blue"))
    assert "Blue will activate first." in ready.text[-1]
