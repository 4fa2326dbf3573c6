"""The form that starts a battle with no guided set-up."""

from rules_core.battle import Setup
from rules_core.battle.scenario import Scenario
from rules_core.battle.starting import Start
from rules_views.fields import Field
from rules_views.forms import players
from rules_views.forms.form import Form
from rules_views.forms.questions import answers, field_for
from rules_views.widgets.messages import Request

FORM = "start"


def form(request: Request, scenario: Scenario) -> Form:
    start, counts, side = _start(request, scenario), scenario.player_counts, scenario.game.side
    fields: list[Field] = [players.count_field(counts, f"{side}s")] if len(counts) > 1 else []
    for position in range(start.count):
        fields.append(players.name_field(position, side))
        fields += [field_for(*each) for each in start.about_player(position)]
    fields += [field_for(*each) for each in start.about_battle()]
    attributes = (("data_start", ""),)
    return Form(FORM, fields, "Start the battle", live=len(counts) > 1, attributes=attributes)


def setup(request: Request, scenario: Scenario) -> Setup:
    start, values = _start(request, scenario), form(request, scenario).read(request)
    names = players.names_from(values, start.count)
    return start.setup(names, answers(start.questions, values), request.rulings)


def _start(request: Request, scenario: Scenario) -> Start:
    typed = request.typed.get("players", ()) if request.form == FORM else ()
    counts = scenario.player_counts
    return scenario.start(
        scenario, next((each for each in counts if str(each) in typed), counts[0])
    )
