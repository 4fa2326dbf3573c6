"""The forms that ask for counts: as a turn or round ends, at the final count, and for rewards."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from rules_core.battle.events import BattleEvent, Events
from rules_core.battle.moves import Ask, Asked, Draft, Item, Panel, Tap, Ticks, draft
from rules_core.battle.questions import Count, Each, OneOf, Question, Roll, Who
from rules_core.battle.state import Stage
from rules_core.errors import InputError, RuleError
from rules_core.parts.rounds import is_last_turn
from rules_core.scenario_files import amounts, events, rewards, scoring, winning
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.events import Held, Scored
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.vocabulary import Line, Score, When
from rules_core.tabletop.dice import Die

_MOST_CHIPS = 5
Part = Draft | Ticks


def end_of_round(battle: FileBattle) -> tuple[str, Item]:
    word, times = battle.rules.rounds.called, [When.ROUND_END]
    if not battle.rules.rounds.take_turns:
        name = f"{word} {battle.round}"
        return f"End of {name}", _form(battle, events.RoundEnded, f"End {name}", times)
    name = f"{battle.whose(battle.active)} turn"
    times = [When.TURN_END, *times] if is_last_turn(battle) else [When.TURN_END]
    return f"End of {name}", _form(battle, events.TurnEnded, f"End {name}", times)


def final_count(battle: FileBattle) -> Iterator[Panel]:
    form = _form(battle, events.FinalCount, "Finish the game", [When.GAME_END])
    yield Panel("count", "The final count", [form], question=True, reveal=True)


def _form(battle: FileBattle, end: type[BattleEvent[Any]], label: str, times: list[When]) -> Item:
    scores = [score for score in battle.rules.score.values() if score.when in times]
    due = {score.key: _claimants(battle, score) for score in scores}
    read = {
        name for score in scores if due[score.key] for name in battle.book.markers_in[score.key]
    }
    read |= battle.book.markers_in["" if When.GAME_END in times else "end"]
    read |= battle.book.markers_in["last" if When.ROUND_END in times else ""]
    read |= battle.book.markers_in["dice tables" if When.ROUND_END in times else ""]
    read |= battle.book.markers_in["win" if When.GAME_END in times else ""]
    parts: list[Part] = []
    for key, kind in battle.book.markers.items():
        if key in read or (kind.keeps and When.ROUND_END in times):
            parts += _holders(battle, key)
    parts += [part for score in scores for part in _claims(battle, score, due[score.key])]
    if not any(any(part.singles(battle)) for part in parts):
        return Tap(label, end(), primary=True)
    form_id = slug(f"{end.type} {battle.round} {battle.active}")
    return Ask(form_id, label, [draft(end), *parts], arranged=partial(_ending_last, battle))


def _ending_last(battle: FileBattle, played: Events) -> Events:
    return _together(battle, [*played[1:], played[0]])


def _together(battle: FileBattle, played: Events) -> Events:
    """A form's markers change hands at once. If that ends the game, the rest of it is moot."""
    taken = [each for each in played if isinstance(each, Held)]
    if not taken or battle.stage is not Stage.PLAYING:
        return played
    at_once = battle
    for each in taken:
        at_once = at_once.with_holder(battle.book.markers[each.marker], each.number, each.by)
    # With these first, nobody holds both an old marker and a new one.
    given_up = [replace(each, by=None) for each in taken if each.by is not None]
    with suppress(InputError):  # The log gives the refusal.
        if len(_while_playing(battle, taken)) < len(taken):
            taken, played = [*given_up, *taken], [*given_up, *played]
        if winning.ended_if_due(at_once, When.ANY_TIME).stage is not Stage.PLAYING:
            return _while_playing(battle, taken)
    return played


def _while_playing(battle: FileBattle, played: Events) -> Events:
    for count, event in enumerate(played, 1):
        battle = battle.play(event)
        if battle.stage is not Stage.PLAYING:
            return played[:count]
    return played


def _claimants(battle: FileBattle, score: Score) -> list[int]:
    with suppress(RuleError):  # A blank ruling, which the form's answer will name.
        return scoring.claimants(battle, score)
    return []


def holders_now(battle: FileBattle) -> Iterator[Ask]:
    """For the markers that matter between one count and the next."""
    buttons = (key for key, each in battle.rules.score.items() if each.when is When.ANY_TIME)
    ends = ["end"] * any(
        each.when is When.ANY_TIME or not each.auto for each in battle.rules.end.values()
    )
    read = {
        name for key in (*buttons, *ends, "dice tables") for name in battle.book.markers_in[key]
    }
    parts = [part for key in battle.book.markers if key in read for part in _holders(battle, key)]
    if parts:
        together = partial(_together, battle)
        yield Ask("holders", "Note it", parts, title="Who holds what", arranged=together)


def _holders(battle: FileBattle, key: str) -> Iterator[Draft]:
    for number, holder in enumerate(battle.holders(battle.book.markers[key]), 1):
        label = f"Who holds {events.marker_name(battle, key, number)}?"
        # Someone who has left may keep a marker, but cannot take another.
        among = sorted({*battle.remaining, *([] if holder is None else [holder])})
        who = Asked(label=label, default=holder, present=False, among=among)
        held = draft(Held, marker=key, number=number, by=who)
        yield held.beside_others(f"{key}-{number}", unless=(holder,))


def _claims(battle: FileBattle, score: Score, players: Sequence[int]) -> Iterator[Part]:
    rolls = dice(score, battle, optional=True)
    is_counted = bool(score.auto) or slug(score.count) in battle.book.markers
    if not (is_counted or rolls or score.count or score.kinds):
        yield _tick(battle, score, players)
        return
    for player in players:
        label = f"{score.name}, {battle.name(player)}"
        blank = (None, 0, (None,) * len(amounts.sides_for(score, battle.round)))
        if is_counted and rolls:
            roll = dice(score, battle, label, optional=True)
            claim = draft(Scored, by=player, line=score.key, count=1, target=None, **roll)
            yield claim.beside_others(f"{score.key}-{player}", unless=blank)
        for kind in () if is_counted else score.kinds or ("",):
            asked = {
                "count": _how_many(score, kind, label),
                **dice(score, battle, label, optional=True),
            }
            claim = draft(Scored, by=player, line=score.key, kind=kind, target=None, **asked)
            yield claim.beside_others(slug(f"{score.key} {kind} {player}"), unless=blank)


def _tick(battle: FileBattle, score: Score, players: Sequence[int]) -> Part:
    if not score.only_one:
        claims = [(Scored(player, score.key), battle.name(player)) for player in players]
        return Ticks(score.key, score.name, claims)
    who = Who(score.name, present=False, among=players, nobody="Nobody" * bool(players))
    claim = draft(Scored, by=who, line=score.key, count=1, target=None)
    return claim.beside_others(score.key, unless=(None,))


def _how_many(line: Line, kind: str, label: str) -> Question:
    hint = line.kinds[kind].name if kind else line.count
    hint = "" if slug(hint) == slug(line.name) else hint
    if not (line.count or kind):
        return OneOf(label, ((0, "No"), (1, "Yes")), default=0)
    if line.most <= _MOST_CHIPS:
        return OneOf(label, [(n, str(n)) for n in range(line.most + 1)], default=0, hint=hint)
    return Count(label, 0, line.most, default=0, hint=hint)


def dice_question(label: str, sides: Sequence[int], *, needed: int | None = None) -> Question:
    """Those after the first `needed` may be left blank."""

    def one(at: int) -> dict[str, object]:
        is_spare = needed is not None and at >= needed
        return {"label": label, "die": Die(sides[at]), "optional": is_spare}

    return Each("", Roll("", Die(sides[0])), len(sides), tailor=one)


def dice(
    line: Line, battle: FileBattle, label: str = "", *, optional: bool = False
) -> dict[str, Any]:
    """The `dice` field of a draft, if the line rolls any. A later die may not matter."""
    sides = amounts.sides_for(line, battle.round)
    return (
        {"dice": dice_question(label or line.name, sides, needed=0 if optional else 1)}
        if sides
        else {}
    )


def reward_form(battle: FileBattle, player: int) -> Ask:
    parts = []
    for reward in rewards.due(battle, player):
        asks = rewards.asks_count(battle, reward)
        for kind in reward.kinds or ("",):
            count = _how_many(reward, kind, reward.name) if asks else 1
            rolls = dice(reward, battle, optional=asks)
            claim = draft(
                Scored, by=player, line=reward.key, kind=kind, target=None, count=count, **rolls
            )
            parts.append(claim.beside_others(slug(f"{reward.key} {kind}")))
    return Ask(f"rewards-{player}", "Pay the rewards", parts, text=f"For {battle.name(player)}:")
