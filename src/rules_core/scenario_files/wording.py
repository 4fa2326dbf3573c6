"""A file's rules in plain words, for its pages and for the reason behind each point."""

from collections.abc import Iterator, Sequence

from rules_core.battle.awards import VP
from rules_core.scenario_files import names
from rules_core.scenario_files.formula import Formula
from rules_core.scenario_files.keys import slug
from rules_core.scenario_files.vocabulary import (
    Cap,
    Conditional,
    End,
    HowOften,
    Line,
    Paying,
    Pays,
    Reward,
    Rules,
    Score,
    When,
)
from rules_core.words import counted, listed

_WHO = {"everyone": "", "winner": "For the winner", "loser": "For a loser", "draw": "In a draw"}


def amount(formulas: Sequence[Formula]) -> str:
    shown = [each.text if each.constant is not None else _formula(each) for each in formulas]
    return shown[0] if len(shown) == 1 else f"{listed(shown, 'then')} (by round)"


def _formula(formula: Formula) -> str:
    text = formula.text.replace("*", "×")
    return text.upper() if not formula.names and formula.dice and "(" not in text else f"“{text}”"


def pays(amounts: Pays) -> str:
    return listed(f"{amount(each)} {currency.label}" for currency, each in amounts.items())


def sentence(text: str) -> str:
    return text and text[0].upper() + text[1:] + "." * (text[-1] not in ".!?…")


def result(paying: Paying) -> str:
    """Of a roll on a dice table."""
    return " ".join(
        sentence(each) for each in (paying.name, paying.text, pays(paying.pays)) if each
    )


def line(rules: Rules, line: Line) -> str:
    """When it pays, how much and within what bounds."""
    opening = [_WHO[line.for_]] if isinstance(line, Reward) else []
    opening += [_when(rules, line)] if isinstance(line, Score) else []
    start = ", ".join(filter(None, [*opening, *_conditions(rules, line)]))
    paid = _paid(rules, line)
    sentences = [f"{start}: {paid}" if start else paid]
    if isinstance(line, Score):
        sentences += _bounds(rules, line)
    return " ".join(f"{each[0].upper()}{each[1:]}." for each in sentences if each)


def _when(rules: Rules, score: Score) -> str:
    return {
        When.ANY_TIME: "",
        When.TURN_END: "as your turn ends",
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
        yield f"if {test(rules, thing.if_)}"


def test(rules: Rules, formula: Formula) -> str:
    """In words if it is only a status or a choice, and otherwise as the author wrote it."""
    key, _, option = formula.tree[1].partition(".") if formula.tree[0] == "name" else ("", "", "")
    if key in rules.status:
        return f"“{rules.status[key].name}”"
    if key in rules.choice and option:
        return f"you chose {rules.choice[key].options[option].name}"
    if key in rules.ask:
        ask = rules.ask[key]
        return f"{ask.name} is {ask.options[option].name}" if option else f"“{ask.name}”"
    return _formula(formula)


def _paid(rules: Rules, line: Line) -> str:
    paid = pays(line.pays)
    if line.kinds:
        kinds = "; ".join(
            f"{each.name} {pays(each.pays) or 'nothing'}" for each in line.kinds.values()
        )
        paid = f"{paid} each, and by kind: {kinds}" if paid else kinds
    elif line.bands:
        bands = ", ".join(f"{band} pays {band.value} {VP.label}" for band in line.bands)
        paid = f"by the count of {line.count or line.name}: {bands}"
    elif paid:
        paid += _for_what(rules, line)
    return (paid or "no points, but it is counted") + f", on a roll of {line.on}+" * bool(line.on)


def _for_what(rules: Rules, line: Line) -> str:
    is_held = (
        slug(line.count) in names.markers(rules) and getattr(line, "when", "") != When.ANY_TIME
    )
    what = f"{line.count} markers held" if is_held else line.count
    if line.auto:
        what = _formula(line.auto)
        if line.auto.constant is not None:
            return ""
    if any("count" in each.names for formulas in line.pays.values() for each in formulas):
        return f", where count is {what or 'how often it has happened'}"
    if line.majority:
        what += ", even if level" * line.ties
        return f" for the most: {what}" + f", and at least {line.at_least}" * bool(line.at_least)
    if line.at_least:
        return f" for {line.at_least} or more" + f": {what}" * bool(what)
    if line.per > 1:
        return f" for every {line.per}{' or part' * line.round_up}" + f": {what}" * bool(what)
    if line.auto:
        return f" if {what}" if line.auto.is_a_test else f" × {what}"
    return f" for each {line.count}{' you hold' * is_held}" if line.count else ""


def _bounds(rules: Rules, score: Score) -> Iterator[str]:
    yield "only one player can claim it" * score.only_one
    yield "each count is paid by itself" * score.separately
    yield how_often(rules, score.limit)
    yield cap(rules, score.cap)
    for key, change in score.changes.items():
        whose = "the enemy's" if score.against_enemy else "your"
        track = rules.track[slug(key)]
        name = track.name if track.shared else f"{whose} {track.name}"
        yield f"{name} goes {'up' if change > 0 else 'down'} by {abs(change)}"
    if group := rules.group.get(slug(score.group)):
        shared = [cap(rules, group.cap), how_often(rules, group.limit)]
        shared.append(f"only the best counts each {rules.rounds.called}" * group.best_only)
        if any(shared):
            yield f"for all of {group.name}: {listed(filter(None, shared))}"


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


def how_often(rules: Rules, limit: HowOften | None) -> str:
    if limit is None:
        return ""
    words = {1: "once", 2: "twice"}
    times = listed(f"{words.get(n, f'{n} times')} {span}" for n, span in _spans(rules, limit))
    return times + " for each" * limit.each + ", between all the players" * limit.shared


def length(rules: Rules) -> str:
    rounds, word = rules.rounds, rules.rounds.called
    if rounds.most is None:
        return f"No limit on {word}s"
    said = counted(rounds.most, word) + " each" * (rounds.take_turns and word == "turn")
    if rounds.one_more_on:
        rolls = listed((f"{each}+" for each in rounds.one_more_on), "then")
        said += f", then one more on a {rolls}" + ", and so on" * rounds.keep_rolling
    return said


def ending(rules: Rules, end: End) -> str:
    causes = ["one player at most is left"] * end.last_one_left
    causes += [test(rules, end.auto)] if end.auto else []
    start = [f"when {listed(causes)}"] if causes else []
    start += [f"checked as a {rules.rounds.called} ends"] * bool(
        causes and end.when is When.ROUND_END
    )
    opening = ", ".join([*start, *_conditions(rules, end)])
    outcome = {"score": "the game ends", "win": "that player wins", "lose": "that player loses"}
    said = f"{opening}: {outcome[end.result]}" if opening else outcome[end.result]
    return f"{said[0].upper()}{said[1:]}."


def how_to_win(rules: Rules, *, has_vp: bool) -> str:
    win, sentences = rules.win, []
    if win.goal:
        sentences.append(f"To win, you need {test(rules, win.goal)}.")
    if (has_vp or win.by) and rules.players != (1,):
        measure = f"The highest {_formula(win.by)}" if win.by else "The most VP"
        sentences.append(
            f"{measure} wins" + f", by a lead of {win.lead} or more" * (win.lead > 1) + "."
        )
    if win.tie_breaks:
        sentences.append(
            f"A tie goes to the higher {listed(map(_formula, win.tie_breaks), 'then')}."
        )
    for outcome, verb in (("win", "Win outright by"), ("lose", "Lose outright by")):
        if ends := [end.name for end in rules.end.values() if end.result == outcome]:
            sentences.append(f"{verb}: {listed(ends, 'or')}.")
    return " ".join(sentences) or "Score as much as you can."
