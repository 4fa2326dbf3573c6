"""Each part of a file's rules, as Markdown. Whatever an author wrote goes through `literal`."""

from collections.abc import Callable, Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, replace
from textwrap import indent
from typing import Any

from rules_core.battle import Battle, report
from rules_core.battle.awards import VP
from rules_core.log import Log
from rules_core.scenario_files import examples, layout, wording
from rules_core.scenario_files.keys import Band, label
from rules_core.scenario_files.scenario import Book
from rules_core.scenario_files.vocabulary import Choice, DiceTable, Example, LookUp, Rules, Thing
from rules_core.words import listed
from rules_views.markup.markdown import literal, table
from rules_views.scenario_files.calculators import can_draw
from tableside.pages.from_file.prose import Prose

HEADINGS = {
    "map": "Battlefield",
    "setup": "Set-up",
    "ask": "Set-up",
    "choice": "Choices",
    "dice": "Dice tables",
    "track": "During play",
    "status": "During play",
    "score": "Scoring",
    "group": "Scoring",
    "lookup": "Scoring",
    "cap": "Scoring",
    "end": "Ending the game",
    "win": "Ending the game",
    "reward": "Rewards",
    "ruling": "Store rulings",
    "terms": "Terms",
    "example": "Worked games",
}
"""Each part in playing order, with the heading that it gets where the author has given none."""

_LEAD_INS = {
    "ask": "Settle these before the game:",
    "track": "Keep count of:",
    "status": "Mark these when they apply:",
    "terms": "What the words mean:",
    "end": "What can end the game:",
}


@dataclass(frozen=True)
class Parts:
    book: Book
    rules: Rules
    """With its terms and worked games, which a book leaves out."""
    prose: Prose

    def drawn(self, part: str, keys: Collection[Any]) -> Iterator[str]:
        """`keys` picks the things to draw: by name, or by position in a list."""
        whole: Mapping[str, Callable[[], Iterable[str]]] = {
            "map": self._map,
            "win": self._win,
            "cap": lambda: [literal(wording.whole_cap(self.rules))],
            "setup": lambda: self._set_up(keys),
        }
        one_by_one: Mapping[str, Callable[[Any], Iterable[str]]] = {
            "choice": self._choice,
            "dice": self._dice,
            "example": self._example,
            "lookup": self._look_up,
            "ruling": lambda each: [f"{{{{ ruling {self.book.rulings[each.key].key} }}}}"],
        }
        if part in whole:
            yield from whole[part]()
            return
        things = [vars(self.rules)[part][key] for key in keys]
        if part in one_by_one:
            yield from (block for thing in things for block in one_by_one[part](thing))
        else:
            yield _LEAD_INS.get(part, "")
            yield "\n".join(f"- {self._item(part, n)}\n{{#{part}-{n.key}}}" for n in things)

    def _item(self, part: str, thing: Thing) -> str:
        said = wording.about(self.rules, thing)
        text = literal(said) if part == "terms" else self.prose.text(said)
        return f"{bold(thing.name)} {text}".strip()

    def _titled(self, part: str, thing: Thing) -> str:
        return f"{self._item(part, thing)}\n{{#{part}-{thing.key}}}"

    def _map(self) -> Iterator[str]:
        rules = self.rules
        yield "{{ map }}" * layout.has_map(rules)
        yield bullets(literal(wording.placing(kind)) for kind in rules.map.markers if not kind.at)
        if rules.map.zones:
            yield "{{ widget zone-size }}"
            is_a_step = any(step.zones for step in rules.setup)
            yield "{{ widget corner-draw }}" * (can_draw(self.book) and not is_a_step)

    def _set_up(self, positions: Collection[int]) -> Iterator[str]:
        steps = {at: self.rules.setup[at] for at in positions}
        if 0 in steps and "setup" in self.book.scenario.widgets:
            yield "The [guided set-up](play.md#set-up) takes you through these steps one at a time."
        yield "\n".join(
            f"{at + 1}. {bold(step.title)} {self.prose.text(wording.step(self.rules, step))}"
            for at, step in steps.items()
        )
        first = next((at for at, step in enumerate(self.rules.setup) if step.zones), None)
        yield "{{ widget corner-draw }}" * (first in steps and can_draw(self.book))

    def _win(self) -> Iterator[str]:
        yield f"{bold('Length')} {literal(wording.length(self.rules))}."
        yield f"{bold('Who wins')} {literal(how_to_win(self.book))}\n{{#win}}"
        yield margins(self.rules)

    def _choice(self, choice: Choice) -> Iterator[str]:
        yield self._titled("choice", choice)
        options = choice.options.values()
        yield bullets(f"{bold(each.name)} {self.prose.text(each.text)}" for each in options)

    def _dice(self, dice: DiceTable) -> Iterator[str]:
        yield self._titled("dice", dice)
        yield dice_table(dice, self.rules, self.prose.text)
        yield f"{{{{ widget dice {dice.key} }}}}"

    def _look_up(self, look_up: LookUp) -> Iterator[str]:
        yield self._titled("lookup", look_up)
        yield look_up_table(look_up)

    def _example(self, example: Example) -> Iterator[str]:
        """As the tally would tell it."""
        number = next(n for n, each in enumerate(self.rules.example, 1) if each is example)
        log = examples.all_played(self.book, self.rules.example)[number - 1]
        assert isinstance(log, Log)
        battle = log.state
        story = "\n".join(f"1. {literal(entry.description)}" for entry in log.entries)
        totals = (
            f"{battle.name(player)}: "
            + listed(f"{battle.total(player, each)} {each.label}" for each in battle.currencies)
            for player in battle.players
        )
        result = f"{bold(report.headline(battle))} {literal('. '.join(totals))}."
        title = literal(example.says or report.headline(battle))
        body = indent(f"{self._start(example, battle)}\n\n{story}\n\n{result}".strip(), "    ")
        yield f'!!! example anchor-example-{number} "{title}"\n{body}'

    def _start(self, example: Example, battle: Battle) -> str:
        sides = ((battle.name(player), self.book.side(player)) for player in battle.players)
        said = [f"{name} plays as {side}." for name, side in sides if side not in ("", name)]
        for key, given in {**example.start, **example.rulings}.items():
            answers = given if isinstance(given, list) else [given]
            words = (("no", "yes")[n] if isinstance(n, bool) else n for n in answers)
            said.append(f"{label(key)}: {listed(words)}.")
        return literal(" ".join(said))


def bold(name: str) -> str:
    """A name that opens its paragraph."""
    return name and f"**{literal(name).strip()}{'.' * (name[-1] not in '.!?:…')}**"


def bullets(items: Iterable[str]) -> str:
    return "\n".join(f"- {item}" for item in items)


def how_to_win(book: Book) -> str:
    return wording.how_to_win(book.rules, has_vp=VP in book.scenario.currencies)


def dice_table(dice: DiceTable, rules: Rules, text: Callable[[str], str] = literal) -> str:
    def result(band: Band) -> str:
        return (
            f"{bold(band.value.name)} {text(wording.result(rules, replace(band.value, name='')))}"
        )

    return table(
        (literal(dice.roll.upper()), "Result"), ((_unbroken(n), result(n)) for n in dice.results)
    )


def _unbroken(band: Band) -> str:
    return f'<span class="ts-unbroken">{band}</span>'


def margins(rules: Rules) -> str:
    bands = rules.win.margins
    columns: dict[str, list[object]] = {"Lead": list(bands)}
    if any(band.value.name for band in bands):
        columns["Result"] = [literal(band.value.name) for band in bands]
    if any(band.value.winner or band.value.loser for band in bands):
        columns["Winner’s points"] = [band.value.winner for band in bands]
        columns["Others’ points"] = [band.value.loser for band in bands]
    return table(columns, zip(*columns.values(), strict=True)) if bands else ""


def look_up_table(look_up: LookUp) -> str:
    if not look_up.rows:
        return table(("Number", "Value"), _pairs(look_up.bands or look_up.steps))
    if any(isinstance(each, Band) for row in look_up.rows for each in row.value):
        said = ("; ".join(f"{a} gives {b}" for a, b in _pairs(row.value)) for row in look_up.rows)
        return table(("Row", "Number and value"), zip(look_up.rows, said, strict=True))
    most = max(len(row.value) for row in look_up.rows)
    rows = ((row, *sorted(row.value), *["–"] * (most - len(row.value))) for row in look_up.rows)
    grid = table(("Row", *range(1, most + 1)), rows)
    return f"Each column gives the lowest number that earns the value at its top.\n\n{grid}"


def _pairs(entries: tuple[Any, ...]) -> list[tuple[object, object]]:
    if entries and isinstance(entries[0], Band):
        return [(band, band.value) for band in entries]
    return [(f"{step}+", value) for value, step in enumerate(sorted(entries), 1)]
