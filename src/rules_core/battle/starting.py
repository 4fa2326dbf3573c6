"""The questions that start a battle, taken from its set-up's fields."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, fields, replace
from typing import TYPE_CHECKING, Any, get_args

from rules_core.battle.questions import Answers, OneOf, Question, declared
from rules_core.battle.setup import Setup
from rules_core.rulings import Rulings

if TYPE_CHECKING:
    from rules_core.battle.scenario import Scenario


@dataclass(frozen=True)
class Start:
    scenario: "Scenario"
    count: int

    @property
    def names(self) -> list[str]:
        """Until the players have given theirs."""
        return [f"{self.scenario.game.side} {number + 1}" for number in range(self.count)]

    def absence(self, player: int) -> str:
        return ""

    def about_player(self, position: int) -> Iterator[tuple[str, Question]]:
        for name, question in declared(self._player).items():
            if question.default is None and isinstance(question, OneOf) and not question.optional:
                # Players often may not choose alike, so each is first offered a different one.
                offered, _ = question.options[position % len(question.options)]
                question = replace(question, default=offered)
            yield from question.singles(f"{name}-{position}", self)

    def about_battle(self) -> Iterator[tuple[str, Question]]:
        for name, question in declared(self.scenario.setup).items():
            yield from question.singles(name, self)

    @property
    def questions(self) -> dict[str, Question]:
        asked = [each for position in range(self.count) for each in self.about_player(position)]
        return dict([*asked, *self.about_battle()])

    def setup(self, names: Sequence[str], answers: Answers, rulings: Rulings) -> Setup:
        players = (
            self._player(name, **self._given(self._player, answers, f"-{position}"))
            for position, name in enumerate(names)
        )
        given = self._given(self.scenario.setup, answers)
        return self.scenario.setup(players=tuple(players), rulings=rulings, **given)

    def answers_of(self, player: Any, position: int) -> Answers:
        """What a player of a battle under way answered to `about_player`."""
        return {
            single: answer
            for name, each in declared(self._player).items()
            for single, answer in each.answers(getattr(player, name), f"{name}-{position}", self)
        }

    def answering(self, player: Any, position: int, answers: Answers) -> Any:
        """That player with other answers. What was never asked, such as a secret, stays."""
        asked = declared(self._player)
        kept = {name: value for name, value in vars(player).items() if name not in asked}
        return self._player(**kept, **self._given(self._player, answers, f"-{position}"))

    @property
    def _player(self) -> Any:
        (players,) = (field for field in fields(self.scenario.setup) if field.name == "players")
        return get_args(players.type)[0]

    def _given(self, record: Any, answers: Answers, suffix: str = "") -> dict[str, Any]:
        """A blank leaves a field at its default."""
        values = {n: q.value(answers, n + suffix, self) for n, q in declared(record).items()}
        return {name: value for name, value in values.items() if value is not None}
