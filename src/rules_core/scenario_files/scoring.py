"""Paying a file's scores, within their limits and caps."""

from collections.abc import Hashable, Iterator
from functools import partial

from rules_core.battle.awards import VP, XP, Award, Rule
from rules_core.parts import caps
from rules_core.parts.limits import Limit
from rules_core.parts.tracks import Span, Track
from rules_core.scenario_files import amounts, names
from rules_core.scenario_files.amounts import Amounts
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.names import CLAIMED, DICE, IN_ALL, THIS_ROUND, THIS_TURN
from rules_core.scenario_files.vocabulary import Cap, Group, HowOften, Score, When
from rules_core.words import counted, in_turn, signed

BEST_ONLY = Rule("Best only", "Only the best of these scores counts.")
FLOOR = Rule("Lowest score", "A score cannot fall any lower.", "win")
_ON_ITS_OWN = Track("VP that a score would pay if it were the best", 0, Span.ROUND)
_ON_ITS_OWN_THIS_TURN = Track(_ON_ITS_OWN.key, 0, Span.TURN)
_BEST = Track("A group's best score, and what it is worth", ("", 0), Span.ROUND)


def _group(battle: FileBattle, score: Score) -> Group | None:
    return battle.rules.group.get(slug(score.group))


def _by_span(per: Cap | HowOften | None) -> dict[Span, int]:
    given = {Span.TURN: per.turn, Span.ROUND: per.round, Span.GAME: per.game} if per else {}
    return {span: most for span, most in given.items() if most is not None}


def _limits(battle: FileBattle, score: Score) -> Iterator[tuple[Limit, str, bool]]:
    """Each with its key, and whether every subject has a count of its own."""
    for thing in (score, _group(battle, score)):
        if thing and thing.limit:
            for span, times in _by_span(thing.limit).items():
                # The final count is no part of the last round.
                is_afresh = span is not Span.GAME and score.when is When.GAME_END
                key = thing.key + " at the end" * is_afresh
                yield Limit(span, times, thing.limit.shared), key, thing.limit.each


def _apart(battle: FileBattle, score: Score, subject: Hashable) -> Hashable:
    """In a group, the first Gate is neither the first Relic nor the second player."""
    marker = slug(score.count) if slug(score.count) in battle.book.markers else ""
    return None if subject is None else (marker, subject)


def limit_reached(battle: FileBattle, score: Score, player: int, subject: Hashable = None) -> str:
    """Why it cannot score again, if it cannot."""
    subject = _apart(battle, score, subject)
    for limit, key, is_for_each in _limits(battle, score):
        if is_for_each and subject is None and slug(score.count) in battle.book.markers:
            continue
        if limit.is_reached(battle, key, player, subject if is_for_each else None):
            word = battle.rules.rounds.called if limit.per is Span.ROUND else limit.per.name.lower()
            how_often = f" {counted(limit.times, 'time')}" * (limit.times > 1)
            return f"Already scored{how_often} this {word}."
    return ""


def limit_used(battle: FileBattle, score: Score, player: int, subject: Hashable) -> FileBattle:
    for limit, key, _ in _limits(battle, score):
        battle = limit.used(battle, key, player, _apart(battle, score, subject))
    return battle


def with_count(battle: FileBattle, score: Score, player: int, kind: str, count: int) -> FileBattle:
    for each in {"", kind}:
        for track in (IN_ALL, THIS_ROUND, THIS_TURN):
            battle = track.add(battle, player, score.key, each, by=count)
    return battle


def pay(
    battle: FileBattle,
    player: int,
    key: str,
    worth: Amounts,
    *,
    note: str = "",
    fighter: str = "",
) -> FileBattle:
    """`key` names a score or a dice table."""
    rule, entry = battle.book.rule_for[key], battle.events_played
    for currency, amount in worth.items():
        whose = fighter if currency is XP else ""
        battle = battle.with_awards(Award(player, amount, rule, currency, note, whose, entry))
    return _kept_within_bounds(battle, player, key, worth[VP]) if VP in worth else battle


def _kept_within_bounds(battle: FileBattle, player: int, key: str, points: int) -> FileBattle:
    score = battle.rules.score.get(key)
    group = score and _group(battle, score)
    bounds = {key: score.cap if score else None, "": battle.rules.cap}
    if score and group:
        bounds[group.key] = group.cap
        if group.best_only:
            battle, points = _beyond_the_best(battle, player, score, group, points)
    floor = battle.rules.win.never_below
    if floor is not None and (short := min(-points, floor - battle.total_earned(player, VP))) > 0:
        battle, points = battle.award(player, short, FLOOR), points + short
    by_span = {name: _by_span(cap) for name, cap in bounds.items()}
    if score and score.when is When.GAME_END:
        by_span = {
            n: {s: most for s, most in c.items() if s is Span.GAME} for n, c in by_span.items()
        }
    return caps.capped(battle, player, points, by_span, note=battle.book.rule_for[key].name)


def _beyond_the_best(
    battle: FileBattle, player: int, score: Score, group: Group, points: int
) -> tuple[FileBattle, int]:
    """A score that passes the round's best takes over what that was paid, and adds the rest."""
    caps_of = _by_span(score.cap)
    turn_cap = caps_of.pop(Span.TURN, None)
    so_far = _ON_ITS_OWN_THIS_TURN.of(battle, player, score.key)
    added = points if turn_cap is None else min(points, turn_cap - so_far)
    for track in (_ON_ITS_OWN, _ON_ITS_OWN_THIS_TURN):
        battle = track.add(battle, player, score.key, by=added)
    this_round = caps.paid(battle, player, score.key, Span.ROUND)
    room = (
        most - caps.paid(battle, player, score.key, span) + this_round
        for span, most in caps_of.items()
    )
    own = min([_ON_ITS_OWN.of(battle, player, score.key), *room])
    contest, kept = (player, group.key, score.when is When.GAME_END), 0
    best, to_beat = _BEST.of(battle, *contest)
    if best == score.key or (points > 0 and own > to_beat):
        battle = _BEST.set(battle, *contest, to=(score.key, own))
        battle = caps.moved(battle, player, best, score.key) if best else battle
        kept = max(0, min(points, own - caps.paid(battle, player, score.key, Span.ROUND)))
    if kept < points:
        battle = battle.award(player, kept - points, BEST_ONLY, note=group.name)
    return battle, min(kept, points)


def _is_counted(battle: FileBattle, score: Score, player: int) -> bool:
    return score.when is When.GAME_END or not battle.absence(player)


def _is_their_time(battle: FileBattle, score: Score, player: int) -> bool:
    is_theirs = player == battle.active or score.any_turn or score.when is not When.TURN_END
    is_able = _is_counted(battle, score, player) and battle.is_side(player, score.side)
    return is_theirs and is_able and battle.is_in_season(score)


def is_due(battle: FileBattle, score: Score, player: int) -> bool:
    """Whether a score that waits for its time is the player's to be paid now."""
    return _is_their_time(battle, score, player) and battle.applies(score, player)


def may_be_due(battle: FileBattle, score: Score, player: int) -> bool:
    """An `if` that the same count can change is left until the count is in."""
    if score.key in battle.book.undecided:
        return _is_their_time(battle, score, player)
    return is_due(battle, score, player)


def claimants(battle: FileBattle, score: Score) -> list[int]:
    """Whose counts it needs. One that must be beaten is needed even if it cannot score."""
    able = (player for player in battle.players if may_be_due(battle, score, player))
    due = [player for player in able if not limit_reached(battle, score, player)]
    if due and (names.compares(score) or score.key in battle.book.compared):
        return [player for player in battle.players if _is_counted(battle, score, player)]
    return due


def settled(battle: FileBattle, when: When) -> FileBattle:
    """Pays every score of this time, in the file's order. Each is paid to all players at once."""
    before, battle = battle, names.TURN_CLOSING.set(battle, to=when is When.TURN_END)
    for score in battle.rules.score.values():
        if score.when is when:
            battle = _settled(battle, score)
    if when is When.TURN_END:
        battle = _without_turns_claims(battle)
    for player in battle.players:
        if gained := gains(before, battle, player):
            battle = battle.remarking(f"{battle.name(player)} {gained}")
    return battle


def _without_turns_claims(battle: FileBattle) -> FileBattle:
    """The next turn has a count of its own."""
    for score in battle.rules.score.values():
        for player in battle.players if score.when is When.TURN_END else ():
            for kind in (*score.kinds, ""):
                battle = CLAIMED.set(battle, player, score.key, kind, to=None)
            battle = DICE.set(battle, player, score.key, to=())
    return names.TURN_CLOSING.set(battle, to=False)


def _settled(battle: FileBattle, score: Score) -> FileBattle:
    due = [player for player in battle.players if is_due(battle, score, player)]
    worked = sorted({*due, *claimants(battle, score)}) if score.auto else []
    up = score.round_up
    for player, count in [(p, battle.worked_out(score.auto, p, up=up)) for p in worked]:
        battle = CLAIMED.set(battle, player, score.key, "", to=count)
    due = [player for player in due if not limit_reached(battle, score, player)]
    is_worked_out = score.auto or slug(score.count) in battle.book.markers
    if score.only_one and is_worked_out and sum(_scores(battle, score, p) for p in due) > 1:
        for player in due if score.auto else ():
            battle = CLAIMED.set(battle, player, score.key, "", to=0)
        return battle
    before, when = battle, f"{battle.rules.rounds.called} {battle.round}"
    for player in due:
        subjects = _fresh_markers(before, score, player)
        for kind in score.kinds or ("",):
            counts = partial(_count, before, score, kind)
            battle = with_count(battle, score, player, kind, counts(player))
            dice = DICE.of(before, player, score.key)
            if worth := amounts.worth(before, score, player, counts, kind, dice):
                notes = (kind and score.kinds[kind].name, when * (score.when is not When.GAME_END))
                battle = pay(battle, player, score.key, worth, note=in_turn(filter(None, notes)))
        if gains(before, battle, player) or (_is_unpaid(score) and _scores(before, score, player)):
            for subject in (None,) if subjects is None else subjects:
                battle = limit_used(battle, score, player, subject)
    return battle


def _is_unpaid(score: Score) -> bool:
    return not (score.bands or names.formulas(score))


def _scores(battle: FileBattle, score: Score, player: int) -> bool:
    """Whether the player's count, and any roll, are enough."""
    counts, dice = partial(_count, battle, score, ""), DICE.of(battle, player, score.key)
    if not _is_unpaid(score):
        return bool(amounts.worth(battle, score, player, counts, "", dice))
    others = [counts(each) for each in battle.players if each != player]
    return bool(amounts.times(score, counts(player), others)) and not amounts.is_failed(score, dice)


def _fresh_markers(battle: FileBattle, score: Score, player: int) -> list[int] | None:
    """Where each marker has a limit of its own: those held that can still score."""
    kind = battle.book.markers.get(slug(score.count))
    if kind is None or not any(is_for_each for *_, is_for_each in _limits(battle, score)):
        return None
    held = (number for number, holder in enumerate(battle.holders(kind), 1) if holder == player)
    return [number for number in held if not limit_reached(battle, score, player, number)]


def _count(battle: FileBattle, score: Score, kind: str, player: int) -> int:
    if not _is_counted(battle, score, player):
        return 0
    fresh = _fresh_markers(battle, score, player)
    return battle.claimed(score, player, kind) if fresh is None else len(fresh)


def gains(before: FileBattle, after: FileBattle, player: int) -> str:
    """Such as "+2 VP, +1 XP". Points that a cap took back read as +0."""
    totals: Amounts = {}
    for award in after.earned[len(before.earned) :]:
        if award.player == player:
            totals[award.currency] = totals.get(award.currency, 0) + award.amount
    return in_turn(f"{signed(amount)} {currency.label}" for currency, amount in totals.items())
