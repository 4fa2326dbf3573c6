"""The parts of this scenario's pages that come from the core."""

from collections.abc import Mapping
from functools import partial

from rules_core.malifaux.four_corners import layout, positions, rules
from rules_core.malifaux.four_corners.positions import EnemyLeader
from rules_core.malifaux.four_corners.rules import SCHEMES, USUAL_TABLE, Scheme
from rules_core.malifaux.four_corners.rulings import INITIATIVE_ORDER
from rules_core.rulings import Rulings
from rules_core.words import counted, listed
from rules_views.malifaux.four_corners.table_maps import deployment_map, scheme_map
from rules_views.markup.markdown import LONG_BLANK, Fragments, inches, table, tick_boxes, with_terms

_TERMS = ("Activation", "Interact", "Leader", "Health", "scheme markers", "engaging", "quarter")


def _examples(scheme: Scheme) -> Mapping[str, int]:
    """Positions that players ask about, each scored by the core."""
    message = partial(positions.deliver_a_message, distance=1, by_leader=False)
    claim = partial(positions.claim_jump, distance=0)
    return {
        rules.DELIVER_A_MESSAGE: {
            "Their Leader is outside your starting quarter": message(target_in_your_quarter=False),
            "Their Leader is inside your starting quarter": message(target_in_your_quarter=True),
        },
        rules.DIG_THEIR_GRAVES: {
            "The victim is 1″ from your marker": positions.dig_their_graves(victim_to_marker=1),
            "Only the killer is that close": positions.dig_their_graves(victim_to_marker=2),
        },
        rules.BREAKTHROUGH: {
            "Your Leader is at another quarter's centre": positions.breakthrough(
                to_other_centres=[0]
            ),
            "You reach two other centres": positions.breakthrough(to_other_centres=[0, 0]),
        },
        rules.ASSASSINATE: {
            "A Leader drops to 6 Health out of 11": positions.assassinate(EnemyLeader(11, 6)),
            "It drops to 5": positions.assassinate(EnemyLeader(11, 5)),
            "It was on 5, and takes no damage": positions.assassinate(EnemyLeader(11, 5, False)),
            "It is killed": positions.assassinate(EnemyLeader(11, 0)),
        },
        rules.TAKE_PRISONER: {
            "The prisoner is the only enemy nearby": positions.take_prisoner(other_enemies=[]),
            "A third crew's model is 1.5″ away": positions.take_prisoner(other_enemies=[1.5]),
        },
        rules.CLAIM_JUMP: {
            "Your unengaged Minion is at the centre": claim(by_leader=False, engaged=False),
            "Only your Leader is there": claim(by_leader=True, engaged=False),
        },
    }[scheme]


def _scheme(scheme: Scheme) -> str:
    text = with_terms(scheme.rule.text, _TERMS)
    return f"Score {text}\n\n{table(('For example', 'VP'), _examples(scheme).items())}"


def _scheme_table() -> str:
    rows = (
        (
            scheme.number,
            f"[{scheme.name}](#{scheme.rule.anchor})",
            "At the turn's end" if scheme.at_end_of_turn else "During play",
        )
        for scheme in SCHEMES
    )
    return table(("No.", "Scheme", "Scores"), rows)


def _scheme_numbers(*, at_end_of_turn: bool) -> str:
    return listed(each.number for each in SCHEMES if each.at_end_of_turn == at_end_of_turn)


def _scheme_list() -> str:
    return "\n".join(f"{each.number}. **{each.name}.** {each.rule.text}" for each in SCHEMES)


def _soulstones() -> str:
    (fewer, more), (first, second) = zip(*rules.SOULSTONES.items(), strict=True)
    return f"{first} [[Soulstones]] in a game of {fewer} players, or {second} in a game of {more}"


def _ladder() -> str:
    rows = ((points, rules.quarters_needed(points)) for points in range(rules.TURNS))
    return table(("Your Strategy VP so far", "Quarters you need"), rows)


def _strategy_example() -> str:
    spread, bunched = (positions.quarters_marked(each) for each in ((0, 1), (0, 0, 0, None)))
    return (
        f"For example, with 1 Strategy VP you need {rules.quarters_needed(1)} quarters. A marker "
        f"in each of two quarters gives you {spread}, and scores. Three markers in one quarter "
        f"and a fourth on a line give you {counted(bunched, 'quarter')}, and do not. The Strategy "
        f"can pay at most {rules.TURNS} VP in a game."
    )


def _score_grid(players: int) -> str:
    row = (LONG_BLANK, tick_boxes(rules.TURNS), tick_boxes(8))
    return table(("Player", "Strategy VP", "Scheme VP"), [row] * players)


def _initiative_turns(rulings: Rulings) -> str:
    return "in turn 1, for the whole game" if rulings.is_switched(INITIATIVE_ORDER) else "each turn"


FRAGMENTS: Fragments = {
    "activation-schemes": _scheme_numbers(at_end_of_turn=False),
    "deployment-map": deployment_map(USUAL_TABLE, {}),
    "deployment-range": inches(layout.DEPLOYMENT_RANGE),
    "end-of-turn-schemes": _scheme_numbers(at_end_of_turn=True),
    "initiative-turns": _initiative_turns,
    "killed-leader": f"{rules.VP_FOR_A_KILLED_LEADER} VP",
    "ladder": _ladder(),
    "quarter-side": inches(USUAL_TABLE.quarters()[0].width),
    **{f"scheme-{each.number}": _scheme(each) for each in SCHEMES},
    "scheme-list": _scheme_list(),
    "scheme-map": scheme_map(USUAL_TABLE),
    "scheme-table": _scheme_table(),
    "score-grid": {players: _score_grid(players) for players in rules.PLAYER_COUNTS},
    "soulstones": _soulstones(),
    "soulstones-each": {
        n: f"{each} Soulstones each for {n} players" for n, each in rules.SOULSTONES.items()
    },
    "soulstones-in-all": listed({n * each for n, each in rules.SOULSTONES.items()}, "or"),
    "strategy-example": _strategy_example(),
}
