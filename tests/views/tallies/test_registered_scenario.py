from tests.core.scramble import registered
from tests.views.screen import Screen


def test_a_scenario_gets_a_working_tally_with_no_other_code():
    with registered() as scenario:
        screen = Screen("tally", scenario.id).submit("start", players=2)
        assert "Held the hill +2 VP" in screen.text
        assert screen.tap("Held the hill", 1).scores == ["0", "2"]
        assert "from 1 to 3" in screen.submit("chests", by=0, chests=4).error
        assert "15 gold" in screen.submit("chests", by=0, chests=3).text
        assert (
            "16 gold" in screen.submit("adjust", by=0, amount=1, note="Tip", currency="gold").text
        )
        for _ in range(4):
            screen.tap("End the turn")
        assert "Parlour: Scramble Blue wins with 2 VP." in screen.text
        assert Screen("tally", scenario.id, document=screen.request.document).scores == ["0", "2"]
