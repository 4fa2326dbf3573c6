"""A file's rules in plain words, for its pages and for the reason behind each point."""

import re
from collections.abc import Iterable, Iterator, Sequence

from rules_core.battle.awards import VP
from rules_core.scenario_files import names, reading_aloud
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.vocabulary import (
    Asked,
    Cap,
    Choice,
    Conditional,
    Counter,
    DiceTable,
    End,
    Group,
    HowOften,
    Line,
    Markers,
    Paying,
    Pays,
    Reward,
    Rules,
    Score,
    State,
    Step,
    Thing,
    When,
)
from rules_core.tabletop.geometry import Unit
from rules_core.words import counted, listed

_WHO = {"everyone": "", "winner": "For the winner", "loser": "For a loser", "draw": "In a draw"}


def sentence(text: str) -> str:
    return text and text[0].upper() + text[1:] + "." * (text[-1] not in ".!?…")


def _sentences(*texts: str) -> str:
    return " ".join(sentence(each) for each in texts if each)


def pays(rules: Rules, amounts: Pays, *, multiplied: bool = False) -> str:
    return listed(_paid_in(rules, kind.label, each, multiplied) for kind, each in amounts.items())


def _paid_in(rules: Rules, currency: str, formulas: Sequence[Formula], multiplied: bool) -> str:
    several = len(formulas) > 1
    shown = [reading_aloud.amount(rules, n, in_a_product=several or multiplied) for n in formulas]
    by_round = f" ({rules.rounds.called} by {rules.rounds.called})" * several
    if any(re.search("[a-z]", each) for each in shown):
        return f"{currency} equal to {listed(shown, 'then')}{by_round}"
    return f"{listed(shown, 'then')} {currency}{by_round}"


def result(rules: Rules, paying: Paying) -> str:
    """Of a roll on a dice table."""
    return _sentences(paying.name, paying.text, pays(rules, paying.pays))


def about(rules: Rules, thing: Thing) -> str:
    """The author's words for anything that has a name, and then what its keys say."""
    said: Iterable[str] = ()
    match thing:
        case Line():
            said = [line(rules, thing)]
        case End():
            said = [ending(rules, thing)]
        case Group():
            members = [n.name for n in rules.score.values() if slug(n.group) == thing.key]
            bounds = listed(_group_bounds(rules, thing))
            said = [": ".join(filter(None, (listed(members), bounds)))]
        case Asked() | Counter() | State():
            said = [*_kept(rules, thing), f"{thing.side} only" * bool(thing.side)]
        case Choice():
            said = _chosen(thing)
        case DiceTable():
            said = [_rolled(rules, thing)]
    return _sentences(thing.text, *said)


def line(rules: Rules, line: Line) -> str:
    """When it pays, how much and within what bounds."""
    bounds = _bounds(rules, line) if isinstance(line, Score) else ()
    kinds = (f"{each.name}: {each.text}" for each in line.kinds.values() if each.text)
    return _sentences(_terms(rules, line), *kinds, *bounds)


def in_brief(rules: Rules, score: Score) -> str:
    """Without its bounds."""
    return _sentences(score.text, _terms(rules, score))


def _terms(rules: Rules, line: Line) -> str:
    opening = [_WHO[line.for_], "if earned" * line.ask] if isinstance(line, Reward) else []
    opening += [_when(rules, line)] if isinstance(line, Score) else []
    start = ", ".join(filter(None, [*opening, *_conditions(rules, line)]))
    return f"{start}: {_paid(rules, line)}" if start else _paid(rules, line)


def _kept(rules: Rules, thing: Asked | Counter | State) -> Iterator[str]:
    whose = "one for the whole table" if thing.shared else "one for each player"
    if isinstance(thing, Asked):
        options = (n.name + f" ({n.text})" * bool(n.text) for n in thing.options.values())
        span = f" from {thing.least} to {thing.most}" * (thing.most != Asked.most)
        yield listed(options, "or") or ("yes or no" if thing.yes_no else f"a number{span}")
        yield "each player answers" * (not thing.shared and not thing.side)
        return
    yield f"it is reset each {rules.rounds.called}" * (thing.lasts == "round")
    if isinstance(thing, Counter):
        start = reading_aloud.amount(rules, thing.start) if thing.start else "0"
        yield f"{whose}, starting at {start}"
        yield f"it stays from {thing.least} to {thing.most}" * (thing.most != Counter.most)
    else:
        yield "that player is out of the game" * thing.leaves
        yield "only one player at a time" * thing.only_one
        yield whose * thing.shared


def _chosen(choice: Choice) -> Iterator[str]:
    who = choice.side or "each player"
    number = "one" if choice.pick == 1 else choice.pick
    yield f"{who} chooses {number}{', in secret' * choice.secret}"
    yield "no two players can have the same" * choice.unique
    yield "it can be changed during the game" * choice.swap


def _rolled(rules: Rules, table: DiceTable) -> str:
    word = rules.rounds.called
    when = {
        "set-up": "during set-up",
        "round-start": f"as each {word} starts",
        "round-end": f"as each {word} ends",
        "game-end": "after the game",
    }.get(table.when, "when the rules call for it")
    if table.times:
        when += f" (number of rolls: {reading_aloud.amount(rules, table.times)})"
    return f"{'each player rolls' if table.each_player else 'roll'} {table.roll.upper()} {when}"


def how_many(kind: Markers) -> str:
    return reading_aloud.amount(Rules(), kind.number) if kind.number else str(len(kind.at) or 1)


def placing(kind: Markers) -> str:
    """Markers that the players place, and the limits on where."""
    show = Unit.INCHES.show
    limits = [f"more than {show(kind.apart)} apart"] * bool(kind.apart)
    limits += [f"more than {show(kind.from_edges)} from the table’s edges"] * bool(kind.from_edges)
    if kind.from_zones is not None:
        limits.append(
            f"more than {show(kind.from_zones)} " * bool(kind.from_zones) + "outside every zone"
        )
    number = how_many(kind)
    what = f"place {number} {kind.name} marker{'s' * (number != '1')}"
    if kind.number and kind.number.names:
        what = f"place {kind.name} markers ({number})"
    where = f", {listed(limits)}" if limits else " as the map shows" * bool(kind.at)
    return _sentences(what + where, "whoever takes one keeps it until another does" * kind.keeps)


def step(rules: Rules, step: Step) -> str:
    """What a step of the set-up says, and then what it does."""
    does = [f"settle: {listed(rules.ask[slug(n)].name for n in step.ask)}"] * bool(step.ask)
    does += [f"roll on the {rules.dice[slug(step.roll)].name} table"] if step.roll else []
    does += [f"roll off for {step.roll_off}"] * bool(step.roll_off)
    how = {"pick": "agree on", "roll-off": "roll off for", "draw": "draw lots for"}
    does += [f"{how[step.sides]} sides: {listed(rules.sides)}"] if step.sides else []
    does += [
        {"pick": "each player picks a zone", "draw": "draw lots for zones"}.get(step.zones, "")
    ]
    does += [placing(names.markers(rules)[slug(step.place)])] if step.place else []
    if choice := rules.choice.get(slug(step.pick)):
        does.append(f"{choice.name}: {next(_chosen(choice))}")
    return _sentences(step.say, *does)


def _when(rules: Rules, score: Score) -> str:
    return {
        When.ANY_TIME: "",
        When.TURN_END: "as anyone's turn ends" if score.any_turn else "as your turn ends",
        When.ROUND_END: f"as a {rules.rounds.called} ends",
        When.GAME_END: "at the end of the game",
    }[score.when]


def _conditions(rules: Rules, thing: Conditional) -> Iterator[str]:
    word = rules.rounds.called
    if thing.rounds:
        yield f"in {word}{'s' * (len(thing.rounds) > 1)} {listed(thing.rounds)}"
    if thing.from_round > 1:
        yield f"from {word} {thing.from_round}"
    if thing.until_round:
        yield f"up to {word} {thing.until_round}"
    if thing.side:
        yield f"{thing.side} only"
    if thing.if_:
        yield f"if {reading_aloud.statement(rules, thing.if_)}"


def _paid(rules: Rules, line: Line) -> str:
    is_multiplied = bool(line.count or line.auto) and not _uses_count(line)
    paid = pays(rules, line.pays, multiplied=is_multiplied)
    if line.kinds:
        kinds = ", ".join(
            f"{pays(rules, each.pays, multiplied=True) or 'nothing'} for {each.name}"
            for each in line.kinds.values()
        )
        paid = f"{paid} each, and by kind: {kinds}" if paid else kinds
        paid += f", for every {line.per}{' or part' * line.round_up}" * (line.per > 1)
    elif line.bands:
        bands = ", ".join(f"{band.value} {VP.label} for {band}" for band in line.bands)
        what = _counted(rules, line) or "how often it happens"
        also = f"; also {paid}{' each' * (not _uses_count(line))}" * bool(paid)
        paid = f"{bands}{also}, counting {what}"
    elif _uses_count(line) and (flat := _without_count(line)) and flat != line.pays:
        whole = {currency: each for currency, each in line.pays.items() if currency not in flat}
        paid = f"{pays(rules, whole)}; also {pays(rules, flat, multiplied=True)} each"
        paid += _for_what(rules, line)
    elif paid:
        paid += _for_what(rules, line)
    if not paid:
        return "no points, but it is counted" + f" ({line.count})" * bool(line.count)
    return paid + f", on a D6 roll of {line.on}+" * bool(line.on)


def _counted(rules: Rules, line: Line) -> str:
    if line.auto:
        return reading_aloud.amount(rules, line.auto, in_a_product=True)
    if marker := names.markers(rules).get(slug(line.count)):
        return f"{marker.name} markers{' held' * _is_held(line)}"
    return line.count and f"“{line.count}”"


def _uses_count(line: Line) -> bool:
    return any("count" in each.names for each in names.formulas(line))


def _without_count(line: Line) -> Pays:
    return {
        currency: formulas
        for currency, formulas in line.pays.items()
        if not any("count" in each.names for each in formulas)
    }


def _is_held(line: Line) -> bool:
    return getattr(line, "when", "") != When.ANY_TIME


def _for_what(rules: Rules, line: Line) -> str:
    what = _counted(rules, line)
    counting = f", counting {what}" * bool(what)
    if _uses_count(line):
        return counting or ", counting how often it happens"
    if line.majority:
        least = f", with at least {line.at_least}" * bool(line.at_least)
        return f" for the most{' or joint most' * line.ties}{least}{counting}"
    if line.at_least:
        return f" for {line.at_least} or more{counting}"
    if line.per > 1:
        return f" for every {line.per}{' or part' * line.round_up}{counting}"
    if line.auto and reading_aloud.is_a_statement(rules, line.auto):
        return f" if {reading_aloud.statement(rules, line.auto)}"
    if line.auto:
        return f" × {what}" * (line.auto.constant != 1)
    if marker := names.markers(rules).get(slug(line.count)):
        return f" for each {marker.name}{' you hold' * _is_held(line)}"
    return f" each{counting}" * bool(what)


def _bounds(rules: Rules, score: Score) -> Iterator[str]:
    yield "only one player can claim it" * score.only_one
    yield "each count is paid by itself" * score.separately
    yield "round up" * (score.round_up and score.per == 1)
    marker = names.markers(rules).get(slug(score.count))
    yield how_often(
        rules, score.limit, marker.name if marker else "enemy" if score.against_enemy else "one"
    )
    yield cap(rules, score.cap)
    for_each = " for each one counted" * bool(score.count and not marker)
    for_each += ", whatever the roll" * bool(score.on)
    for key, change in score.changes.items():
        whose = "the enemy's" if score.against_enemy else "your"
        track = rules.track[slug(key)]
        name = track.name if track.shared else f"{whose} {track.name}"
        yield f"{name} goes {'up' if change > 0 else 'down'} by {abs(change)}{for_each}"
    group = rules.group.get(slug(score.group))
    if group and (shared := _group_bounds(rules, group)):
        yield f"for all of {group.name}: {listed(shared)}"


def _group_bounds(rules: Rules, group: Group) -> list[str]:
    best = f"only the best counts each {rules.rounds.called}" * group.best_only
    return list(filter(None, (cap(rules, group.cap), how_often(rules, group.limit), best)))


def whole_cap(rules: Rules) -> str:
    return sentence(
        f"from all the scores together: {cap(rules, rules.cap)}" * bool(cap(rules, rules.cap))
    )


def _spans(rules: Rules, per: Cap | HowOften) -> list[tuple[int, str]]:
    spans = (
        (per.turn, "a turn"),
        (per.round, f"a {rules.rounds.called}"),
        (per.game, "in the game"),
    )
    return [(most, span) for most, span in spans if most is not None]


def cap(rules: Rules, cap: Cap | None) -> str:
    spans = _spans(rules, cap) if cap else []
    return f"at most {listed(f'{most} VP {span}' for most, span in spans)}" * bool(spans)


def how_often(rules: Rules, limit: HowOften | None, each: str = "one") -> str:
    if limit is None:
        return ""
    words = {1: "once", 2: "twice"}
    times = listed(f"{words.get(n, f'{n} times')} {span}" for n, span in _spans(rules, limit))
    return times + f" for each {each}" * limit.each + ", between all the players" * limit.shared


def length(rules: Rules) -> str:
    rounds, word = rules.rounds, rules.rounds.called
    if rounds.most is None:
        return f"No limit on {word}s"
    said = counted(rounds.most, word) + " each" * (rounds.take_turns and word == "turn")
    if rounds.one_more_on:
        rolls = listed((f"{each}+" for each in rounds.one_more_on), "then")
        said += f", then one more on a {rolls}" + ", and so on" * rounds.keep_rolling
    return said


def duration(rules: Rules) -> str:
    said = length(rules)
    said = f"The game lasts {said}." if rules.rounds.most else f"There is {said.lower()}."
    return (
        said + f" Who goes first is settled each {rules.rounds.called}." * rules.rounds.initiative
    )


def ending(rules: Rules, end: End) -> str:
    causes = ["one player at most is left"] * end.last_one_left
    causes += [reading_aloud.statement(rules, end.auto)] if end.auto else []
    start = [f"when {listed(causes)}"] if causes else []
    if causes and end.when is not When.ANY_TIME:
        start.append(
            f"checked as a {'turn' if end.when is When.TURN_END else rules.rounds.called} ends"
        )
    opening = ", ".join([*start, *_conditions(rules, end)])
    outcome = {"score": "the game ends", "win": "you win outright", "lose": "you lose outright"}
    return sentence(f"{opening}: {outcome[end.result]}" if opening else outcome[end.result])


def how_to_win(rules: Rules, *, has_vp: bool) -> str:
    win, said = rules.win, []
    if win.goal:
        said.append(f"You can win only if {reading_aloud.statement(rules, win.goal)}")
    if (has_vp or win.by) and set(rules.players) != {1}:
        measure = (
            f"Compare {reading_aloud.amount(rules, win.by)}: the highest"
            if win.by
            else "The most VP"
        )
        said.append(f"{measure} wins" + f", by a lead of {win.lead} or more" * (win.lead > 1))
    if win.tie_breaks:
        ways = (_tie_break(rules, each) for each in win.tie_breaks)
        said.append(f"In a tie, {'; failing that, '.join(ways)}")
    if win.never_below is not None:
        said.append(f"A score cannot fall below {win.never_below}")
    for outcome, verb in (("win", "Win outright with"), ("lose", "Lose outright with")):
        if ends := [f"“{end.name}”" for end in rules.end.values() if end.result == outcome]:
            said.append(f"{verb} {listed(ends, 'or')}")
    return _sentences(*said) or "Score as much as you can."


def _tie_break(rules: Rules, formula: Formula) -> str:
    if reading_aloud.is_a_statement(rules, formula):
        return f"you win if {reading_aloud.statement(rules, formula)}"
    return f"you win if {reading_aloud.amount(rules, formula, in_a_product=True)} is highest"
