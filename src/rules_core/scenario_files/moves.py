"""What the players can do now, by a file's rules."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rules_core.battle.moves import (
    END,
    Ask,
    Item,
    More,
    Panel,
    PerPlayer,
    Reminder,
    Tap,
    draft,
    last_roll,
)
from rules_core.battle.questions import Count, Each, OneOf
from rules_core.battle.state import Stage
from rules_core.errors import RuleError
from rules_core.scenario_files import counting, events, rewards
from rules_core.scenario_files.battle import FileBattle
from rules_core.scenario_files.events import Chosen, Ended, Revealed, Rolled, Scored, StatusSet
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.names import CHOSEN, ROLLED
from rules_core.scenario_files.vocabulary import Choice, DiceTable, Score, When

_MOST_UNFOLDED = 4


def moves(battle: FileBattle) -> Iterator[Panel]:
    if battle.stage is Stage.ROLLING:
        yield last_roll(battle)
    elif battle.finished:
        due = [counting.reward_form(battle, p) for p in battle.players if rewards.due(battle, p)]
        yield from _panel("rewards", "Rewards", [*due, *_rolls(battle, "game-end")], ask=bool(due))
    else:
        choices = [
            each for choice in battle.rules.choice.values() for each in _open(battle, choice)
        ]
        yield from _panel("choices", "", choices, ask=True)
        yield from _play(battle) if battle.stage is Stage.PLAYING else counting.final_count(battle)


def _panel(name: str, title: str, items: list[Item], *, ask: bool = False) -> Iterator[Panel]:
    if items:
        yield Panel(name, title, items, question=ask)


def _play(battle: FileBattle) -> Iterator[Panel]:
    opening = [*_rolls(battle, "set-up"), *_rolls(battle, "round-start")]
    if events.WentFirst.is_open(battle):
        others = (each for each in battle.remaining if each != battle.active)
        opening += [Tap(f"{battle.name(p)} goes first", events.WentFirst(p)) for p in others]
    yield from _panel("opening", "", opening, ask=any(isinstance(each, Ask) for each in opening))
    deeds = {player: list(_deeds(battle, player)) for player in battle.remaining}
    if any(deeds.values()):
        yield Panel("deeds", "What happened?", [PerPlayer(deeds.__getitem__, list(deeds))])
    yield from _panel("secrets", "", list(_secrets(battle)))
    shared = [*_kept(battle, None), *counting.holders_now(battle), *_rolls(battle, "any-time")]
    yield from _panel("table", "", shared)
    title, form = counting.end_of_round(battle)
    endings = [
        Tap(end.name, Ended(end.key), detail=end.text or "Ends the game")
        for end in battle.rules.end.values()
        if end.result == "score" and not (end.auto or end.last_one_left)
    ]
    yield Panel(END, title, [*_rolls(battle, "round-end"), form, *endings])


def _deeds(battle: FileBattle, player: int) -> Iterator[Item]:
    for score in battle.rules.score.values():
        if score.when is When.ANY_TIME and _is_offered(battle, score, player):
            buttons = list(_buttons(battle, score, player))
            is_few = len(buttons) <= _MOST_UNFOLDED
            yield from buttons if is_few else [More(f"{score.key}-{player}", score.name, buttons)]
    yield from _kept(battle, player)
    for choice in battle.rules.choice.values():
        if choice.swap and CHOSEN.of(battle, player, choice.key):
            yield _choosing(battle, choice, player, f"Change: {choice.name}")
    for end in battle.rules.end.values():
        is_button = end.result != "score" and not (end.auto or end.last_one_left)
        if is_button and battle.is_side(player, end.side):
            detail = f"{'Wins' if end.result == 'win' else 'Loses'} the game"
            yield Tap(end.name, Ended(end.key, player), detail=detail)


def _is_offered(battle: FileBattle, score: Score, player: int) -> bool:
    """One that is out of season stays, disabled. One for a choice not made would be clutter."""
    if not battle.is_side(player, score.side):
        return False
    with suppress(RuleError):
        is_about_choice = score.if_ and any(
            name.partition(".")[0] in battle.rules.choice for name in score.if_.names
        )
        return not (score.if_ and is_about_choice) or battle.holds(score.if_, player)
    return True


def _buttons(battle: FileBattle, score: Score, player: int) -> Iterator[Item]:
    marker = battle.book.markers.get(slug(score.count))
    numbers = range(1, len(battle.holders(marker)) + 1) if marker else (None,)
    targets = (
        [each for each in battle.players if each != player] if score.against_enemy else (None,)
    )
    for kind in score.kinds or ("",):
        for target in targets:
            for number in numbers:
                details = (
                    score.kinds[kind].name if kind else "",
                    events.marker_name(battle, slug(score.count), number) if number else "",
                    battle.name(target) if target is not None and len(targets) > 1 else "",
                )
                label = ": ".join([score.name, *filter(None, details)])
                known = {"by": player, "line": score.key, "kind": kind, "target": target}
                asked = counting.dice(score, battle)
                if score.count and not marker:
                    asked["count"] = Count(score.count, 1, score.most)
                spent = events.barred(battle, score, player, number or target) if asked else ""
                if asked and not spent:
                    form = draft(Scored, **{**known, "count": 1, **asked}, marker=number)
                    form_id = slug(f"score {score.key} {player} {kind} {target} {number}")
                    yield Ask(form_id, "Score it", [form], title=label, text=score.text)
                else:
                    scored = Scored(player, score.key, 1, kind, target, number)
                    yield Tap(label, scored, spent=spent)


def _kept(battle: FileBattle, player: int | None) -> Iterator[Item]:
    belongs = partial(battle.belongs, player=player)
    for counter in battle.rules.track.values():
        for change, sign in ((1, "+1"), (-1, "−1")) if counter.buttons and belongs(counter) else ():
            moved = events.TrackMoved(counter.key, change, player)
            yield Tap(
                f"{counter.name} {sign}", moved, detail=f"Now {battle.counter(counter, player)}"
            )
    for state in filter(belongs, battle.rules.status.values()):
        is_on = battle.has(state, player)
        label = f"{state.name}: no longer" if is_on else state.name
        detail = state.text or "Leaves the game" * state.leaves
        yield Tap(label, StatusSet(state.key, player, not is_on), detail=detail)


def _rolls(battle: FileBattle, when: str) -> Iterator[Item]:
    for table in battle.rules.dice.values():
        if table.when == when:
            rollers = battle.players if battle.finished else battle.remaining
            for player in rollers if table.each_player else (None,):
                yield from _roll(battle, table, player)


def _roll(battle: FileBattle, table: DiceTable, player: int | None) -> Iterator[Item]:
    name = table.name if player is None else f"{battle.whose(player)} {table.name}"
    is_done, total = Rolled.is_done(battle, table, player), ROLLED.of(battle, table.key, player)
    if total and (is_done or table.when in ("any-time", "game-end")):
        yield Reminder(f"{name}, {total}", events.result_of(table, total), f"dice-{table.key}")
    if not is_done:
        dice = counting.dice_question(name, dice_of(table.roll))
        rolled = draft(Rolled, table=table.key, by=player, dice=dice)
        title = f"Roll: {name}" * (table.when in ("any-time", "round-end"))
        form_id = slug(f"roll {table.key} {player} {battle.round}")
        yield Ask(form_id, "Use these dice", [rolled], title=title, text=table.text)


def _open(battle: FileBattle, choice: Choice) -> Iterator[Item]:
    for player in events.unchosen(battle, choice.key):
        if battle.is_revealed(choice, player):
            yield _choosing(battle, choice, player)
        else:
            yield f"{battle.name(player)} must still choose in secret: {choice.name}."


def _choosing(battle: FileBattle, choice: Choice, player: int, title: str = "") -> Ask:
    others = (each for each in battle.players if each != player and choice.unique)
    taken = {key for other in others for key in CHOSEN.of(battle, other, choice.key)}
    options = [(key, each.name) for key, each in choice.options.items() if key not in taken]
    label = f"{battle.whose(player)} {choice.name}"
    picks = Each(
        "", OneOf("", options, random=True), choice.pick, tailor=lambda _: {"label": label}
    )
    chosen = draft(Chosen, by=player, choice=choice.key, options=picks)
    return Ask(f"choose-{choice.key}-{player}", "Choose", [chosen], title=title, text=choice.text)


def _secrets(battle: FileBattle) -> Iterator[Item]:
    def hidden(player: int) -> list[Choice]:
        own = (each for each in battle.rules.choice.values() if battle.is_side(player, each.side))
        return [choice for choice in own if not battle.is_revealed(choice, player)]

    if keepers := [player for player in battle.players if hidden(player)]:
        kinds = {choice.name for player in keepers for choice in hidden(player)}
        items = partial(_secret, battle)
        yield PerPlayer(
            lambda player: [each for choice in hidden(player) for each in items(choice, player)],
            keepers,
            secret=kinds.pop() if len(kinds) == 1 else "secrets",
        )


def _secret(battle: FileBattle, choice: Choice, player: int) -> Iterator[Item]:
    held = [choice.options[key] for key in CHOSEN.of(battle, player, choice.key)]
    yield from (Reminder(each.name, each.text) for each in held)
    if held:
        detail = "It can score only once it is revealed"
        yield Tap(f"Reveal: {choice.name}", Revealed(player, choice.key), detail=detail)
    yield _choosing(battle, choice, player, "Choose again" * bool(held))
