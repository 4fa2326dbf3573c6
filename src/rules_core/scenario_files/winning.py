"""How a file's game ends, and who has won."""

from collections.abc import Sequence

from rules_core.battle.awards import VP, Verdict
from rules_core.battle.state import Stage
from rules_core.errors import RuleError
from rules_core.scenario_files import rewards, scoring
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.names import ENDED_BY, ENDED_FOR
from rules_core.scenario_files.vocabulary import End, When, Win
from rules_core.words import listed, wins


def ended(battle: FileBattle, end: End, players: Sequence[int]) -> FileBattle:
    return ENDED_FOR.set(ENDED_BY.set(battle, to=end.key), to=tuple(players)).stopped()


def ended_if_due(battle: FileBattle, when: When) -> FileBattle:
    for end in battle.rules.end.values() if battle.stage is Stage.PLAYING else ():
        if not (end.auto or end.last_one_left) or end.when not in (when, When.ANY_TIME):
            continue
        able = battle.remaining if end.last_one_left or end.result == "win" else battle.players
        met = [
            p
            for p in able
            if battle.applies(end, p) and (not end.auto or battle.holds(end.auto, p))
        ]
        few_enough = len(battle.remaining) <= (len(battle.players) > 1)
        if (few_enough or not end.last_one_left) and (met or (end.last_one_left and not able)):
            return ended(battle, end, met).remarking(end.name)
    return battle


def round_closed(battle: FileBattle) -> FileBattle:
    """The file's one ending: its round-end scores, and then its own endings."""
    battle = ended_if_due(scoring.settled(battle, When.ROUND_END), When.ROUND_END)
    return battle.but(closing=battle.but(previous=None, closing=None))


def verdict(battle: FileBattle) -> Verdict | None:
    try:
        leaders, reason = _leaders(battle)
    except RuleError:
        return None  # A blank ruling, which the caveat names.
    return Verdict.led_by(leaders, len(battle.players), reason)


def by_vp(win: Win, names: Sequence[str], points: Sequence[int]) -> Verdict | None:
    found = Verdict.most_points(names, points, win.lead)
    return None if win.by or win.goal or (win.tie_breaks and found.winner is None) else found


def _leaders(battle: FileBattle) -> tuple[Sequence[int], str]:
    win, end = battle.rules.win, battle.rules.end.get(ENDED_BY.of(battle))
    contenders, about = list(battle.players), ENDED_FOR.of(battle)
    if end and end.result == "win" and about:
        # Among several who get there together, the score decides.
        leaders = _untied(battle, *_by_score(battle, about))[0] if about[1:] else about
        return leaders, f"{_result(battle, leaders)}: {end.name}."
    if end and end.result == "lose":
        contenders = [player for player in contenders if player not in about]
        if len(contenders) <= 1:
            return (
                contenders,
                f"{_result(battle, contenders)}: {end.name} ({_names(battle, about)}).",
            )
    if win.goal:
        contenders = [player for player in contenders if battle.holds(win.goal, player)]
        if not contenders:
            return (), "The goal was not met, so nobody wins."
    leaders, reason = _untied(battle, *_by_score(battle, contenders))
    gap = rewards.margin(battle, leaders)
    return leaders, f"{reason} {gap.name}." if gap and gap.name else reason


def _untied(battle: FileBattle, leaders: Sequence[int], reason: str) -> tuple[Sequence[int], str]:
    win = battle.rules.win
    for tie_break in win.tie_breaks if len(leaders) > 1 else ():
        leaders = _best(battle, leaders, tie_break)
        if len(leaders) == 1:
            return leaders, f"{_result(battle, leaders)} on the tie-break “{tie_break.text}”."
    if win.tie_breaks and len(leaders) > 1:
        reason = f"{_result(battle, leaders)}, level on every tie-break."
    return leaders, reason


def _by_score(battle: FileBattle, contenders: Sequence[int]) -> tuple[Sequence[int], str]:
    win = battle.rules.win
    if win.by is None and VP not in battle.currencies:
        return (
            contenders,
            f"{_result(battle, contenders)}{', having met the goal' * bool(win.goal)}.",
        )
    points = [battle.standing(player) for player in contenders]
    found = Verdict.most_points([battle.name(p) for p in contenders], points, win.lead)
    leaders = [
        p for p, total in zip(contenders, points, strict=True) if max(points) - total < win.lead
    ]
    if win.by and win.by.is_a_test:
        return leaders, f"{_result(battle, leaders)}."
    scores = "–".join(map(str, sorted(points, reverse=True)))
    return leaders, f"{_result(battle, leaders)}, {scores}." if win.by else found.reason


def _best(battle: FileBattle, players: Sequence[int], formula: Formula) -> list[int]:
    values = {player: battle.exactly(formula, player) for player in players}
    return [player for player in players if values[player] == max(values.values())]


def _names(battle: FileBattle, players: Sequence[int]) -> str:
    return listed(map(battle.name, players))


def _result(battle: FileBattle, leaders: Sequence[int]) -> str:
    if len(leaders) == 1:
        return wins(battle.name(leaders[0]))
    return f"{_names(battle, leaders)} draw" if leaders else "Nobody wins"
