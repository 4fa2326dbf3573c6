"""Guided set-up from a file's `[[setup]]` steps, and then whatever else its battle needs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

import htpy as h

from rules_core.battle.events import BattleEvent
from rules_core.battle.questions import Question
from rules_core.battle.scenario import Scenario
from rules_core.errors import require
from rules_core.rulings import Rulings
from rules_core.scenario_files import layout, names, vocabulary, wording
from rules_core.scenario_files.events import Chosen, Rolled, result_of, total_of
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.scenario import Book, book_of, question
from rules_core.tabletop.dice import Die
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed, possessive
from rules_views.fields import Checks, Choice, Roll
from rules_views.forms.form import Values
from rules_views.forms.players import count_field, name_fields, names_from
from rules_views.forms.questions import answers, field_for
from rules_views.maps import zones
from rules_views.setups.guide import Guide, Ready, Script, Step, Steps
from rules_views.setups.roll_off import roll_off
from rules_views.setups.steps import turn_to


@dataclass
class _Table:
    """The set-up so far. Players go by name, since settling the sides changes their order."""

    book: Book
    names: list[str]
    answers: dict[tuple[str, str], object] = field(default_factory=dict)
    """By question and name, which is blank for a shared one."""
    markers: dict[str, int] = field(default_factory=dict)
    rolls: dict[tuple[str, str], tuple[int, ...]] = field(default_factory=dict)
    picks: dict[tuple[str, str], tuple[str, ...]] = field(default_factory=dict)
    seats: dict[int, str] | None = None
    leader: str = ""
    """Who won the latest roll-off."""
    news: list[str] = field(default_factory=list)
    """What the last step settled, for the next one to say."""

    def of_side(self, side: str) -> list[str]:
        return [name for at, name in enumerate(self.names) if self.book.is_side(at, side)]

    def in_turn(self) -> list[str]:
        return sorted(self.names, key=lambda name: name != self.leader)

    def said(self, *texts: str) -> list[str]:
        news, self.news = self.news, []
        return [*news, *filter(None, texts)]

    def map(self, unit: Unit, seats: Mapping[int, str] | None = None) -> h.Node:
        """Until the zones are settled, it is as the rules page has it."""
        if not layout.has_map(self.book.rules):
            return None
        plan, seats = (
            layout.plan(self.book.rules, len(self.names)),
            self.seats if seats is None else seats,
        )
        seated = {at: zone.owner for at, zone in enumerate(plan.zones) if zone.owner is not None}
        if seats is not None:
            seated = {at: self.names.index(name) for at, name in seats.items()}
        return zones.seated_map(plan, seated, self.names, "The table", unit)


def _script(rulings: Rulings, given: Mapping[str, Any]) -> Script:
    book = book_of(given["rules"])
    rules = book.rules
    table = _Table(book, (yield from _players(book)))
    for step in (*rules.setup, *_left_out(book)):
        yield from _step(table, step)
    first = yield from _first_turn(table)
    said: dict[str, object] = {"first_player": first}
    said |= {f"markers-{key}": number for key, number in table.markers.items()}
    for (key, name), answer in table.answers.items():
        said[f"ask-{key}-{table.names.index(name)}" if name else f"shared-{key}"] = answer
    start = book.scenario.start(book.scenario, len(table.names))
    figure = table.map if layout.has_map(rules) else None
    setup = start.setup(table.names, said, rulings)
    return Ready(setup, _opening(table), table.said(), figure)


def _players(book: Book) -> Steps[list[str]]:
    scenario, noun = book.scenario, book.rules.player_called
    count = scenario.player_counts[0]
    if len(scenario.player_counts) > 1:
        fields = [count_field(scenario.player_counts)]
        count = (yield Step("players", "How many are playing?", (), fields))["players"]
    asked = name_fields(count, noun)
    if book.rules.sides and not any(step.sides for step in book.rules.setup):
        sides = scenario.start(scenario, count).names
        asked = [replace(each, label=side) for each, side in zip(asked, sides, strict=True)]
    return list(names_from((yield Step("names", "Who is playing?", (), asked)), count))


def _left_out(book: Book) -> list[vocabulary.Step]:
    """A step for each thing that the battle needs and the author has not placed.

    Questions and choices come up for anyone who has not had them, as after a change of sides.
    """
    rules, blank = book.rules, vocabulary.Step()
    placed, rolled = {slug(s.place) for s in rules.setup}, {slug(s.roll) for s in rules.setup}
    unplaced = (key for key, kind in book.markers.items() if not kind.at and key not in placed)
    tables = (key for key, table in rules.dice.items() if table.when == "set-up")
    return [
        replace(blank, ask=tuple(rules.ask)),
        *(replace(blank, place=key) for key in unplaced),
        *(replace(blank, roll=key) for key in tables if key not in rolled),
        *(replace(blank, pick=key) for key in rules.choice),
    ]


def _step(table: _Table, step: vocabulary.Step) -> Steps[None]:
    deed = next((each for key, each in _DEEDS.items() if getattr(step, key)), None)
    if deed:
        yield from deed(table, step)
    elif step.say or step.title:
        figure = (lambda _, unit: table.map(unit)) if table.seats else None
        yield Step("say", step.title or "At the table", table.said(step.say), figure=figure)


def _ask(table: _Table, step: vocabulary.Step) -> Steps[None]:
    asked: dict[str, Question] = {}
    keys: dict[str, tuple[str, str]] = {}
    for ask in (table.book.rules.ask[slug(name)] for name in step.ask):
        for name in [""] if ask.shared else table.of_side(ask.side):
            if (ask.key, name) not in table.answers:
                keys[at := f"{ask.key}-{len(keys)}"] = ask.key, name
                label = f"{ask.name}, {name}" if name else ask.name
                asked[at] = replace(question(ask), label=label)
    if asked:
        fields = [field_for(*each) for each in asked.items()]
        values = yield Step("ask", step.title or "Before you start", table.said(step.say), fields)
        table.answers |= {keys[at]: answer for at, answer in answers(asked, values).items()}


def _dice(label: str, sides: Sequence[int]) -> list[Roll]:
    return [Roll(f"die-{at}", label, Die(each)) for at, each in enumerate(sides)]


def _roll(table: _Table, step: vocabulary.Step) -> Steps[None]:
    dice = table.book.rules.dice[slug(step.roll)]
    for name in table.in_turn() if dice.each_player else [""]:
        whose = f"{possessive(name)} {dice.name}" if name else dice.name
        fields, title = _dice(whose, dice_of(dice.roll)), step.title or f"Roll: {whose}"
        text = table.said(step.say, dice.text)
        values = yield Step("roll", title, text, fields, anchor=f"dice-{dice.key}")
        table.rolls[dice.key, name] = rolled = tuple(values[each.name] for each in fields)
        total = total_of(dice, rolled)
        table.news.append(f"{whose}, {total}: {result_of(dice, total)}")


def _roll_off(table: _Table, step: vocabulary.Step) -> Steps[None]:
    if len(table.names) > 1:
        prize = f"Roll off: {step.roll_off}" if step.roll_off else ""
        text = " ".join(table.said(step.say or "The highest roll wins."))
        order = yield from roll_off(table.names, step.title or prize, text)
        table.leader = table.names[order[0]]
        table.news.append(f"{table.leader} won the roll-off.")


def _sides(table: _Table, step: vocabulary.Step) -> Steps[None]:
    if step.sides == "roll-off":
        yield from _roll_off(table, replace(step, roll_off="the choice of sides"))
    seated: list[str] = []
    waiting, book = list(table.names), table.book
    while len(waiting) > 1 and book.side(len(seated)) != book.side(len(table.names) - 1):
        side, options = book.side(len(seated)), list(enumerate(waiting))
        chooser = f"{table.leader} chooses." if step.sides != "draw" and table.leader else ""
        text = table.said(step.say * (step.sides != "roll-off"), chooser)
        asked = Choice("player", side, options, random=step.sides == "draw")
        values = yield Step("side", step.title or f"Who is the {side}?", text, [asked])
        seated.append(waiting.pop(values["player"]))
    table.names = seated + waiting
    table.news += [listed(f"{n}: {book.side(at)}" for at, n in enumerate(table.names)) + "."]


def _zones(table: _Table, step: vocabulary.Step) -> Steps[None]:
    plan = layout.plan(table.book.rules, len(table.names))
    seats: dict[int, str] = {}
    for name in table.in_turn():
        free = [at for at in zones.starting_zones(plan) if at not in seats]
        if len(free) > 1:
            options = [(at, zones.name_of(plan, at).removeprefix("the ")) for at in free]
            is_drawn = step.zones == "draw"
            default = None if is_drawn else free[0]
            asked = Choice("zone", f"{possessive(name)} zone", options, is_drawn, default=default)

            def figure(values: Values, unit: Unit, name: str = name) -> h.Node:
                chosen = {} if values["zone"] is None else {values["zone"]: name}
                return table.map(unit, {**seats, **chosen})

            title = step.title or turn_to(name, "draw" if is_drawn else "choose", "a zone")
            text = table.said(step.say)
            free = [(yield Step("zone", title, text, [asked], figure=figure, live=True))["zone"]]
        seats.update(dict.fromkeys(free, name))
    table.seats = seats


def _place(table: _Table, step: vocabulary.Step) -> Steps[None]:
    key = slug(step.place)
    kind, players = table.book.markers[key], len(table.names)
    number = names.marker_counts(kind, players)[0]
    if kind.number and kind.number.dice and key not in table.markers:
        fields = _dice(f"{kind.name} markers", kind.number.dice)
        text = table.said(f"There are {wording.how_many(kind)} of them.")
        values = yield Step("number", f"How many {kind.name} markers?", text, fields)
        rolled = names.Dice([values[each.name] for each in fields], players)
        table.markers[key] = names.whole(kind.number.value(rolled))
    number = table.markers.get(key, number)
    text = table.said(step.say, wording.placing(replace(kind, number=Formula.of(number))))

    def figure(_: Values, unit: Unit) -> h.Node:
        return table.map(unit)

    title = step.title or f"Place the {kind.name} marker{'s' * (number > 1)}"
    yield Step("place", title, text, figure=figure)


def _pick(table: _Table, step: vocabulary.Step) -> Steps[None]:
    choice = table.book.rules.choice[slug(step.pick)]
    for name in table.in_turn():
        if name not in table.of_side(choice.side) or (choice.key, name) in table.picks:
            continue
        if choice.secret and len(table.names) > 1:
            text = table.said("Nobody else should see the next step.")
            yield Step("pass", f"Pass the phone to {name}", text, submit=f"I am {name}")
        held = (picks for (key, _), picks in table.picks.items() if key == choice.key)
        taken = {key for picks in held for key in picks if choice.unique}
        options = [(key, each.name) for key, each in choice.options.items() if key not in taken]
        label = choice.name + f": choose {choice.pick}" * (choice.pick > 1)
        asked = (Checks if choice.pick > 1 else Choice)("picked", label, options)

        def figure(values: Values, _: Unit) -> h.Node:
            return [h.p[choice.options[key].text] for key in _picked(values)]

        title, text = step.title or turn_to(name, "choose"), table.said(step.say, choice.text)
        shown = Step("pick", title, text, [asked], figure=figure, live=True, measures=False)
        picked = _picked((yield replace(shown, secret=choice.secret)))
        require(len(picked) == choice.pick, f"Choose exactly {choice.pick}.", "picked")
        table.picks[choice.key, name] = picked


def _picked(values: Values) -> tuple[str, ...]:
    picked = values["picked"] or ()
    return (picked,) if isinstance(picked, str) else tuple(picked)


_DEEDS = {
    "ask": _ask,
    "roll": _roll,
    "roll_off": _roll_off,
    "sides": _sides,
    "zones": _zones,
    "place": _place,
    "pick": _pick,
}


def _first_turn(table: _Table) -> Steps[int]:
    if not table.book.rules.rounds.take_turns or len(table.names) == 1:
        return 0
    usual = table.names.index(table.in_turn()[0])
    asked = Choice("first", "First turn", list(enumerate(table.names)), default=usual)
    first: int = (yield Step("first", "Who goes first?", table.said(), [asked]))["first"]
    return first


def _opening(table: _Table) -> list[BattleEvent[Any]]:
    """Choices come first, since what a roll pays may depend on them."""
    at, choices = table.names.index, table.book.rules.choice
    events: list[BattleEvent[Any]] = [
        Chosen(at(name), key, picked)
        for (key, name), picked in table.picks.items()
        if name in table.of_side(choices[key].side)
    ]
    rolls = table.rolls.items()
    return events + [Rolled(key, dice, at(name) if name else None) for (key, name), dice in rolls]


def guide(scenario: Scenario) -> Guide:
    return Guide(scenario.id, _script, has_secrets=scenario.without_secrets is not None)
