"""Guided set-up: a scenario's script yields one step at a time, and is sent each answer.

The saved file lists the answers. Running the script over them again restores the set-up, so a
step's key and its fields' names are part of the saved format.
"""

from collections.abc import Callable, Generator, Mapping, Sequence
from contextlib import suppress
from dataclasses import KW_ONLY, dataclass, field, replace
from itertools import pairwise
from typing import Any, ClassVar, NamedTuple, TypeVar

import htpy as h

from rules_core import files
from rules_core.battle import Setup
from rules_core.battle.events import Events
from rules_core.errors import InputError, require
from rules_core.files import identity, schema
from rules_core.files.battles import new_battle, scenario_of
from rules_core.files.rulings import read_choices
from rules_core.log import Event, Log, State, read_events
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed
from rules_views.fields import Field, Length
from rules_views.forms.form import CHANGED, Form, Values
from rules_views.logs.logbook import STALE, Logbook, Summary, for_the_tally
from rules_views.markup.parts import button, heading, notice, unit_switch
from rules_views.rulings.device import differ
from rules_views.setups.outlook import total_steps
from rules_views.widgets.messages import Change, Request

MOST_STEPS = 200
_SKIP = "skip"
Figure = Callable[[Values, Unit], h.Node]


@dataclass(frozen=True)
class Step:
    """`text` is paragraphs. `figure` is drawn from the fields; if `live`, as they are edited."""

    key: str
    title: str
    text: Sequence[str] = ()
    fields: Sequence[Field] = ()
    _: KW_ONLY
    submit: str = "Next"
    figure: Figure | None = None
    measures: bool = True
    """Whether the figure shows lengths, and so needs the choice of unit."""
    live: bool = False
    secret: bool = False
    """Keeps the answer out of the log."""
    anchor: str = ""
    """The full rule's place on the scenario's page."""
    optional: bool = False
    """Whether its fields are only an aid, which the battle does not depend on."""

    @property
    def may_be_skipped(self) -> bool:
        return self.optional or not self.fields

    def form(self, number: int) -> Form:
        return Form(f"step-{number}", self.fields, self.submit, live=self.live)


@dataclass(frozen=True)
class Ready:
    """The end of a script: the battle to start, any events it opens with, and a last word."""

    setup: Setup
    events: Events = ()
    text: Sequence[str] = ()
    figure: Callable[[Unit], h.Node] | None = None


T = TypeVar("T")
Steps = Generator[Step, Values, T]
"""A part of a script, which hands back a T."""
Script = Steps[Ready]
"""To refuse an answer, a script raises InputError before it yields again."""


@dataclass(frozen=True)
class Progress(State):
    script: Callable[[], Script] = field(compare=False)
    now: Step | Ready = field(compare=False)
    answers: tuple[Values, ...] = ()
    battle_started: bool = False


@dataclass(frozen=True)
class Answered(Event[Progress]):
    type: ClassVar[str] = "answered"

    step: str
    typed: Mapping[str, tuple[str, ...]] = field(default_factory=dict)

    def apply(self, progress: Progress) -> Progress:
        step = progress.now
        if not isinstance(step, Step) or step.key != self.step:
            raise schema.wrong("step", "the step that is due", self.step)
        require(len(progress.answers) < MOST_STEPS, f"A set-up has at most {MOST_STEPS} steps.")
        answers = (*progress.answers, step.form(0).parse(self.typed))
        return replace(progress, answers=answers, now=_run(progress.script(), answers))

    def describe(self, before: Progress, after: Progress, unit: Unit = Unit.INCHES) -> str:
        step, values = before.now, after.answers[-1]
        assert isinstance(step, Step)
        shown = ((f.label, f.show(values[f.name], unit)) for f in step.fields)
        said = "; ".join(f"{label}: {text}" for label, text in shown if text and not step.secret)
        return f"{step.title} ({said})" if said else step.title


@dataclass(frozen=True)
class BattleStarted(Event[Progress]):
    type: ClassVar[str] = "battle-started"

    def apply(self, progress: Progress) -> Progress:
        require(isinstance(progress.now, Ready), "The set-up is not finished.")
        require(not progress.battle_started, "The battle has already been started.")
        return replace(progress, battle_started=True)

    def describe(self, before: Progress, after: Progress) -> str:
        return "Battle started"


@dataclass(frozen=True)
class _Header:
    scenario: str
    rulings: object = None
    given: Mapping[str, object] = field(default_factory=dict)


class _Affected(NamedTuple):
    """What a change of rulings does to the steps that are answered. They count from 0."""

    rulings: list[str]
    steps: dict[int, str]
    refused: int | None
    revised: Log[Progress]


@dataclass(frozen=True)
class Guide(Logbook[Progress]):
    """`script` gets the rulings, and what another widget has settled or a file's "rules"."""

    scenario: str
    script: Callable[[Rulings, Mapping[str, Any]], Script]
    has_secrets: bool = False

    name = "setup"
    saves = "set-up"

    @property
    def link_key(self) -> str:  # type: ignore[override]
        return "" if self.has_secrets else "setup"

    def begin(
        self, rulings: Rulings, given: Mapping[str, Any] | None = None, carried: object = None
    ) -> Log[Progress]:
        """`given` is plain JSON values. It is saved, so the script must check it like any file."""
        scenario = scenario_of(self.scenario, carried)
        rulings = rulings.spelled_out(scenario.rulings)
        rules = {"rules": scenario.carried} if scenario.carried else {}
        header = {
            "format": files.FORMAT,
            "kind": "setup",
            "scenario": self.scenario,
            "rulings": rulings.choices,
            "given": given or {},
            **rules,
        }

        def script() -> Script:
            return self.script(rulings, {**(given or {}), **rules})

        return Log(header, (Answered, BattleStarted), Progress(script, _run(script(), ())))

    def read(self, data: bytes | str) -> Log[Progress]:
        fields = files.parse(data, "setup")
        known_as = identity.take(fields)
        events, carried = fields.pop("events", []), fields.pop("rules", None)
        header = schema.read(_Header, fields, "set-up")
        scenario = scenario_of(header.scenario, carried)
        title = scenario.full_title
        require(header.scenario == self.scenario, f"This set-up is for {title}: open it there.")
        log = self.begin(read_choices(header.rulings, scenario), header.given, scenario.carried)
        return log.known_as(known_as).extended(read_events(events, log.kinds))

    def summary(self, log: Log[Progress]) -> Summary:
        now = log.state.now
        if isinstance(now, Step):
            return Summary("Set-up", f"Step {len(log.state.answers) + 1}: {now.title}")
        names = " v ".join(player.name for player in now.setup.players)
        started = log.state.battle_started
        return Summary(f"Set-up: {names}", "Done" if started else "Ready to play", started)

    def current(self, request: Request) -> Log[Progress] | None:
        """Until its battle starts, a set-up follows the rulings in force if its answers allow."""
        saved = super().current(request)
        if saved is None or not self._changed_since(saved, request.rulings):
            return saved
        revised = self._replayed(saved, request.rulings)
        return revised if len(revised.entries) == len(saved.entries) else saved

    def act(self, request: Request) -> Change:
        log = self.current(request) if request.action == "undo" else None
        if log is not None:
            # Each step will open again with its answer, unless that is a player's secret.
            undone = {
                f"{number}:{event.step}": event.typed
                for number, event in enumerate(log.events)
                if isinstance(event, Answered)
            }
            answered = {**request.memory.get("answered", {}), **undone}
            request = replace(request, memory=request.remembering(answered=answered))
        return super().act(request)

    def handle(self, request: Request, log: Log[Progress] | None) -> Change:
        if request.action == "revisit":
            return self._revisit(request)
        progress = (log or self.begin(request.rulings)).state
        now = progress.now
        if isinstance(now, Ready):
            require(request.action == "start", STALE)
            assert log is not None
            setup = replace(now.setup, rulings=request.rulings)
            battle = new_battle(setup).spliced(0, 0, now.events)
            change = self.played(request, log, BattleStarted())
            return replace(change, hand_over=for_the_tally(battle))
        form = now.form(len(progress.answers))
        require(request.form == form.id, STALE)
        if request.action == CHANGED:
            draft = {"at": [form.id, now.key], "unit": request.unit.value, "typed": request.typed}
            return Change(memory=request.remembering(draft=draft))
        answer = Answered(now.key, form.write(form.read(request)))
        request = replace(request, memory=request.remembering(draft=None))
        if log is None:
            return self.opened(request, self.begin(request.rulings).play(answer))
        skipped = _skippable(log.state.play(answer)) if request.value == _SKIP else []
        return self.played(request, log, answer, *skipped)

    def render_start(self, request: Request) -> h.Node:
        return self._now(request, self.begin(request.rulings).state)

    def render_log(self, request: Request, log: Log[Progress]) -> h.Node:
        log = _told_in(request.unit, log)
        return [
            h.div(id=request.id("play"))[
                self._news(request), self._now(request, log.state), self.undo_bar(request, log)
            ],
            self.history(request, log),
            self.toolbar(request, log),
        ]

    def _changed_since(self, log: Log[Progress], rulings: Rulings) -> list[str]:
        """The titles of the rulings that are not as this set-up has them."""
        if log.state.battle_started:
            return []
        begun = Rulings(log.header["rulings"])
        own = scenario_of(self.scenario, log.header.get("rules")).rulings
        return [ruling.title for ruling in own if differ(ruling, begun, rulings)]

    def _replayed(self, log: Log[Progress], rulings: Rulings) -> Log[Progress]:
        """Under other rulings, as far as they allow its answers."""
        revised = self.begin(rulings, log.header["given"], log.header.get("rules"))
        with suppress(InputError):
            for event in log.events:
                revised = revised.extended([event])
        return revised

    def _affected(self, request: Request) -> _Affected | None:
        saved = super().current(request)
        if saved is None or not (titles := self._changed_since(saved, request.rulings)):
            return None
        revised = self._replayed(saved, request.rulings)
        stand = len(revised.entries)
        before, after = saved.state.script(), revised.state.script()
        old, new = next(before), next(after)
        steps = {}
        for index, answer in enumerate(saved.state.answers[: stand + 1]):
            if index == stand or _as_shown(old, answer) != _as_shown(new, answer):
                steps[index] = old.title
            if index < stand:
                with suppress(StopIteration):
                    old = before.send(answer)
                with suppress(StopIteration):
                    new = after.send(answer)
        refused = stand if stand < len(saved.entries) else None
        return _Affected(titles, steps, refused, revised) if steps else None

    def _news(self, request: Request) -> h.Node:
        affected = self._affected(request)
        if affected is None:
            return None
        steps = listed(f"step {index + 1} ({title})" for index, title in affected.steps.items())
        return notice(
            h.p[
                f"The rulings have changed since this set-up began: {listed(affected.rulings)}. "
                f"That affects {steps}, which you have already done. ",
                affected.refused is not None
                and f"Your answer to step {affected.refused + 1} is no longer allowed. ",
                "The battle will use the new rulings.",
            ],
            button(f"Go back to step {min(affected.steps) + 1}", "revisit"),
            warning=True,
        )

    def _revisit(self, request: Request) -> Change:
        affected = self._affected(request)
        if affected is None:
            raise InputError(STALE)
        log, first = affected.revised, min(affected.steps)
        return self.edited(request, log, first, len(log.entries) - first, ())

    def _now(self, request: Request, progress: Progress) -> h.Node:
        number, now = len(progress.answers), progress.now
        if isinstance(now, Ready):
            return _ready(request, now, started=progress.battle_started)
        form = now.form(number)
        request = _resumed(request, form, now)
        editing = request.form == form.id
        before = request.memory.get("answered", {}).get(f"{number}:{now.key}")
        is_kept = before is not None and not (now.secret and self.has_secrets)
        values = form.parse(before, lenient=True) if is_kept else form.defaults
        if editing:
            values = form.parse(request.typed, request.unit, lenient=True)
        figure = now.figure(values, request.unit) if now.figure else None
        asks_length = any(isinstance(each, Length) for each in now.fields)
        measures = asks_length or (now.measures and figure is not None)
        rule = request.site.link(f"{self.scenario}/index", now.anchor)
        total = total_steps(progress.script(), progress.answers)
        if (ahead := len(_skippable(progress))) > 1:
            to = "the end" if number + ahead == total else f"step {number + ahead + 1}"
            form = replace(form, other=(f"Skip to {to}", _SKIP))
        return h.section(".ts-step", id=request.id("section", number))[
            h.p(".ts-eyebrow")[f"Step {number + 1}", total and f" of {total}"],
            heading(now.title, focus_id=request.id("title", number)),
            [h.p[paragraph] for paragraph in now.text],
            now.anchor and h.p[h.a(href=rule)["Read the full rule"]],
            measures and unit_switch(request),
            form.render(request, values if is_kept else None, figure),
        ]


def _skippable(progress: Progress) -> list[Answered]:
    """Blank answers to this step and the next ones, up to one that the battle depends on."""
    answers = []
    while isinstance(step := progress.now, Step) and step.may_be_skipped:
        form = step.form(0)
        answers.append(Answered(step.key, form.write(form.defaults)))
        progress = progress.play(answers[-1])
    return answers


def _resumed(request: Request, form: Form, step: Step) -> Request:
    """As if a live step's last edit had just been made, so that a reload does not lose it."""
    draft = request.memory.get("draft")
    if request.form == form.id or not draft or draft["at"] != [form.id, step.key]:
        return request
    typed, unit = draft["typed"], Unit(draft["unit"])
    if unit != request.unit:
        typed = form.write(form.parse(typed, unit, lenient=True), request.unit)
    return replace(request, action=CHANGED, form=form.id, typed=typed, error=None)


def _told_in(unit: Unit, log: Log[Progress]) -> Log[Progress]:
    """A log has its lengths in inches, whichever unit they were typed in."""
    if unit is Unit.INCHES:
        return log
    entries = (
        replace(entry, description=entry.event.describe(before, after, unit))
        if isinstance(entry.event, Answered)
        else entry
        for entry, (before, after) in zip(log.entries, pairwise(log.states()), strict=True)
    )
    return replace(log, entries=tuple(entries))


def _ready(request: Request, ready: Ready, *, started: bool) -> h.Node:
    return h.section(".ts-step", id=request.id("ready"))[
        heading("Ready to play", focus_id=request.id("ready-title")),
        [h.p[paragraph] for paragraph in ready.text],
        ready.figure and [unit_switch(request), ready.figure(request.unit)],
        notice("This battle has started. ", h.a(href="#score")["Go to its score"], ".")
        if started
        else h.div(".ts-row")[button("Start the battle", "start", style="primary")],
    ]


def _as_shown(step: Step, answer: Values) -> tuple[object, ...]:
    figure = step.figure and str(h.fragment[step.figure(answer, Unit.INCHES)])
    return step.title, list(step.text), list(step.fields), figure


def _run(script: Script, answers: Sequence[Values]) -> Step | Ready:
    try:
        step = next(script)
        for answer in answers:
            step = script.send(answer)
    except StopIteration as end:
        ready: Ready = end.value
        return ready
    return step
