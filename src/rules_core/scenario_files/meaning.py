"""Reads a file's values as rules, and checks that the parts agree with one another."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace
from typing import Any

from rules_core.battle.awards import VP, Currency
from rules_core.errors import RuleError
from rules_core.scenario_files import names
from rules_core.scenario_files.formula import FUNCTIONS
from rules_core.scenario_files.keys import (
    NAME,
    Fault,
    Path,
    Place,
    did_you_mean,
    keys_of,
    many,
    record,
    slug,
    whole,
)
from rules_core.scenario_files.vocabulary import (
    FORMAT,
    MOST_MARKERS,
    Asked,
    Conditional,
    Layout,
    Line,
    Rules,
    Score,
    When,
)
from rules_core.tabletop.geometry import Battlefield

_DICE = re.compile(r"([1-9]?)d([2-9]|[1-9][0-9]|100)")
_ONE_ZONE = (Layout.CIRCLE, Layout.RING, Layout.RECTANGLE, Layout.POLYGON)


def read_rules(values: Any) -> tuple[Rules, list[Fault]]:
    """The rules can be played only if there is no fault."""
    version = values.get("format") if isinstance(values, dict) else None
    if whole(1).read(version, Place(), FORMAT) > FORMAT:
        newer = f"This needs a newer Tableside (format {version}; this copy reads {FORMAT})."
        return Rules(), [Fault(("format",), newer)]
    own = (
        many(NAME).read(values.get("currencies", []), Place(), ())
        if isinstance(values, dict)
        else ()
    )
    place = Place(currencies={slug(each): Currency(each) for each in (*own, *Currency)})
    rules: Rules = record(Rules).read(values, place, Rules())
    is_sound, own_faults = not place.faults, len(place.faults)
    _check_formulas(rules, place)
    for check in (_check_whole, _check_map, _check_markers, _check_sides, _check_setup):
        check(rules, place)
    for section, key, problem in _other_problems(rules):
        place.at(section, key).note(problem)
    for score in rules.score.values():
        _check_line(score, place.at("score", score.key), is_sound=is_sound)
        _check_score(rules, score, place.at("score", score.key))
    for reward in rules.reward.values():
        _check_line(reward, place.at("reward", reward.key), is_sound=is_sound)
        if reward.bands or any(VP in pays for pays in names.pays_of(reward)):
            place.at("reward", reward.key).note(
                'a reward cannot pay VP. Use a score at "game-end".'
            )
    others = [replace(fault, is_about_others=True) for fault in place.faults[own_faults:]]
    return rules, [*map(_with_advice, place.faults[:own_faults]), *others]


def dice_of(roll: str) -> tuple[int, ...]:
    """The sides of each die in a dice table's roll, or none if it is not one."""
    found = _DICE.fullmatch(slug(roll).replace("-", ""))
    if not found:
        return ()
    return (6, 6) if found[0] == "d66" else (int(found[2]),) * int(found[1] or 1)


def _with_advice(fault: Fault) -> Fault:
    """In TOML, a key belongs to the heading above it."""
    key = slug(fault.path[-1]) if len(fault.path) > 1 else ""
    is_unknown = re.match(r"`[^`]*`: (did you mean|expected)", fault.message)
    if is_unknown and key == "if" and slug(fault.path[0]) == "dice":
        return Fault(fault.path, "`if`: a dice table takes its condition in `times`.")
    if is_unknown and key == "score" and slug(fault.path[0]) == "example":
        return Fault(fault.path, "`score`: did you mean `vp`?")
    if not is_unknown or key not in keys_of(Rules):
        return fault
    return Fault(fault.path, f"`{key}`: move this above the first [heading] in its block.")


def _require(name: str, known: Iterable[str], place: Place) -> None:
    options = list(known)
    if name and slug(name) not in options:
        place.note(f"there is no `{name}`: {did_you_mean(slug(name), options)}")


def _check_whole(rules: Rules, place: Place) -> None:
    if not rules.players:
        place.at("players").note("give at least one number.")
    for key, name in (("game", rules.game), ("title", rules.id or rules.title)):
        if name and not slug(name):
            place.at(key).note("this needs a letter or a digit, to make an address from.")
    for band in rules.table:
        try:
            Battlefield(*band.value)
        except RuleError as error:
            place.at("table").note(str(error))
    sized = [n for n in rules.players for band in rules.table if band.least <= n <= band.most]
    if rules.table and (missing := set(rules.players) - set(sized)):
        place.at("table").note(f"there is no size for {min(missing)} players.")
    if rules.rounds.one_more_on and not rules.rounds.most:
        place.at("rounds", "one-more-on").note("give `most` too, to say when the die is rolled.")
    if rules.rounds.initiative and not rules.rounds.take_turns:
        place.at("rounds", "initiative").note("this goes with `take-turns = true`.")
    taken = dict.fromkeys(
        [*names.BUILT_IN, *FUNCTIONS, "and", "or", "not", "held", "win", "end"], "formulas"
    )
    taken |= dict.fromkeys(map(slug, rules.sides), "a side")
    for section, things in names.sections(rules).items():
        for key in things:
            if key in taken:
                place.at(section, key).note(f"this name is already used by {taken[key]}.")
            taken[key] = f"[{section}.{key}]"


def _check_formulas(rules: Rules, place: Place) -> None:
    known = names.readers(rules)
    for path, formula in place.formulas:
        here, section = place.at(*path), slug(path[0])
        for name in dict.fromkeys(formula.names):
            if name not in known and name != "count":
                is_sum = all(part in known or part.isdecimal() for part in name.split("-"))
                advice = "put spaces around a minus sign." if is_sum else did_you_mean(name, known)
                here.note(f"there is no `{name}`: {advice}")
            elif name in names.OF_THE_RESULT and not _is_afterwards(rules, path):
                here.note(f"`{name}` is known only afterwards, so only a reward can use it.")
            elif name == "count" and not _is_an_amount(here):
                here.note("`count` can be used only in what a score or a reward pays.")
        for name, given in formula.look_ups:
            _require(name, [*rules.lookup, *FUNCTIONS], here)
            if name in rules.lookup and given != 1 + bool(rules.lookup[name].rows):
                here.note(f"write `{name}({'row, ' * bool(rules.lookup[name].rows)}number)`.")
        if formula.dice and not (_is_an_amount(here) or section == "map"):
            here.note("dice can be rolled only in what a score or a reward pays.")


def _is_afterwards(rules: Rules, path: Path) -> bool:
    table = rules.dice.get(slug(path[1])) if slug(path[0]) == "dice" else None
    return slug(path[0]) == "reward" or (table is not None and table.when == "game-end")


def _is_an_amount(place: Place) -> bool:
    steps = [slug(step) for step in place.path if isinstance(step, str)]
    is_paid = steps[-1] in place.currencies and len(steps) > 2
    return steps[0] in ("score", "reward") and is_paid


def _check_map(rules: Rules, place: Place) -> None:
    if (rules.map.zones or any(each.at for each in rules.map.markers)) and not rules.table:
        place.at("map").note("a map needs the table's size, such as `table = [36, 36]`.")
    for index, zones in enumerate(rules.map.zones):
        here = place.at("map", "zones", index)
        if zones.layout is Layout.POLYGON:
            if len(zones.points) < 3:
                here.note("a polygon needs three or more `points`.")
        elif zones.layout not in (None, Layout.HALVES, Layout.QUARTERS) and not any(zones.size):
            here.note(f"the layout `{zones.layout}` needs a `size`.")
        if any(size < 0 for size in zones.size):
            here.at("size").note("this cannot be less than 0.")
        if zones.layout not in _ONE_ZONE and (zones.at or zones.side or zones.player):
            here.note("`at`, `side` and `player` are for a circle, ring, rectangle or polygon.")
        _require(zones.side, map(slug, rules.sides), here.at("side"))


def _check_markers(rules: Rules, place: Place) -> None:
    seen = set()
    for index, markers in enumerate(rules.map.markers):
        here = place.at("map", "markers", index)
        spans = (names.marker_counts(markers, each) for each in rules.players)
        if markers.name and (not slug(markers.name) or slug(markers.name) in seen):
            here.at("name").note("each kind of marker needs a name of its own.")
        elif markers.at and markers.number:
            here.at("number").note("give either `at` or `number`.")
        elif (number := markers.number) and ({*number.names} - {"players"} or number.look_ups):
            here.at("number").note("this takes numbers, dice and `players` alone.")
        elif not all(1 <= span[0] <= span[-1] <= MOST_MARKERS for span in spans):
            here.at("number").note(f"there must be 1 to {MOST_MARKERS} of each marker.")
        seen.add(slug(markers.name))


def _check_sides(rules: Rules, place: Place) -> None:
    for section, things in names.sections(rules).items():
        for thing in things.values():
            here = place.at(section, thing.key)
            _require(getattr(thing, "side", ""), map(slug, rules.sides), here.at("side"))
            if isinstance(thing, Conditional) and thing.from_round > (thing.until_round or 99):
                here.at("until-round").note("this comes before `from-round`.")


def _check_setup(rules: Rules, place: Place) -> None:
    for index, step in enumerate(rules.setup):
        here = place.at("setup", index)
        for name in step.ask:
            _require(name, rules.ask, here.at("ask"))
        at_set_up = [key for key, table in rules.dice.items() if table.when == "set-up"]
        if slug(step.roll) in set(rules.dice) - set(at_set_up):
            here.at("roll").note('that dice table needs `when = "set-up"`.')
        _require(step.roll, rules.dice, here.at("roll"))
        _require(step.pick, rules.choice, here.at("pick"))
        _require(step.place, names.markers(rules), here.at("place"))
        deeds = (step.ask, step.roll, step.roll_off, step.sides, step.zones, step.place, step.pick)
        if sum(map(bool, deeds)) > 1:
            here.note("a step does one thing. Start another with [[setup]].")
        if step.sides and not rules.sides:
            here.at("sides").note('name them first, such as `sides = ["Attacker", "Defender"]`.')
        if step.zones and not rules.map.zones:
            here.at("zones").note("the [map] has none.")


def _dice_problems(rules: Rules) -> Iterator[tuple[str, str, str]]:
    for key, table in rules.dice.items():
        if not dice_of(table.roll):
            yield "dice", key, '`roll` takes dice such as "d6", "2d6" or "d66".'
        if not table.each_player and any(band.value.pays for band in table.results or ()):
            yield "dice", key, "a result can pay only with `each-player = true`."
        if table.times and table.when == "set-up":
            yield "dice", key, "set-up has one roll on a table, so leave out `times`."
        if table.when == "game-end" and any(VP in band.value.pays for band in table.results or ()):
            yield "dice", key, "this is rolled after the result, so it cannot pay VP."


def _other_problems(rules: Rules) -> Iterator[tuple[str, str, str]]:
    yield from _dice_problems(rules)
    yield from (("ask", key, why) for key, ask in rules.ask.items() if (why := _ask_problem(ask)))
    for key, choice in rules.choice.items():
        needed = choice.pick * (max(rules.players, default=1) if choice.unique else 1)
        if choice.options is not None and len(choice.options) < needed:
            yield "choice", key, f"this needs at least {needed} `options`."
        if choice.secret and (choice.unique or choice.swap):
            yield (
                "choice",
                key,
                "a secret choice cannot be `unique` or `swap`, which would reveal it.",
            )
    for key, look_up in rules.lookup.items():
        if sum(map(bool, (look_up.bands, look_up.steps, look_up.rows))) != 1:
            yield "lookup", key, "give one of `bands`, `steps` or `rows`."
    for key, end in rules.end.items():
        if end.when is When.TURN_END and not rules.rounds.take_turns:
            yield "end", key, 'use "round-end", or add `take-turns = true` to `rounds`.'
    for key, reward in rules.reward.items():
        if reward.ask and reward.auto:
            yield "reward", key, "`auto` asks nothing, so it cannot go with `ask`. Use `if`."
    for key, status in rules.status.items():
        if status.leaves and (status.shared or status.only_one or status.lasts != "game"):
            yield "status", key, "`leaves` cannot go with `shared`, `only-one` or `lasts`."


def _ask_problem(ask: Asked) -> str:
    if ask.least > ask.most:
        return "`least` is more than `most`."
    try:
        names.answer(ask, ask.default)
    except RuleError as error:
        return f"`default` will not do. {error}" if ask.default is not None else ""
    return ""


def _check_line(line: Line, place: Place, *, is_sound: bool) -> None:
    shapes = {"per": line.per > 1, "bands": line.bands, "majority": line.majority or line.at_least}
    shapes["count"] = any("count" in each.names for each in names.formulas(line))
    if sum(map(bool, shapes.values())) > 1:
        place.note("use one of `per`, `bands`, `majority` or `at-least`, or `count` in a formula.")
    if line.auto and (line.count or line.kinds):
        place.note("`auto` gives the count, so it cannot go with `count` or `kinds`.")
    if line.kinds and (line.bands or line.majority or line.at_least or line.per > 1):
        place.note("`kinds` cannot go with `per`, `bands`, `majority` or `at-least`.")
    if line.ties and not line.majority:
        place.at("ties").note("this goes with `majority = true`.")
    is_button = isinstance(line, Score) and line.when is When.ANY_TIME
    needs_number = line.per > 1 or line.bands or (line.at_least or 1) > 1
    if is_sound and needs_number and not (is_button or line.count or line.auto or line.kinds):
        place.note("say what is counted, with `count` or `auto`.")
    if line.bands and VP in line.pays:
        place.note("`bands` gives the VP, so leave out `vp`.")
    if names.rolls_dice(line) and line.kinds:
        place.note("`kinds` cannot go with dice. Give each kind a heading of its own.")
    if is_sound and not isinstance(line, Score) and not names.formulas(line):
        place.note("say what it pays, such as `xp = 1`.")


def _read_too_soon(rules: Rules, score: Score) -> Iterator[str]:
    read, order = names.read_now(score), list(rules.score)
    for key in order[order.index(score.key) + 1 :]:
        if read[key] and rules.score[key].auto and rules.score[key].when is score.when:
            yield key


def _check_score(rules: Rules, score: Score, place: Place) -> None:
    _require(score.group, rules.group, place.at("group"))
    for name in score.changes:
        _require(name, rules.track, place.at("changes"))
    if score.when is When.ANY_TIME and (score.auto or score.majority or score.only_one):
        place.note('`auto`, `majority` and `only-one` need a `when`, such as "round-end".')
    if score.when is not When.ANY_TIME and (
        score.against_enemy or score.changes or score.separately
    ):
        place.note('`against-enemy`, `changes` and `separately` are for a score at "any-time".')
    if score.when is When.TURN_END and not rules.rounds.take_turns:
        place.at("when").note('use "round-end", or add `take-turns = true` to `rounds`.')
    if score.any_turn and score.when is not When.TURN_END:
        place.at("any-turn").note('this goes with `when = "turn-end"`.')
    if score.kinds and slug(score.count) in names.markers(rules):
        place.note("`kinds` cannot go with a `count` of markers.")
    count = slug(score.count)
    has_subjects = score.against_enemy or count in names.markers(rules)
    if score.limit and score.limit.each and not has_subjects:
        place.at("limit").note("`each` needs a `count` of markers, or `against-enemy`.")
    for later in _read_too_soon(rules, score):
        place.note(f"`{later}` is not worked out until after this. Move it further up the file.")
    if count not in names.markers(rules) and count.removesuffix("s") in names.markers(rules):
        place.at("count").note(f"to count markers, write their name: `{count[:-1]}`.")
