"""What a score or a reward is worth for a count, before any limit or cap."""

from collections.abc import Callable, Iterator, Sequence
from typing import TYPE_CHECKING

from rules_core.battle.awards import VP, Currency
from rules_core.errors import RuleError
from rules_core.scenario_files import names
from rules_core.scenario_files.formula import Formula, Number
from rules_core.scenario_files.keys import in_band
from rules_core.scenario_files.vocabulary import Line, Pays

if TYPE_CHECKING:
    from rules_core.scenario_files.battle import FileBattle

Amounts = dict[Currency, int]


def in_round(pays: Pays, number: int) -> list[tuple[Currency, Formula]]:
    """A list that is too short goes on paying its last amount."""
    return [(currency, each[min(number, len(each)) - 1]) for currency, each in pays.items()]


def dice_for(line: Line, round_number: int) -> list[tuple[int, int]]:
    """Each roll that it may need, as a number of dice and their sides. Any `on` comes first."""
    rolls = [roll for _, formula in in_round(line.pays, round_number) for roll in formula.rolls]
    return [(1, 6), *rolls] if line.on else rolls


def sides_for(line: Line, round_number: int) -> list[int]:
    return [sides for count, sides in dice_for(line, round_number) for _ in range(count)]


def is_failed(line: Line, dice: Sequence[int | None]) -> bool:
    """Whether its `on` was rolled, and missed."""
    return bool(line.on and dice and dice[0] is not None and dice[0] < line.on)


def worth(
    battle: "FileBattle",
    line: Line,
    player: int,
    counts: Callable[[int], int],
    kind: str = "",
    dice: Sequence[int | None] = (),
) -> Amounts:
    """A formula with `count` in it is the whole amount. Any other is paid for each one counted."""
    count = counts(player)
    scored = times(line, count, [counts(each) for each in battle.players if each != player])
    amounts: Amounts = {VP: in_band(line.bands, count, 0)} if line.bands else {}
    paying = in_round(line.pays, battle.round)
    paying += in_round(line.kinds[kind].pays, battle.round) if kind else []
    try:
        if line.on and count and names.Dice(dice).die(0) < line.on:
            return {}
        rest = dice[bool(line.on) :]
        for currency, formula in paying:
            each = 1 if "count" in formula.names else scored
            value = each and _value(battle, formula, player, rest, counts)
            # Only a fixed fraction, such as a half for each, adds up before it is rounded.
            if formula.names or formula.dice:
                value = names.whole(value, up=line.round_up)
            amount = names.whole(each * value, up=line.round_up)
            amounts[currency] = amounts.get(currency, 0) + amount
            rest = rest[len(formula.dice) :]
    except names.MissingDieError:
        raise RuleError(f"“{line.name}” needs another die for {battle.name(player)}.") from None
    return {currency: amount for currency, amount in amounts.items() if amount}


def _value(
    battle: "FileBattle",
    formula: Formula,
    player: int,
    dice: Sequence[int | None],
    counts: Callable[[int], int],
) -> Number:
    """With nothing counted, nobody need roll dice that would make no difference."""
    try:
        return battle.exactly(formula, player, dice, counts)
    except names.MissingDieError:
        if counts(player):
            raise
        values = {battle.exactly(formula, player, each, counts) for each in _totals(formula.dice)}
        if len(values) > 1:
            raise
        return values.pop()


def _totals(sides: Sequence[int]) -> Iterator[tuple[int, ...]]:
    """One roll for each total."""
    for at, die in enumerate(sides):
        for roll in range(1, die + 1):
            yield (*sides[:at], roll, *(1,) * len(sides[at + 1 :]))


def times(line: Line, count: int, others: Sequence[int]) -> int:
    if line.majority or line.at_least:
        is_beaten = line.majority and count + line.ties <= max(others, default=0)
        return count >= (line.at_least or 1) and not is_beaten
    return -(-count // line.per) if line.round_up else count // line.per
