"""What each entrant has been paid in an event, and for what."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field

from rules_core.battle.awards import XP
from rules_core.tournament import telling
from rules_core.tournament.scoring_events import POINTS
from rules_core.tournament.standings import byes, counting, walkovers
from rules_core.tournament.state import KNOCKOUT, Result, Tournament
from rules_core.words import likeness, listed


@dataclass(frozen=True)
class Item:
    """A game, a bye, or a line that was added by hand."""

    entrant: int
    round: int
    amounts: Mapping[str, int]
    """By currency, with the standings' points among them."""
    fighters: Mapping[str, int] = field(default_factory=dict)
    about: Result | str = ""


@dataclass
class Account:
    items: list[Item] = field(default_factory=list)

    @property
    def totals(self) -> Counter[str]:
        totals = Counter[str]()
        for item in self.items:
            totals.update(item.amounts)
        return totals

    @property
    def fighters(self) -> dict[str, int]:
        """XP by name, as it was first spelled."""
        names, totals = dict[str, str](), Counter[str]()
        for item in self.items:
            for name, amount in item.fighters.items():
                totals[names.setdefault(likeness(name) or name, name)] += amount
        return dict(totals)

    def running(self, currency: str, last: int) -> list[int]:
        """The total at the start, and after each round up to `last`."""
        totals = [0] * (last + 1)
        for item in self.items:
            totals[min(item.round or last, last)] += item.amounts.get(currency, 0)
        for number in range(last):
            totals[number + 1] += totals[number]
        return totals


def accounts(tournament: Tournament) -> list[Account]:
    """Worked out from the results as they stand, so a correction corrects them."""
    found = [Account() for _ in tournament.everyone]
    for item in sorted(_items(tournament), key=lambda item: (item.round == KNOCKOUT, item.round)):
        found[item.entrant].items.append(item)
    return found


def currencies(tournament: Tournament) -> list[str]:
    """Any that have been paid, beside points and VP."""
    paid = (each for r in tournament.results.values() for s in r.scores for each in s.pays or ())
    every = dict.fromkeys((*paid, *(line.currency for line in tournament.lines)))
    return [each for each in every if each not in (POINTS, "vp")]


def told(tournament: Tournament, item: Item) -> str:
    return item.about if isinstance(item.about, str) else telling.result(tournament, item.about)


def _items(tournament: Tournament) -> Iterator[Item]:
    terms = tournament.terms
    for result in tournament.results.values():
        for score in counting(tournament, result):
            points = terms.points(result.outcomes[score.entrant]) * (result.round != KNOCKOUT)
            amounts = {POINTS: points, **(score.pays or {})}
            yield Item(score.entrant, result.round, amounts, score.fighters or {}, result)
    for number, winner, absent in walkovers(tournament):
        about = f"Walkover against {listed(map(tournament.name, absent))}"
        yield Item(winner, number, {POINTS: terms.win}, about=about)
    for number, entrant in byes(tournament):
        yield Item(entrant, number, {POINTS: terms.win}, about="Bye")
    for line in tournament.lines:
        fighters = {line.fighter: line.amount} if line.currency == XP and line.fighter else {}
        about = line.note or "Added by hand"
        yield Item(line.entrant, line.round, {line.currency: line.amount}, fighters, about)
