"""Where the text is unclear or leaves something out."""

from rules_core.rulings import Cell, Reading, Ruling, Switch, Table

SNEAK_ATTACK_LOCK = Switch(
    "sneak-attack-lock",
    "What waits for the Alarm",
    "The text says that most Objectives wait for the Alarm in a Sneak Attack, but prints the rule "
    "on only five of them and on two kinds of Loot. It suggests a house rule that covers them all.",
    Reading("as-printed", "Only the Objectives and Loot that say so wait for the Alarm."),
    Reading("universal", "Every Objective and all Loot wait for the Alarm (the house rule)."),
    "The text itself offers the wider rule only as an option.",
    scoring=True,
)
LAST_GANG_CREDITS = Switch(
    "last-gang-credits",
    "Last Gang Standing's credits",
    "Last Gang Standing lists its rewards twice. Only the first list pays the winner more credits.",
    Reading("extra-credits", "The winner rolls another D6×10 credits."),
    Reading("no-extra-credits", "The winner gets no more credits than the loser."),
    "The other eleven Objectives all pay the winner more. Never add the two lists together.",
)
RUSH_EM_MARKERS = Switch(
    "rush-em-markers",
    "Both markers in Rush ’Em",
    "Flank ’Em and Tunnel Clash say that their markers must be held together. Rush ’Em does not.",
    Reading("both-at-once", "Control both markers in the same End phase, three times."),
    Reading("each-three-times", "Control each marker three times, together or apart."),
    "It is the plain sense of “both”.",
    scoring=True,
)
CENTRE_LINE = Switch(
    "centre-line",
    "Which side of the distance",
    "Deployments 9 to 12 give a distance from the centre line, without saying whether you deploy "
    "inside it or beyond it.",
    Reading("beyond", "Deploy at least that far from the centre line."),
    Reading("within", "Deploy within that distance of the centre line, on your own side."),
    "The one redrawing of the cards colours the inner band, but that would let gangs start in "
    "contact on a Sniping Range.",
)
DEPLOYMENT_DISTANCES = Table(
    "deployment-distances",
    "Deployment distances, in inches",
    "These are second-hand, from one fan’s redrawing of the cards. Correct any that are wrong.",
    tuple(
        Cell(key, label, default, least=1, most=48)
        for key, label, default in (
            ("backstab", "Backstab: side of a corner square", 6),
            ("beatdown-length", "Beatdown: length of a box", 6),
            ("beatdown-depth", "Beatdown: depth of a box", 2),
            ("ambush-defender", "Ambush: Defender within", 6),
            ("ambush-attacker", "Ambush: Attacker beyond", 9),
            ("home-turf", "Home Turf: Defender within", 12),
            ("sniping-range", "Sniping Range: from the centre line", 12),
            ("stand-off", "Stand-off: from the centre line", 6),
            ("in-your-face", "In Your Face: from the centre line", 4),
        )
    ),
)

RULINGS: tuple[Ruling, ...] = (
    SNEAK_ATTACK_LOCK,
    LAST_GANG_CREDITS,
    RUSH_EM_MARKERS,
    CENTRE_LINE,
    DEPLOYMENT_DISTANCES,
)
