"""Necromunda, and the rules that its scenarios share."""

from rules_core.game import Colours, Game

NECROMUNDA = Game(
    "necromunda", "Necromunda", "Games Workshop", "Gang", Colours("#a23f0b", "#f5a56b", "#54230c")
)
