"""One game's result: typed, overruled, or kept in a tally."""

from collections.abc import Sequence
from dataclasses import replace

import htpy as h

from rules_core.battle.awards import VP, Currency, Outcome
from rules_core.errors import InputError, RuleError
from rules_core.files.results import Score
from rules_core.files.slips import Slip
from rules_core.log import Event
from rules_core.tournament import battles, ledger, telling
from rules_core.tournament.entrants import players_of
from rules_core.tournament.plan import Pick
from rules_core.tournament.scoring_events import (
    MOST_IN_A_LINE,
    MOST_VP,
    Overruled,
    ResultCleared,
    ResultRecorded,
    outcomes_led_by,
)
from rules_core.tournament.state import Fixture, Result, Tournament
from rules_core.words import wins
from rules_views.fields import Checks, Field, Number
from rules_views.forms.form import Form
from rules_views.logs.logbook import STALE
from rules_views.markup.parts import button, fold, heading, notice
from rules_views.tournament import league, saved_battles, slips, tables
from rules_views.tournament.cards import event_button
from rules_views.tournament.titles import title
from rules_views.widgets.messages import Change, Request


class Editor:
    def __init__(self, request: Request, tournament: Tournament, game: Fixture, pick: Pick) -> None:
        self.request, self.tournament, self.game, self.pick = request, tournament, game, pick
        self.result = tournament.results.get(game.key)
        staying = tournament.present(game.round, game.entrants)
        scored = self.result.by_entrant if self.result else ()
        playing = tuple(each for each in game.entrants if each in scored or each in staying)
        self.sides = playing if len(playing) > 1 else game.entrants

    @classmethod
    def of(cls, request: Request, tournament: Tournament, key: str) -> "Editor | None":
        if chosen := league.chosen_game(request, tournament, key):
            return cls(request, tournament, *chosen)
        game = tournament.find(key)
        return cls(request, tournament, game, tournament.pick(game.round)) if game else None

    @classmethod
    def meant(cls, request: Request, tournament: Tournament) -> "Editor":
        """A form's id is what it does, and then the game."""
        editor = cls.of(request, tournament, request.form.partition(":")[2])
        if editor is None:
            raise InputError(STALE)
        return editor

    @property
    def currencies(self) -> list[Currency]:
        """A league keeps whatever else the scenario pays."""
        own = self.pick.scenario.currencies if self.pick.scenario else ()
        known = dict.fromkeys(map(Currency, (*own, *ledger.currencies(self.tournament))))
        return [each for each in known if each is not VP and self.tournament.is_league]

    @property
    def form(self) -> Form:
        names = [self.tournament.name(each) for each in self.sides]
        least = -MOST_VP if self.pick.rules else 0
        fields: list[Field] = []
        for side, name in enumerate(names):
            if battles.counts_vp(self.pick):
                fields.append(
                    Number(f"vp-{side}", name, least, MOST_VP, of="VP", hint="VP", optional=True)
                )
            fields += [
                Number(
                    f"pays-{side}-{at}",
                    name,
                    -MOST_IN_A_LINE,
                    MOST_IN_A_LINE,
                    of=each.label,
                    hint=each.label,
                    optional=True,
                )
                for at, each in enumerate(self.currencies)
            ]
        hint = "only if the VP do not say; tick several for a draw"
        fields.append(
            Checks("leaders", "Who won", [*zip(self.sides, names, strict=True)], hint=hint)
        )
        return Form(f"score:{self.game.key}", fields, "Record the result", action="score")

    def typed_result(self) -> ResultRecorded:
        values, old = self.form.read(self.request), self.result
        points = [values.get(f"vp-{side}") for side in range(len(self.sides))]
        if None in points and set(points) != {None}:
            at = points.index(None)
            raise RuleError(f"{self.tournament.name(self.sides[at])}: fill this in.", f"vp-{at}")
        outcomes = battles.verdict_on(self.pick, points)
        if values["leaders"]:
            outcomes = outcomes_led_by(values["leaders"], self.sides)
        elif old and [*zip(self.sides, points, strict=True)] == self._old_points(old):
            outcomes = tuple(old.verdict[each] for each in self.sides)
        elif old and outcomes and self._would_overturn(old, outcomes):
            raise RuleError("The VP did not decide the recorded result: tick who won.", "leaders")
        if outcomes is None:
            is_blank = None in points and battles.counts_vp(self.pick)
            lack = "Give the VP, or tick" if is_blank else "VP alone do not decide this game: tick"
            raise RuleError(f"{lack} who won.", "leaders")
        scores = []
        for side, entrant in enumerate(self.sides):
            score = (old and old.by_entrant.get(entrant)) or Score(entrant)
            typed = {
                each.value: values[f"pays-{side}-{at}"] for at, each in enumerate(self.currencies)
            }
            pays = {
                name: amount for name, amount in {**(score.pays or {}), **typed}.items() if amount
            }
            scores.append(
                replace(score, vp=points[side], outcome=outcomes[side], pays=pays or None)
            )
        if old is None:
            return ResultRecorded(self.game.key, tuple(scores))
        # In the order of its battle's sides, which a later copy of that battle is matched by.
        order = [*old.by_entrant, *self.sides]
        scores.sort(key=lambda score: order.index(score.entrant))
        return ResultRecorded(self.game.key, tuple(scores), old.battle, old.version)

    def _would_overturn(self, old: Result, outcomes: Sequence[Outcome]) -> bool:
        """A verdict that the VP never gave, as when the one who was ahead conceded."""
        by_vp = battles.verdict_on(self.pick, [score.vp for score in old.scores])
        is_changed = dict(zip(self.sides, outcomes, strict=True)) != old.verdict
        return is_changed and by_vp != tuple(old.verdict.values())

    def _old_points(self, old: Result) -> list[tuple[int, int | None]]:
        return [(each, old.by_entrant[each].vp) for each in self.sides if each in old.by_entrant]

    @property
    def slip(self) -> Slip | None:
        tournament, game = self.tournament, self.game
        if tournament.is_league and not game.is_knockout:
            if self.result:
                return None
            game = battles.league_game(tournament, game.entrants)
        return battles.slip_for(tournament, game, title(tournament), self.pick)

    def tally(self) -> Change:
        if (slip := self.slip) is None:
            raise InputError(STALE)
        change = tables.started(self.request, slip)
        return replace(change, memory=self.request.remembering(game="", big=""))

    def render(self) -> h.Node:
        request, tournament, game = self.request, self.tournament, self.game
        players, slip = players_of(tournament.entrants), self.slip
        is_shared = len({players[each] for each in game.entrants}) < len(game.entrants)
        return h.div(".ts-editor", id=request.id("editor", game.key))[
            heading(
                f"{game.stage}: {tournament.versus(game.entrants)}",
                focus_id=request.id("editing", game.key),
            ),
            is_shared and notice("One player has two of these, so one of them needs a stand-in."),
            self._repeat(),
            self._ruling(self.result) if self.result else None,
            self.form.render(request, self._recorded()),
            self._tally(slip) if slip else None,
            h.div(".ts-row")[
                button("Close", "game", type="button"),
                bool(self.result)
                and event_button("Clear the result", ResultCleared(game.key), "quiet"),
            ],
        ]

    def _repeat(self) -> h.Node:
        warning = not self.result and battles.played_already(self.tournament, self.game)
        return warning and notice(warning, warning=True)

    def _recorded(self) -> dict[str, int | None]:
        values: dict[str, int | None] = {}
        for side, entrant in enumerate(self.sides):
            if score := self.result and self.result.by_entrant.get(entrant):
                pays = score.pays or {}
                values[f"vp-{side}"] = score.vp
                values |= {f"pays-{side}-{at}": pays.get(c) for at, c in enumerate(self.currencies)}
        return values

    def _tally(self, slip: Slip) -> h.Node:
        request, key = self.request, self.game.key
        kept = [] if self.tournament.is_league else saved_battles.started_from(request, slip)
        return [
            fold(
                request.id("keep-score", key),
                "Keep score here",
                tables.carry_on(kept),
                tables.form(slip, f"tally:{key}").render(request),
            ),
            fold(
                request.id("slip", key), "This table’s slip", slips.single(request, slip, self.game)
            ),
        ]

    def _ruling(self, result: Result) -> h.Node:
        tournament, key, sides = self.tournament, self.game.key, tuple(result.by_entrant)
        options: list[tuple[str, Event[Tournament]]] = [
            (wins(tournament.name(each)), Overruled(key, (each,)))
            for each in sides
            if each != result.winner
        ]
        is_level = set(result.outcomes.values()) == {Outcome.DRAW}
        if not (self.game.is_knockout or is_level):
            options += [("A draw", Overruled(key, sides))]
        options += [] if self.game.is_knockout else [("Nobody wins", Overruled(key, ()))]
        options += [("Back to the scenario’s verdict", Overruled(key))] if result.ruling else []
        buttons = h.div(".ts-row")[[event_button(*each) for each in options]]
        if self.game.is_knockout and result.winner is None:
            said = h.p[
                h.strong["The game is tied."], " The organiser decides who wins it (house rule)."
            ]
            return notice(said, buttons)
        return [
            h.p["Recorded: ", h.strong[telling.result(tournament, result)]],
            fold(self.request.id("overrule", key), "Overrule the verdict", buttons),
        ]
