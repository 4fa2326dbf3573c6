"""`zone-size` and `corner-draw`, for any scenario that has zones.

Each needs only the usual table for every number of players, and a function from a table and a
number of players to a plan. That function may refuse a table with InputError.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, ClassVar

import htpy as h

from rules_core.errors import InputError, require
from rules_core.files import schema
from rules_core.tabletop.geometry import Battlefield, Plan, Unit, checked_side
from rules_core.words import (
    checked_name,
    counted,
    listed,
    possessive,
    require_distinct,
    tidy,
    with_verb,
)
from rules_views.fields import Choice, Field, Length, Lines, Number
from rules_views.forms.form import Form, Values
from rules_views.forms.players import DEFAULT_NAMES
from rules_views.maps import zones
from rules_views.markup.parts import button, facts, heading
from rules_views.widgets.calculator import Calculator
from rules_views.widgets.messages import Change, Request, Widget

SIDES = (
    Length("width", "Your table's width", optional=True, placeholder="optional"),
    Length("depth", "Your table's depth", optional=True, placeholder="optional"),
)


@dataclass(frozen=True)
class Ground:
    """What both calculators know of a scenario."""

    tables: Mapping[int, Battlefield]
    """The usual table for each number of players."""
    plan: Callable[[Battlefield, int], Plan]
    side: str = "Player"
    zone: str = "corner"

    @property
    def sides(self) -> str:
        return f"{self.side.lower()}s"

    def checked(self, players: int, field: str) -> int:
        allowed = f"This scenario is for {listed(self.tables, 'or')} {self.sides}, not {players}."
        require(players in self.tables, allowed, field)
        return players


def table_from(values: Values, usual: Battlefield) -> Battlefield:
    """With no side given the table is the usual one, and with one side it is square."""
    given = [name for name in ("width", "depth") if values[name] is not None]
    sides = [checked_side(values[name], name) for name in given]
    return Battlefield(sides[0], sides[-1]) if sides else usual


@dataclass(frozen=True)
class ZoneSize(Widget):
    """The zones' sizes and map, for the usual table or the one that a group has."""

    ground: Ground
    more_facts: Callable[[int], Sequence[tuple[str, str]]] = lambda players: ()

    fields: ClassVar[Sequence[Field]] = SIDES

    def act(self, request: Request) -> Change:
        return self._calculator.act(request)

    def render(self, request: Request) -> h.Node:
        return self._calculator.render(request)

    def answer(self, players: int, values: Values, request: Request) -> h.Node:
        ground, unit = self.ground, request.unit
        table = table_from(values, ground.tables[players])
        plan = ground.plan(table, players)
        seats = zones.spread(plan, players)
        sizes = {at: zones.size_of(plan.zones[at], unit) for at in zones.starting_zones(plan)}
        if len(set(sizes.values())) == 1:
            rows = [("Each zone", sizes[min(sizes)])]
        else:
            rows = [(f"Zone: {zones.name_of(plan, at)}", size) for at, size in sizes.items()]
        rows = [("Battlefield", table.size(unit)), *rows, *self.more_facts(players)]
        names = [f"{ground.side} {player + 1}" for player in range(players)]
        title = f"An example for {counted(players, ground.side.lower())}"
        return [
            facts([(name, h.strong[value]) for name, value in rows]),
            zones.seated_map(plan, seats, names, title, unit),
        ]

    @property
    def _calculator(self) -> Calculator:
        ground = self.ground
        fewest, most = min(ground.tables), max(ground.tables)
        label, hint = ground.sides.capitalize(), f"{fewest} to {most}"
        count = Number(ground.sides, label, fewest, most, default=fewest, hint=hint)

        def result(values: Values, request: Request) -> h.Node:
            players = ground.checked(values.get(count.name, fewest), count.name)
            return self.answer(players, values, request)

        asked = (count, *self.fields) if fewest < most else self.fields
        return Calculator("Work out your table", asked, result)


@dataclass(frozen=True)
class Question:
    title: str
    text: str
    form: Form


@dataclass(frozen=True)
class Progress:
    """A draw so far. It is complete when it has no `question`."""

    story: Sequence[str]
    figure: Callable[[Unit], h.Node]
    question: Question | None = None


@dataclass(frozen=True)
class ZoneDraw(Widget):
    """Deals the zones by lot or, if players `choose`, draws who picks next.

    A scenario with a procedure of its own replaces `opening`, `begun` and `replayed`.
    """

    ground: Ground
    choose: bool = False

    @property
    def names(self) -> Lines:
        default = "\n".join(self._default_name(each) for each in range(min(self.ground.tables)))
        return Lines("names", self.ground.sides.capitalize(), hint="one a line", default=default)

    @property
    def opening(self) -> Question:
        zone = self.ground.zone
        text = f"Each is drawn in turn to pick a {zone}." if self.choose else ""
        return Question(f"Draw the {zone}s", text, Form("first", (self.names,), "Draw"))

    def begun(self, players: int, request: Request) -> object:
        """Whatever must stay as it was when the draw began, as JSON: here, the lots."""
        pool = list(range(players)) if self.choose else zones.starting_zones(self._plan(players))
        require(len(pool) >= players, f"There are too few zones for {players}.", "names")
        return [pool.pop(request.chance.randint(1, len(pool)) - 1) for _ in range(players)]

    def replayed(self, names: Sequence[str], begun: Any, answers: Sequence[Values]) -> Progress:
        """`answers` starts with the opening's."""
        plan, zone, question = self._plan(len(names)), self.ground.zone, None
        if self.choose:
            seats = {each["choice"]: who for each, who in zip(answers[1:], begun, strict=False)}
        else:
            seats = {at: player for player, at in enumerate(begun)}
        free = [at for at in zones.starting_zones(plan) if at not in seats]
        if len(seats) < len(names) and len(free) == 1:
            seats[free[0]] = begun[-1]
        if len(seats) < len(names):
            name = names[begun[len(seats)]]
            options = [(at, zones.place_of(plan, at).capitalize()) for at in free]
            choice = Choice("choice", f"{possessive(name)} {zone}", options)
            form = Form(f"pick-{len(seats)}", (choice,), f"Take this {zone}")
            question = Question(with_verb(name, "chooses", "to choose"), "", form)
        verb, title = "took" if self.choose else "drew", f"Who has which {zone}"
        story = [f"{names[who]} {verb} {zones.name_of(plan, at)}." for at, who in seats.items()]
        return Progress(
            story, lambda unit: zones.seated_map(plan, seats, names, title, unit), question
        )

    def act(self, request: Request) -> Change:
        memory, first = request.memory, self.opening.form
        if request.action == "reset":
            return Change(memory={"names": memory.get("names", ())})
        if request.form == first.id:
            values = dict(first.read(request))
            names = self._read_names(values.pop("names"))
            memory = {"names": names, "begun": self.begun(len(names), request), "answers": [values]}
        else:
            require("answers" in memory, "The draw has not begun.")
            asked = self._progress(memory).question
            if asked is None or asked.form.id != request.form:
                raise InputError(f"That {self.ground.zone} has already been drawn.")
            memory = request.remembering(answers=[*memory["answers"], asked.form.read(request)])
        return Change(memory=memory, announce=" ".join(self._progress(memory).story))

    def render(self, request: Request) -> h.Node:
        memory = request.memory
        if "answers" not in memory:
            first = self.opening
            kept = {"names": "\n".join(memory["names"])} if memory.get("names") else None
            text = first.text and h.p[first.text]
            return [heading(first.title), text, first.form.render(request, kept)]
        progress = self._progress(memory)
        asked = progress.question
        title = asked.title if asked else f"The {self.ground.zone}s are drawn"
        return [
            heading(title, focus_id=request.id("title", len(memory["answers"]))),
            h.ol[[h.li[sentence] for sentence in progress.story]] if progress.story else None,
            [asked.text and h.p[asked.text], asked.form.render(request)] if asked else None,
            progress.figure(request.unit),
            h.div(".ts-row")[button("Draw again", "reset", id=request.id("again"))],
        ]

    def _plan(self, players: int) -> Plan:
        return self.ground.plan(self.ground.tables[players], players)

    def _default_name(self, player: int) -> str:
        known = player < len(DEFAULT_NAMES)
        return DEFAULT_NAMES[player] if known else f"{self.ground.side} {player + 1}"

    def _progress(self, memory: Mapping[str, Any]) -> Progress:
        names = [tidy(name) for name in memory["names"]]  # Memory is plain JSON.
        return self.replayed(names, memory["begun"], memory["answers"])

    def _read_names(self, text: str) -> list[str]:
        """One a line, or all on one line with commas."""
        lines = text.strip().splitlines()
        typed = [name for name in (lines if len(lines) > 1 else text.split(",")) if name.strip()]
        self.ground.checked(len(typed), "names")
        try:
            names = [checked_name(schema.read(str, name, "name")) for name in typed]
            require_distinct(names)
        except InputError as error:
            raise InputError(str(error), "names") from error
        return names


def calculators(ground: Ground, *, choose: bool = False) -> dict[str, Widget]:
    """For a scenario's `widgets`."""
    return {"zone-size": ZoneSize(ground), "corner-draw": ZoneDraw(ground, choose)}
