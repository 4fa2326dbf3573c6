"""A Swiss round of two-player games."""

from rules_core.tournament.field import Field, Seating
from rules_core.tournament.lots import Lots
from rules_core.tournament.matching import cheapest_pairs


def paired(field: Field, lots: Lots) -> Seating:
    """Each aim outweighs all that follow it together.

    The fewest rematches. The bye to someone who has had fewest, and of those to one with the
    fewest points. The least sum of squared differences in points. The bye to the lowest placed.
    """
    order, count = field.mixed(lots), len(field.order)
    least = min(field.points[each] for each in order)
    gap = count
    low = gap * field.spread
    second_bye = low * (field.points[order[0]] - least + 1)
    rematch = second_bye * (max(field.byes.values(), default=0) + 1)
    costs = field.costs(order, gap, rematch)
    if count % 2:
        from_last = {entrant: at for at, entrant in enumerate(reversed(field.order))}
        bye = [
            second_bye * field.byes[each] + low * (field.points[each] - least) + from_last[each]
            for each in order
        ]
        costs = [*([*row, cost] for row, cost in zip(costs, bye, strict=True)), [*bye, 0]]
    pairs = cheapest_pairs(costs)
    return field.seating(
        ((order[one], order[other]) for one, other in pairs if other < count),
        (order[one] for one, other in pairs if other == count),
    )
