"""Where the text is unclear or leaves something out."""

from enum import StrEnum

from rules_core.battle.awards import VP, XP
from rules_core.rulings import Cell, Note, Reading, Ruling, Switch, Table


class Enemy(StrEnum):
    """The kill table's rows are lost, so these are the kinds of fighter that a crew can hold."""

    LEADER = "leader"
    CHAMPION = "champion"
    PROSPECT = "prospect"
    SPECIALIST = "specialist"
    GANGER = "ganger"
    JUVE = "juve"
    SPECIAL = "special"
    HANGER_ON = "hanger-on"

    @property
    def label(self) -> str:
        return "Special fighter" if self is Enemy.SPECIAL else self.capitalize()


EXTRA_ROUND = Switch(
    "extra-round",
    "Scoring in the extra round",
    "The extra round has no End phase. Can a fighter still score for beginning and ending it in "
    "the enemy Secure Zone, or with the enemy flag?",
    Reading("scores", "Holding the enemy zone or flag through the extra round scores."),
    Reading("does-not-score", "Holding the enemy zone or flag through it scores nothing."),
    "The author adds the round so that objectives can be finished.",
    scoring=True,
)
KILL_TABLE = Table(
    "kill-table",
    "VP and XP for kills",
    "Our copy of the table of rewards for taking an enemy Out of Action has lost its rows. "
    "We list every kind of fighter that a crew can hold. Use 0 for a kill that pays nothing.",
    tuple(
        Cell(f"{enemy}-{currency}", f"{enemy.label} {currency.label}", most=20)
        for enemy in Enemy
        for currency in (VP, XP)
    ),
)
TERMINAL_OPTIONS = Note(
    "terminal-options",
    "Other Control Terminal options",
    "The list of options is missing. The text implies three: switch Bad Air, switch Hazard Lights "
    "Only, and download Valuable Data. Play with those unless the store adds more.",
)
DETECT_MODIFIERS = Note(
    "detect-modifiers",
    "Detect modifiers",
    "The list of modifiers to the Detect check is missing. Only the −1 for Hazard Lights Only "
    "is known.",
)

RULINGS: tuple[Ruling, ...] = (EXTRA_ROUND, KILL_TABLE, TERMINAL_OPTIONS, DETECT_MODIFIERS)
