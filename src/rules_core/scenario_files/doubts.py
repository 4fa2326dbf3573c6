"""Rules that can be played, but hardly mean what their author thinks."""

from collections.abc import Iterator
from itertools import product

from rules_core.scenario_files import names
from rules_core.scenario_files.events import total_of
from rules_core.scenario_files.keys import Fault, in_band, slug
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.rewards import OUTCOMES
from rules_core.scenario_files.vocabulary import DiceTable, Rules, When
from rules_core.words import listed


def doubts(rules: Rules) -> list[Fault]:
    return [*_gaps(rules), *_not_yet_counted(rules), *_always_nothing(rules)]


def _totals(table: DiceTable) -> list[int]:
    sides = dice_of(table.roll)
    if len(sides) > 2:
        return list(range(len(sides), sum(sides) + 1))
    return sorted({total_of(table, dice) for dice in product(*(range(1, n + 1) for n in sides))})


def _gaps(rules: Rules) -> Iterator[Fault]:
    for key, table in rules.dice.items():
        totals, path = _totals(table), ("dice", key, "results")
        if gaps := [total for total in totals if in_band(table.results, total) is None]:
            yield Fault(
                path, f"The dice table `{key}` has a gap: no result for {listed(gaps[:12])}."
            )
        for band in table.results:
            if not any(band.least <= total <= band.most for total in totals):
                yield Fault(path, f"The dice table `{key}` can never roll {band}.")


def _not_yet_counted(rules: Rules) -> Iterator[Fault]:
    waiting = [each for each in rules.score.values() if each.when is not When.ANY_TIME]
    for at, first in enumerate(waiting, 1):
        read = names.read_now(first)
        for later in waiting[at:]:
            name = f"{later.key}.{'turn' if later.when is When.TURN_END else 'round'}"
            if first.when is later.when and read[name]:
                advice = f"Write `{later.key}`, or move that score further up the file."
                yield Fault(("score", first.key), f"`{name}` is still 0 here. {advice}")


def _always_nothing(rules: Rules) -> Iterator[Fault]:
    for key, score in rules.score.items():
        if any("count" in each.remembered for each in names.formulas(score)):
            yield Fault(("score", key), f"`last(count)` is always 0. Write `last({key})`.")
    for key, track in rules.track.items():
        for name in sorted(track.start.names) if track.start else ():
            if name.partition(".")[0] in {*rules.dice, *rules.choice}:
                said = f"`{name}` is still 0 when the track starts. Use an [ask] for it."
                yield Fault(("track", key, "start"), said)
    for key, reward in rules.reward.items():
        is_typed = reward.count and slug(reward.count) not in names.markers(rules)
        if reward.majority and is_typed and (reward.side or reward.for_ in OUTCOMES):
            said = "Only those it is for give a count. Count it in a [score], and use `auto` here."
            yield Fault(("reward", key, "majority"), said)
