"""A short form, and the scenario file that its answers make."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import htpy as h

from rules_core.errors import RuleError, require
from rules_core.scenario_files.check import read_file
from rules_core.scenario_files.vocabulary import MOST_PLAYERS, MOST_ROUNDS
from rules_core.tabletop.geometry import Unit
from rules_core.words import listed
from rules_views.fields import Checks, Choice, Number, Slot, Text
from tableside.workshop.writing import checked_name, fenced, fits_a_heading, pair


@dataclass(frozen=True)
class _Way:
    label: str
    aim: str
    prose: str
    rules: str


_WAYS = {
    "objectives": _Way(
        "Hold objectives",
        "hold the objectives",
        "You hold an objective if you have more models within 3 inches of it than the enemy.",
        '[score.objectives-held]\nwhen = "round-end"   # Or "game-end".\n'
        'count = "Objective"\nvp = 1               # For each one.',
    ),
    "kills": _Way(
        "Kills",
        "destroy enemy units",
        "A unit is destroyed when its last model is removed.",
        "[score.unit-destroyed]   # With no `when`, it is a button to tap during play.\nvp = 1",
    ),
    "leader": _Way(
        "Leader down",
        "bring down the enemy's leader",
        "Before the game, say which model leads each force.",
        '[score.leader-down]\nvp = 2\nlimit = "once a game"',
    ),
    "breakthrough": _Way(
        "Reach the enemy's zone",
        "break through",
        "You break through when one of your units reaches the enemy's deployment zone.",
        '[score.breakthrough]\nvp = 2\nlimit = "once a game"',
    ),
    "first-blood": _Way(
        "First blood",
        "draw first blood",
        "First blood goes to whoever destroys a unit first.",
        '[score.first-blood]\nvp = 1\nlimit = "first only"',
    ),
    "other": _Way(
        "Anything else, by hand",
        "earn bonus points",
        "Say here what else earns points. The players type them in as they go.",
        '[score.bonus]\ncount = "VP earned"\nvp = 1',
    ),
}
_ZONES = {
    "edges": "Each player deploys along one edge.",
    "corners": "Each player deploys in a corner.",
    "halves": "Each player deploys in their own part of the table.",
    "quarters": "Each player deploys in a quarter of the table.",
    "none": "Agree where each player deploys.",
}
_TABLES = ((24, 24), (30, 22), (36, 36), (44, 30), (48, 36), (48, 48), (60, 44), (72, 48))
_FIELDS = (
    Text("title", "Title", default="My scenario"),
    Text("game", "Game", optional=True, placeholder="Any game"),
    Checks("players", "Players", [(n, str(n)) for n in range(1, MOST_PLAYERS + 1)], default=(2,)),
    Choice(
        "table",
        "Table",
        [(f"{width}x{depth}", f"{width} × {depth} inches") for width, depth in _TABLES],
        default="48x48",
    ),
    Number("rounds", "Rounds", 1, MOST_ROUNDS, default=4),
    Choice("zones", "Deployment zones", [(n, n.capitalize()) for n in _ZONES], default="edges"),
    Checks(
        "scores",
        "Ways to score",
        [(key, way.label) for key, way in _WAYS.items()],
        default=("objectives", "leader"),
    ),
)


def form_html() -> str:
    """The fields alone."""
    unit = Unit.INCHES
    slots = ((n, Slot(f"ts-draft-{n.name}", n.write(n.default, unit), unit, "")) for n in _FIELDS)
    return str(h.fragment[[field.render(slot) for field, slot in slots]])


def first_draft(typed: Mapping[str, Sequence[str]]) -> str:
    """Raises InputError, naming the field at fault."""
    answers = {each.name: each.read(typed.get(each.name, ()), Unit.INCHES) for each in _FIELDS}
    require(answers["players"], "Players: tick at least one number.", "players")
    require(answers["scores"], "Ways to score: tick at least one.", "scores")
    text = "\n\n".join(_paragraphs(answers)) + "\n"
    if problems := read_file(text).problems:
        raise RuleError(problems[0].message, "title")
    return text


def _paragraphs(answers: Mapping[str, Any]) -> Iterator[str]:
    title, players = checked_name(answers["title"], "Title"), sorted(answers["players"])
    ways = [way for key, way in _WAYS.items() if key in answers["scores"]]
    width, depth = map(int, answers["table"].split("x"))
    yield f"# {title}"
    yield f"Fight to {listed(way.aim for way in ways)}."
    yield fenced(
        *[pair("title", title)] * (not fits_a_heading(title)),
        pair("game", checked_name(answers["game"] or "Any game", "Game")),
        pair("players", players if len(players) > 1 else players[0]),
        pair("table", [width, depth]) + "   # Width and depth, in inches.",
        pair("rounds", answers["rounds"]),
    )
    yield "## Battlefield"
    yield f"Set up the terrain. {_ZONES[answers['zones']]}"
    if drawn := list(_map(answers["zones"], "objectives" in answers["scores"], width, depth)):
        yield fenced("[map]", *drawn)
    yield "## Scoring"
    for way in ways:
        yield way.prose
        yield fenced(way.rules)


def _map(layout: str, has_objectives: bool, width: int, depth: int) -> Iterator[str]:
    if layout != "none":
        size = depth // (6 if layout in ("edges", "halves", "quarters") else 4)
        yield pair("zones", {"layout": layout, "size": size})
    if has_objectives:
        places = [[across, depth // 2] for across in (width // 4, width // 2, width - width // 4)]
        yield "# Each place is [across, down], from the top left corner."
        yield pair("markers", [{"name": "Objective", "at": places}])
