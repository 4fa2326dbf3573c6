"""Where the text is unclear or leaves something out."""

from rules_core.rulings import Cell, Note, Preset, Reading, Ruling, Switch, Table

CORNER_NUMBERING = Switch(
    "corner-numbering",
    "Corner numbers",
    "The text numbers the corners clockwise, yet its example puts Corner 3 opposite Corner 2.",
    Reading("clockwise", "Number clockwise: 1 faces 3, and 2 faces 4."),
    Reading("reading-order", "Number in reading order: 1 faces 4, and 2 faces 3."),
    "A rule outranks an example. Either way, the first two gangs sit diagonally opposite.",
)
CORNER_AWARD = Switch(
    "corner-award",
    "How often a corner scores",
    "A gang scores for holding an enemy corner once. Is that once in all, or once for each enemy?",
    Reading("once-in-total", "Each gang scores a corner once in the whole battle."),
    Reading("once-per-enemy", "Each gang scores each enemy's corner once."),
    "The author words the Tourney's awards in the same way, and there it means once in all.",
    scoring=True,
)
UNDERDOG_TIE = Switch(
    "underdog-tie",
    "A tie for Underdog",
    "The text does not say what happens when gangs tie for the lowest Crew Rating.",
    Reading("shared", "All the lowest gangs are Underdogs, unless every gang ties."),
    Reading("nobody", "Nobody is the Underdog when the lowest rating is tied."),
    "A gang that ties for the lowest rating still has the lowest.",
)

_XP_PRESETS = (
    Preset("Killer Shrike's own", (3, 3, 2, 2, 1)),
    Preset("2023 rulebook", (3, 2, 3, 2, 2)),
    Preset("Before 2023", (2, 1, 2, 1, 1)),
)
_ENEMIES = {
    "leader": "Leader",
    "bounty-hunter": "Bounty Hunter",
    "champion": "Champion",
    "merc": "Merc",
    "other": "Anyone else",
}
TAKEDOWN_XP = Table(
    "takedown-xp",
    "XP for taking an enemy Out of Action",
    "The text awards standard XP without giving the values. The author's own table is the default.",
    tuple(
        Cell(key, label, default, most=20)
        for (key, label), default in zip(_ENEMIES.items(), _XP_PRESETS[0].values, strict=True)
    ),
    _XP_PRESETS,
)
ROUND_LIMIT = Table(
    "round-limit",
    "Round limit (house rule)",
    "As written, the battle need never end. If the store sets a last round, the battle stops "
    "after it and the VP stand. Otherwise there is no limit.",
    (Cell("last-round", "Last round", least=1),),
)
TACTICS_DRAWS = Note(
    "tactics-draws",
    "When Tactics cards are drawn",
    "The list of occasions for drawing is missing from the text, and there is no opening hand.",
)

RULINGS: tuple[Ruling, ...] = (
    CORNER_NUMBERING,
    CORNER_AWARD,
    UNDERDOG_TIE,
    TAKEDOWN_XP,
    ROUND_LIMIT,
    TACTICS_DRAWS,
)
