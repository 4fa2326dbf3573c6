"""The rules that a save carries, in words, for a site that has no page for them."""

import htpy as h

from rules_core import scenarios
from rules_core.battle.awards import VP
from rules_core.scenario_files import layout, wording
from rules_core.scenario_files.scenario import book_of
from rules_views.maps.figure import render
from rules_views.markup.parts import heading, notice
from rules_views.widgets.messages import Change, Request, Widget


class CarriedRules(Widget):
    def act(self, request: Request) -> Change:
        return Change()

    def render(self, request: Request) -> h.Node:
        scenario = scenarios.find(request.scenario)
        rules = book_of(scenario.carried).rules
        win = wording.how_to_win(rules, has_vp=VP in scenario.currencies)
        rows = [
            ("win", "How to win", win),
            ("length", "Length", wording.duration(rules)),
            *((f"end-{k}", end.name, wording.ending(rules, end)) for k, end in rules.end.items()),
            *((rule.anchor, rule.name, rule.text) for rule in scenario.rules),
        ]
        players = scenario.player_counts[-1]
        return [
            heading(scenario.full_title),
            notice("These came with the battle, without their author's prose."),
            h.dl[[(h.dt(id=anchor)[h.strong[name]], h.dd[text]) for anchor, name, text in rows]],
            layout.has_map(rules)
            and render(
                layout.plan(rules, players),
                title="The table",
                description=f"For {players} playing.",
                unit=request.unit,
            ),
        ]


WIDGET = CarriedRules()
