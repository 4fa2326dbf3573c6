"""Necromunda, and the rules that its scenarios share."""

from rules_core.game import Colours, Game

NECROMUNDA = Game(
    "necromunda",
    "Necromunda",
    "Games Workshop",
    "Gang",
    Colours("#a23f0b", "#f5a56b", "#54230c"),
    terms_credit="Those for D3, Demolition, the Nerve test and the Post-Battle Sequence follow "
    "NecroVox.",
)
