"""The guided set-up, from a briefing to the first round."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from rules_core.errors import require
from rules_core.files import schema
from rules_core.log import Log
from rules_core.necromunda.gangs import HIGHEST_RATING, enemy_of
from rules_core.necromunda.open_hive_war import rules
from rules_core.necromunda.open_hive_war.battle import HiveWarSetup
from rules_core.necromunda.open_hive_war.briefing import Briefing, Rolls
from rules_core.necromunda.open_hive_war.gangs import Gang
from rules_core.necromunda.open_hive_war.generator import draw_battle, draw_loot
from rules_core.necromunda.open_hive_war.loot import LOOT
from rules_core.necromunda.open_hive_war.perils import HIVE_PLAGUE, peril_markers, plague_victims
from rules_core.necromunda.open_hive_war.rules import GANGS
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3
from rules_core.tabletop.geometry import Unit
from rules_core.words import counted, possessive
from rules_views.fields import Choice, Field, Number, Roll, Toggle
from rules_views.forms import players
from rules_views.forms.form import Values
from rules_views.markup import peeking
from rules_views.markup.parts import button
from rules_views.necromunda.open_hive_war import cards, steps
from rules_views.setups.guide import Figure, Guide, Progress, Ready, Script, Step, Steps
from rules_views.setups.roll_off import roll_off
from rules_views.setups.steps import turn_to
from rules_views.widgets.messages import Change, Request


@dataclass(frozen=True)
class _Given:
    """What the generator hands over."""

    draw: Rolls
    loot: tuple[int | None, ...] = (None, None)


def begin(briefing: Briefing) -> Log[Progress]:
    return WIDGET.begin(briefing.rulings, schema.write(_Given(briefing.rolls, briefing.loot)))


def script(rulings: Rulings, given: Mapping[str, Any]) -> Script:
    handed = schema.read(_Given, given, "given")
    briefing = Briefing(rulings, handed.draw, handed.loot)
    names, ratings = yield from _gangs(briefing)
    attacker = yield from _attacker(names)
    roles = f"The Attacker is {names[attacker]}, and the Defender is {names[enemy_of(attacker)]}."

    def the_map(_: Values, unit: Unit) -> h.Node:
        return steps.battle_map(briefing, unit, names, attacker)

    text = [roles, steps.choose_zone(briefing)]
    yield Step(
        "zones", "Mark out the zones", text, figure=the_map, anchor=briefing.deployment.anchor
    )
    yield from _markers(briefing, roles, the_map)
    gangs = yield from _crews(briefing, names, attacker)
    gangs = yield from _loot(briefing, gangs)
    yield Step("tactics", "Choose Tactics cards", _tactics(names, ratings), anchor="tactics-cards")
    starting = (
        f"{gang.name} will deploy {gang.crew - gang.held_back(briefing.deployment)} at the start."
        for gang in gangs
    )
    text = [roles, steps.deploy(briefing), " ".join(starting)]
    yield Step("deploy", "Deploy", text, figure=the_map, anchor="deployment")
    yield from _after_deployment(briefing, gangs)
    setup = HiveWarSetup(players=gangs, attacker=attacker, rulings=rulings, **vars(briefing.rolls))
    arrivals = [steps.ARRIVALS] if briefing.deployment.reinforcements else []
    return Ready(setup, text=[briefing.objective.ways_to_win(rulings), *arrivals])


def _gangs(briefing: Briefing) -> Steps[tuple[tuple[str, ...], list[int | None]]]:
    fields: list[Field] = []
    for gang in GANGS:
        rating = Number(f"rating-{gang}", "Gang rating", 0, HIGHEST_RATING, optional=True)
        fields += [players.name_field(gang, "Gang"), replace(rating, placeholder="optional")]
    text = [f"This battle is {briefing.title}.", "Ratings decide who gets extra Tactics cards."]
    values = yield Step("gangs", "Name the gangs", text, fields)
    ratings = [values[f"rating-{gang}"] for gang in GANGS]
    for gang in GANGS:
        lone = ratings[gang] is None and ratings[enemy_of(gang)] is not None
        require(not lone, "Give both ratings, or neither.", f"rating-{gang}")
    return players.names_from(values, len(GANGS)), ratings


def _attacker(names: Sequence[str]) -> Steps[int]:
    text = "Each player rolls a D6. The higher roll chooses who attacks."
    winner, loser = yield from roll_off(names, "Roll off", text, "steps")
    sides = [("attack", "Attack"), ("defend", "Defend")]
    values = yield Step(
        "role",
        "Attack or defend?",
        [f"{names[winner]} won the roll-off. The Attacker picks a zone, but must deploy first."],
        [Choice("role", f"{names[winner]} will", sides)],
    )
    return winner if values["role"] == "attack" else loser


def _markers(briefing: Briefing, roles: str, the_map: Figure) -> Steps[None]:
    objective, peril = briefing.objective, briefing.peril
    if objective.markers:
        title, text = "Place the Objective markers", [steps.place_markers(briefing), roles]
        yield Step("objective-markers", title, text, figure=the_map, anchor=objective.anchor)
    if peril.markers:
        die = Roll("roll", "Roll once, between you", D3)
        values = yield Step("peril-roll", peril.name, [peril.markers], [die], anchor=peril.anchor)
        title = f"Place {peril_markers(values['roll'])} Peril markers"
        yield Step("peril-markers", title, [peril.markers, roles], anchor=peril.anchor)


def _crews(briefing: Briefing, names: Sequence[str], attacker: int) -> Steps[tuple[Gang, ...]]:
    limit = rules.crew_limit(briefing.table)
    gangs = []
    for position, name in enumerate(names):
        fields = (
            Number(f"crew-{position}", "Fighters", 1, limit, hint="with any reserves"),
            Toggle("leader", "It includes the Leader", default=True),
            Toggle("champion", "It includes a Champion", default=True),
        )
        text = [steps.choose_crews(briefing)]
        values = yield Step("crew", f"{possessive(name, '’')} crew", text, fields, anchor="crews")
        gang = Gang(name, values[f"crew-{position}"], None, values["leader"], values["champion"])
        if position == attacker:
            gang.check_attacker(position, briefing.objective)
        gangs.append(gang)
    if not briefing.deployment.reinforcements:
        return tuple(gangs)
    reserves = [
        Number(
            f"reserves-{position}",
            f"{possessive(gang.name, '’')} reserves",
            fewest,
            gang.crew,
            default=fewest,
        )
        for position, gang in enumerate(gangs)
        for fewest in [rules.fewest_reserves(gang.crew)]
    ]
    text = [steps.hold_back(briefing)]
    values = yield Step("reserves", "Hold back reserves", text, reserves, anchor="reinforcements")
    return tuple(replace(gang, reserves=values[f"reserves-{p}"]) for p, gang in enumerate(gangs))


def _loot(briefing: Briefing, gangs: Sequence[Gang]) -> Steps[tuple[Gang, ...]]:
    """Saying that Loot was discarded gives nothing away, since its replacement is secret."""
    armed = []
    for position, gang in enumerate(gangs):
        roll, possible = briefing.loot[position], gang.possible_loot(gangs[enemy_of(position)])
        if roll not in [loot.roll for loot in possible]:
            why = (
                "These crews make the Loot that you drew impossible, so draw again."
                if roll
                else "Your Loot is not on this device. Leave this blank to enter it later."
            )
            name, options = f"loot-{position}", rules.options(possible)
            values = yield Step(
                "loot",
                turn_to(gang.name, "draw", "Loot"),
                [why, "Only Loot that these crews allow is listed. Keep the screen to yourself."],
                [Choice(name, "Your Loot", options, random=True, optional=not roll)],
                secret=True,
                anchor="loot",
            )
            roll = values[name]
        armed.append(replace(gang, loot=roll))
    return tuple(armed)


def _tactics(names: Sequence[str], ratings: Sequence[int | None]) -> list[str]:
    known = [rating for rating in ratings if rating is not None]
    if not known:
        return [f"Each gang chooses {rules.TACTICS_CARDS} Tactics cards.", steps.EXTRA_CARDS]
    hands = (rules.tactics_cards(known[gang], known[enemy_of(gang)]) for gang in GANGS)
    return [
        f"{name} may choose {hand} Tactics cards." for name, hand in zip(names, hands, strict=True)
    ]


def _after_deployment(briefing: Briefing, gangs: Sequence[Gang]) -> Steps[None]:
    text = steps.after_deployment(briefing)
    if briefing.peril is HIVE_PLAGUE:
        dice = [Roll(f"roll-{position}", gang.name, D3) for position, gang in enumerate(gangs)]
        plague = [text.pop()]
        values = yield Step("plague", HIVE_PLAGUE.name, plague, dice, anchor=HIVE_PLAGUE.anchor)
        for gang, die in zip(gangs, dice, strict=True):
            sick = counted(plague_victims(values[die.name], gang.crew), "random fighter")
            text.append(f"{gang.name} must give a Flesh Wound to {sick}.")
    text.append(
        "Each player should look at their Loot, which may need a fighter picked or a model placed "
        "now. Once the battle starts, the tally can pick that fighter and keep the name secret."
    )
    yield Step("after-deployment", "After deployment", text)


class HiveWarGuide(Guide):
    """It always starts from a briefing, and lets each player peek at their Loot."""

    def handle(self, request: Request, log: Log[Progress] | None) -> Change:
        if log is None:
            draw = draw_battle(request.chance, rules.USUAL_TABLE, request.rulings)
            loot = draw_loot(request.chance)
            return self.opened(request, begin(Briefing(request.rulings, draw, loot)))
        return super().handle(request, log)

    def render_start(self, request: Request) -> h.Node:
        side = request.unit.show(rules.USUAL_SIDE)
        return [
            h.p[f"Choose Set it up on a generated briefing, or take pot luck on a {side} table."],
            h.div(".ts-row")[button("Set up a random battle", "begin")],
        ]

    def render_log(self, request: Request, log: Log[Progress]) -> h.Node:
        answers = log.state.answers
        if not answers or log.state.battle_started:
            return super().render_log(request, log)
        names, gang, card = (
            players.names_from(answers[0], len(GANGS)),
            peeking.player(request),
            None,
        )
        if gang is not None:
            handed = schema.read(_Given, log.header["given"], "given").loot[gang]
            roll = next((a[f"loot-{gang}"] for a in answers if f"loot-{gang}" in a), handed)
            card = cards.loot_card(request, gang, names[gang], LOOT[roll - 1] if roll else None)
        peeks = peeking.buttons(request, "Loot", list(enumerate(names)))
        return [h.div(id=request.id("loot"))[peeks, card], super().render_log(request, log)]


WIDGET = HiveWarGuide(HiveWarSetup.scenario, script, has_secrets=True)
