"""What is paid after the result. It is worked out afresh, so it follows any correction."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rules_core.battle.awards import XP, Award, Currency, Outcome, Rule
from rules_core.errors import RuleError
from rules_core.parts.tracks import Span, Track
from rules_core.scenario_files import amounts
from rules_core.scenario_files.keys import in_band, slug
from rules_core.scenario_files.names import CLAIMED, DICE, ENDED_BY, ENDED_FOR
from rules_core.scenario_files.vocabulary import Margin, Reward

if TYPE_CHECKING:
    from rules_core.scenario_files.battle import FileBattle

POINTS = Currency("points")
MARGIN = Rule("Margin", "The gap between the best two scores decides these points.", "win")
EARNED_BY = Track[tuple[str, int | None]]("fighter and entry", ("", None), Span.ROUND)
OUTCOMES = {"winner": Outcome.WIN, "loser": Outcome.LOSS, "draw": Outcome.DRAW}


def is_for(battle: "FileBattle", reward: Reward, player: int) -> bool:
    if battle.verdict is None:
        return False
    outcome = battle.verdict.outcomes[player]
    return OUTCOMES.get(reward.for_, outcome) is outcome and battle.applies(reward, player)


def asks_count(battle: "FileBattle", reward: Reward) -> bool:
    counts = reward.count and slug(reward.count) not in battle.book.markers
    return bool(reward.ask or reward.kinds or counts)


def due(battle: "FileBattle", player: int) -> list[Reward]:
    """Those that wait for the player's count or dice."""
    found = []
    for reward in battle.rules.reward.values() if battle.finished else ():
        with suppress(RuleError):
            if is_for(battle, reward, player) and _is_waiting(battle, reward, player):
                found.append(reward)
    return found


def _is_waiting(battle: "FileBattle", reward: Reward, player: int) -> bool:
    if CLAIMED.of(battle, player, reward.key, "") is not None:
        return False
    if asks_count(battle, reward) or not amounts.dice_for(reward, battle.round):
        return asks_count(battle, reward)
    with suppress(RuleError):  # A die is missing.
        list(paid(battle, reward, player))
        return bool(count(battle, reward, "", player))
    return True


def count(battle: "FileBattle", reward: Reward, kind: str, player: int) -> int:
    if reward.auto:
        return battle.worked_out(reward.auto, player, up=reward.round_up)
    return battle.claimed(reward, player, kind) if reward.count or asks_count(battle, reward) else 1


def _ahead(battle: "FileBattle", leaders: Sequence[int]) -> list[int]:
    best = max(map(battle.standing, leaders), default=0)
    return [player for player in leaders if battle.standing(player) == best]


def margin(battle: "FileBattle", leaders: Sequence[int]) -> Margin | None:
    """`leaders` won or drew. A win that the score did not decide has the widest margin."""
    margins, end = battle.rules.win.margins, battle.rules.end.get(ENDED_BY.of(battle))
    if not (margins and leaders):
        return None
    first = _ahead(battle, leaders)[0]
    beaten = ENDED_FOR.of(battle) if end and end.result == "lose" else ()
    rivals = [each for each in battle.players if each != first and each not in beaten]
    second = max(map(battle.standing, rivals), default=0)
    is_outright = end and (end.result == "win" or (beaten and not rivals))
    found: Margin | None = (
        margins[-1].value
        if is_outright and len(leaders) == 1
        else in_band(margins, max(0, battle.standing(first) - second))
    )
    return found


def awards(battle: "FileBattle") -> Iterator[Award]:
    if battle.verdict is None:
        return
    leaders = [p for p, each in enumerate(battle.verdict.outcomes) if each is not Outcome.LOSS]
    if gap := margin(battle, leaders):
        for player in battle.players:
            if points := gap.winner if player in _ahead(battle, leaders) else gap.loser:
                yield Award(player, points, MARGIN, POINTS, gap.name)
    for reward in battle.rules.reward.values():
        for player in battle.players:
            if is_for(battle, reward, player) and not _is_waiting(battle, reward, player):
                yield from paid(battle, reward, player)


def paid(battle: "FileBattle", reward: Reward, player: int) -> Iterator[Award]:
    dice, rule = DICE.of(battle, player, reward.key), battle.book.rule_for[reward.key]
    fighter, entry = EARNED_BY.of(battle, player, reward.key)
    for kind in reward.kinds or ("",):
        counts, note = partial(count, battle, reward, kind), kind and reward.kinds[kind].name
        for currency, amount in amounts.worth(battle, reward, player, counts, kind, dice).items():
            yield Award(player, amount, rule, currency, note, fighter * (currency is XP), entry)
