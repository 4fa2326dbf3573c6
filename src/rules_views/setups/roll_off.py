"""A roll-off as steps of a guided set-up."""

from collections.abc import Sequence

from rules_core.tabletop.dice import D6
from rules_core.tabletop.roll_off import RollOff
from rules_core.words import listed
from rules_views.fields import Roll
from rules_views.setups.guide import Step, Steps


def roll_off(
    names: Sequence[str], title: str, text: str, anchor: str = ""
) -> Steps[tuple[int, ...]]:
    """Use with `yield from`. It asks again after a tie, and returns players, highest first."""
    state = RollOff.between(len(names))
    while rolling := state.to_roll:
        dice = [Roll(f"roll-{player}", names[player], D6) for player in rolling]
        values = yield Step("roll-off", title, [text], dice, submit="Use these dice", anchor=anchor)
        state = state.after([values[die.name] for die in dice])
        tied = listed(names[player] for player in state.to_roll)
        title, text = "Break the tie", f"{tied} rolled the same, so they roll again."
    return state.order
