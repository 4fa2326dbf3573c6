"""A battle's points, itemised, and its result as plain text or JSON."""

from collections.abc import Iterator
from dataclasses import dataclass

from rules_core.battle import Battle
from rules_core.battle.awards import Award, Currency, Rule
from rules_core.battle.other_readings import other_results
from rules_core.log import Log
from rules_core.words import signed


@dataclass(frozen=True)
class Line:
    """Awards that are alike, added up."""

    amount: int
    rule: Rule
    note: str

    @property
    def label(self) -> str:
        return f"{self.rule.name}: {self.note}" if self.note else self.rule.name


@dataclass(frozen=True)
class Account:
    """One player's awards in one currency, or one fighter's XP."""

    title: str
    lines: tuple[Line, ...]


def accounts(battle: Battle, player: int) -> tuple[Account, ...]:
    alike: dict[tuple[Currency, str, str, str], list[Award]] = {}
    for a in battle.awards:
        if a.player == player:
            alike.setdefault((a.currency, a.fighter, a.rule.name, a.note), []).append(a)
    books: dict[Currency, dict[str, list[Line]]] = {
        each: {} for each in (*Currency, *battle.currencies)
    }
    for (currency, fighter, _, note), awards in alike.items():
        line = Line(sum([award.amount for award in awards]), awards[0].rule, note)
        owner = f"{fighter}: " if fighter and currency is Currency.XP else ""
        books[currency].setdefault(owner, []).append(line)
    return tuple(
        Account(f"{owner}{sum(line.amount for line in lines)} {currency.label}", tuple(lines))
        for currency, book in books.items()
        for owner, lines in book.items()
    )


def side_by_side(battle: Battle, currency: Currency) -> dict[Rule, list[int]]:
    """What each rule paid each player."""
    paid: dict[Rule, list[int]] = {}
    for award in battle.awards:
        if award.currency == currency:
            paid.setdefault(award.rule, [0] * len(battle.players))[award.player] += award.amount
    return paid


def headline(battle: Battle) -> str:
    if battle.verdict:
        return battle.verdict.reason
    return "Finished, but no winner can be named yet." if battle.finished else "Not finished."


def remarks(log: Log[Battle]) -> Iterator[str]:
    """What qualifies the result."""
    battle = log.state
    if battle.caveat():
        yield battle.caveat()
    if battle.time_called:
        yield "The battle was stopped early by a house rule."
    for other in other_results(battle, log.events):
        outcome = other.verdict.reason if other.verdict else "No winner yet."
        yield (
            f"The other reading of “{other.switch.title}” would change the result. "
            f"{other.reading.text} Then: {outcome}"
        )


def as_text(log: Log[Battle]) -> str:
    battle = log.state
    lines = [battle.scenario.full_title, headline(battle), *remarks(log)]
    for player in battle.players:
        points = battle.victory_points(player)
        standing = [] if points is None else [f"{points} VP"]
        standing += [battle.verdict.outcomes[player]] if battle.verdict else []
        lines += ["", f"{battle.name(player)}: {', '.join(standing)}".removesuffix(": ")]
        for account in accounts(battle, player):
            lines.append(f"  {account.title}")
            lines += [f"    {signed(line.amount)} {line.label}" for line in account.lines]
    return "\n".join(lines)


def as_json(battle: Battle) -> dict[str, object]:
    def standing(player: int) -> dict[str, object]:
        return {
            "name": battle.name(player),
            **{kind.value: battle.total(player, kind) for kind in battle.currencies},
            "vp": battle.victory_points(player),
            "outcome": battle.verdict.outcomes[player] if battle.verdict else None,
            **battle.figures(player),
        }

    return {
        "scenario": battle.setup.scenario,
        "finished": battle.finished,
        "round": battle.round,
        "result": headline(battle),
        "caveat": battle.caveat(),
        "players": [standing(player) for player in battle.players],
    }
