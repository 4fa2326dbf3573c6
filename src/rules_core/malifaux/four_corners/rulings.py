"""Where the text is unclear."""

from rules_core.rulings import Reading, Ruling, Switch

END_OF_TURN_SCHEMES = Switch(
    "end-of-turn-schemes",
    "Scoring again at the end of a turn",
    "As written, a player could score one end-of-turn Scheme, swap to another, score that, "
    "swap back and never stop. Where does it end?",
    Reading("one-a-turn", "Each player scores at most one end-of-turn Scheme a turn."),
    Reading("each-once", "A player may score each end-of-turn Scheme once a turn."),
    "It is the simplest way to close the loop.",
    scoring=True,
)
INITIATIVE_ORDER = Switch(
    "initiative-order",
    "Initiative after a swap",
    "Swapping Scheme leaves initiative as it is. Is that for the turn, or for the whole game?",
    Reading("each-turn", "The order is set afresh each turn, from the Schemes held then."),
    Reading("whole-game", "The order of turn 1 lasts for the whole game."),
    "The text sets the order when initiative is normally decided, which is every turn.",
)

RULINGS: tuple[Ruling, ...] = (END_OF_TURN_SCHEMES, INITIATIVE_ORDER)
