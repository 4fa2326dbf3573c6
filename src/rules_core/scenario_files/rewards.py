"""What is paid after the result. It is worked out afresh, so it follows any correction."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import TYPE_CHECKING

from rules_core.battle.awards import VP, XP, Award, Currency, Outcome, Rule
from rules_core.errors import RuleError
from rules_core.parts.tracks import Span, Track
from rules_core.scenario_files import amounts
from rules_core.scenario_files.keys import in_band, slug
from rules_core.scenario_files.names import CLAIMED, DICE
from rules_core.scenario_files.vocabulary import Margin, Reward

if TYPE_CHECKING:
    from rules_core.scenario_files.battle import FileBattle

POINTS = Currency("points")
MARGIN = Rule("Margin", "The gap between the best two scores decides these points.", "win")
EARNED_BY = Track[tuple[str, int | None]]("fighter and entry", ("", None), Span.ROUND)
_OUTCOMES = {"winner": Outcome.WIN, "loser": Outcome.LOSS, "draw": Outcome.DRAW}


def is_for(battle: "FileBattle", reward: Reward, player: int) -> bool:
    if battle.verdict is None:
        return False
    outcome = battle.verdict.outcomes[player]
    return _OUTCOMES.get(reward.for_, outcome) is outcome and battle.applies(reward, player)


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
    rolls = amounts.dice_for(reward, battle.round)
    return asks_count(battle, reward) or bool(rolls and count(battle, reward, "", player))


def count(battle: "FileBattle", reward: Reward, kind: str, player: int) -> int:
    if reward.auto:
        return battle.worked_out(reward.auto, player)
    return battle.claimed(reward, player, kind) if reward.count or asks_count(battle, reward) else 1


def margin(battle: "FileBattle") -> Margin | None:
    best, second, *_ = (
        *sorted((battle.total_earned(p, VP) for p in battle.players), reverse=True),
        0,
    )
    found: Margin | None = in_band(battle.rules.win.margins, best - second)
    return found


def awards(battle: "FileBattle") -> Iterator[Award]:
    if battle.verdict is None:
        return
    if gap := margin(battle):
        best = max(battle.total_earned(player, VP) for player in battle.players)
        for player in battle.players:
            if points := gap.winner if battle.total_earned(player, VP) == best else gap.loser:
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
