"""The guided set-up for the Tourney Scenario."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import htpy as h

from rules_core.necromunda.gangs import HIGHEST_RATING, MOST_FIGHTERS, enemy_of
from rules_core.necromunda.tourney import crews, layout, ranking
from rules_core.necromunda.tourney.battle import Gang, TourneySetup
from rules_core.necromunda.tourney.crews import Decks
from rules_core.necromunda.tourney.ranking import Credentials
from rules_core.necromunda.tourney.rules import USUAL_TABLE
from rules_core.parts.priority import PrioritySettled
from rules_core.rulings import Rulings
from rules_core.tabletop.geometry import Battlefield, MarkerKind, Unit
from rules_core.words import counted, listed, possessive
from rules_views.fields import Choice, Field, Number
from rules_views.forms import players
from rules_views.necromunda.tourney.table_maps import zones_map
from rules_views.setups.guide import Guide, Ready, Script, Step, Steps
from rules_views.setups.steps import ask_table, turn_to

_NEITHER = "neither"


@dataclass(frozen=True)
class _Crew:
    gang: Gang
    credentials: Credentials
    decks: Decks
    tactics_cards: int = 0

    @property
    def name(self) -> str:
        return self.gang.name


def script(rulings: Rulings, given: Mapping[str, Any]) -> Script:
    values = yield _GANGS
    names = players.names_from(values, 2)
    arbitrator = None if values["arbitrator"] == _NEITHER else values["arbitrator"]
    gangs = []
    for position, name in enumerate(names):
        gangs.append((yield from _crew(position, name)))
    first = yield from _priority(gangs, arbitrator)
    table = yield from _battlefield(gangs, first)
    gangs = yield from _hangers_on(gangs)
    yield _tactics(gangs)
    yield from _deployment(gangs, first)
    reserves = listed(f"{counted(c.decks.reserves, 'card')} for {c.name}" for c in gangs)
    return Ready(
        TourneySetup(players=tuple(crew.gang for crew in gangs), rulings=rulings),
        [PrioritySettled((first, enemy_of(first)))],
        text=[
            "Shuffle your remaining cards into one face-down Reinforcements deck. If you set up "
            f"everyone you could, that is {reserves}.",
            "Both conditions are off. Give every fighter on the table a Ready marker, except "
            f"captives. {names[first]} will activate first.",
        ],
        figure=lambda unit: zones_map(table, unit, names, first),
    )


_GANGS = Step(
    "gangs",
    "Who is playing?",
    ["The Arbitrator runs the event. If they also play, their opponent chooses Priority."],
    [
        *players.name_fields(2, "Gang"),
        Choice(
            "arbitrator",
            "The Arbitrator plays",
            [(_NEITHER, "Neither"), (0, "Gang 1"), (1, "Gang 2")],
            default=_NEITHER,
        ),
    ],
)


def _count(name: str, label: str, most: int = MOST_FIGHTERS) -> Number:
    """A number that is usually 0, and may be left blank."""
    return Number(name, label, 0, most, optional=True, placeholder="0")


def _crew(position: int, name: str) -> Steps[_Crew]:
    values = yield Step(
        f"crew-{position}",
        f"{possessive(name)} crew",
        [
            "The crew is every fighter who is not Captured, in Recovery or barred by a rule of "
            "their own. Commanders are the Leader and Champions, unless they infiltrate. Warriors "
            "are the rest.",
            "Hangers-on add only their rating. Leave out any who are in Recovery.",
        ],
        [
            _count("infiltrators", "Infiltrators"),
            Number("commanders", "Commanders", 0, MOST_FIGHTERS),
            Number("warriors", "Warriors", 0, MOST_FIGHTERS),
            Number("crew_rating", "Crew's rating", 0, HIGHEST_RATING, hint="in all"),
            _count("hangers_on", "Hangers-on's rating", HIGHEST_RATING),
            _count("reputation", "Reputation", ranking.HIGHEST_REPUTATION),
            _count("captured", "Own fighters now Captured"),
        ],
        anchor="crews",
    )
    given = {field: number or 0 for field, number in values.items()}
    decks = Decks(given["commanders"], given["warriors"], given["infiltrators"])
    credentials = Credentials(
        given["crew_rating"], decks.size, given["reputation"], given["hangers_on"]
    )
    return _Crew(Gang(name, given["captured"]), credentials, decks)


def _priority(gangs: Sequence[_Crew], arbitrator: int | None) -> Steps[int]:
    names, standings = [crew.name for crew in gangs], [crew.credentials for crew in gangs]
    ratings = " ".join(f"{crew.name} rated {crew.credentials.rating}." for crew in gangs)
    ranked = ranking.rank(standings)
    while ranked is None:
        values = yield Step(
            "older",
            "Break the tie",
            [f"{ratings} Fighters and Reputation are level too, so the older player ranks higher."],
            [Choice("older", "The older player's gang", list(enumerate(names)))],
            anchor="comparative-gang-rating",
        )
        ranked = ranking.rank(standings, values["older"])
    chooser = ranked.chooses_priority(arbitrator)
    why = "ranks lower" if arbitrator is None else "is facing the Arbitrator"
    values = yield Step(
        "priority",
        turn_to(names[chooser], "choose", "Priority"),
        [
            f"{ratings} {names[ranked.higher]} ranked higher, with {ranked.decider}.",
            f"{names[chooser]} {why}, and so may take the Priority marker or give it away. "
            "Its holder has quadrants A and B, and activates first.",
        ],
        [Choice("first", "The marker goes to", list(enumerate(names)), default=chooser)],
        anchor="priority",
    )
    first: int = values["first"]
    return first


def _battlefield(gangs: Sequence[_Crew], first: int) -> Steps[Battlefield]:
    def the_map(table: Battlefield, unit: Unit) -> h.Node:
        return zones_map(table, unit, [crew.name for crew in gangs], first)

    def pieces(gang: int) -> str:
        relic, flag = (
            layout.quadrant_of(gang, piece, first).letter
            for piece in (MarkerKind.RELIC, MarkerKind.FLAG)
        )
        name, captured = gangs[gang].name, gangs[gang].gang.captured
        line = f"{name}: the relic goes in zone {relic}, and the flag on its stand in zone {flag}."
        held = layout.where_held(gang, first).letter
        captives = (
            f" Put {possessive(name)} {counted(captured, 'Captured fighter')} in zone {held}."
        )
        return line + captives if captured else line

    board = "The Arbitrator builds the board, with the terminal as central as it can be."
    title, text = "Mark out the battlefield", [board, pieces(first), pieces(enemy_of(first))]
    table = yield from ask_table("battlefield", title, text, USUAL_TABLE, the_map)
    return layout.checked_table(table)


def _hangers_on(gangs: Sequence[_Crew]) -> Steps[list[_Crew]]:
    fields: list[Field] = []
    for gang, crew in enumerate(gangs):
        room, cards = MOST_FIGHTERS - crew.decks.size, crews.MOST_EXTRA_CARDS
        fields.append(_count(f"joining-{gang}", f"{crew.name}: Hangers-on who join", room))
        fields.append(_count(f"extra-{gang}", f"{crew.name}: extra Tactics cards", cards))
    values = yield Step(
        "hangers-on",
        "Hangers-on and Recovery",
        [
            "Hangers-on join the crew if their criteria are met. For that, both gangs have Home "
            "Turf, attack and defend, may use Infiltrators, and have objectives to destroy, "
            "protect, claim and escort.",
            "Some Hangers-on, and the Tactician skill, give extra Tactics cards.",
            "Clear the Recovering box of everyone who is sitting this battle out.",
        ],
        fields,
        anchor="hangers-on",
    )
    return [
        replace(
            crew,
            decks=crew.decks.joined_by(values[f"joining-{gang}"] or 0),
            tactics_cards=crews.tactics_cards(
                crew.credentials.reputation, values[f"extra-{gang}"] or 0
            ),
        )
        for gang, crew in enumerate(gangs)
    ]


def _tactics(gangs: Sequence[_Crew]) -> Step:
    text = [f"{crew.name} may pick {crew.tactics_cards} cards." for crew in gangs]
    text.append("You cannot pick a card that has no use on this board. Keep yours face down.")
    return Step("tactics", "Choose Tactics cards", text, anchor="tactics-cards")


def _deployment(gangs: Sequence[_Crew], first: int) -> Steps[None]:
    def draws(gang: int, detail: crews.Detail, holds: MarkerKind) -> str:
        name, zone = gangs[gang].name, layout.quadrant_of(gang, holds, first)
        if not detail.size:
            return f"There is nobody left for {name} to draw."
        return f"{name} may draw up to {detail}, for zone {zone.letter} ({zone.place})."

    sizes = [
        f"{crew.name}: {counted(crew.decks.commanders, 'Commander')}, "
        f"{counted(crew.decks.warriors, 'Warrior')}, "
        f"{counted(crew.decks.infiltrators, 'Infiltrator')}."
        for crew in gangs
    ]
    sort = "Sort your fighter cards into three decks. Shuffle each, and keep it face down."
    yield Step("decks", "Make three decks", [sort, *sizes], anchor="decks")
    together = "Draw at the same time. Then set up at the same time, wholly inside the zone."
    security = [draws(g, c.decks.security_detail, MarkerKind.RELIC) for g, c in enumerate(gangs)]
    yield Step("security-detail", "Security Details", [*security, together], anchor="decks")
    flag = [draws(g, c.decks.flag_detail, MarkerKind.FLAG) for g, c in enumerate(gangs)]
    yield Step("flag-detail", "Flag Details", [*flag, together], anchor="decks")
    sneaking = [gangs[g] for g in (first, enemy_of(first)) if gangs[g].decks.infiltrators]
    if sneaking:
        who = "Take turns, starting with" if len(sneaking) > 1 else "This is only for"
        text = [
            f"{who} {sneaking[0].name}. Draw one Infiltrator at a time and set them up outside "
            "all five zones, where no enemy has them in both line of sight and vision arc.",
            "You may use a Hidden marker instead of the model: declare who it is. Anyone with no "
            "legal place becomes a reserve.",
        ]
        yield Step("infiltrators", "Infiltrators", text, anchor="infiltrators")


WIDGET = Guide(TourneySetup.scenario, script)
