"""The tally for The Four Corners."""

from collections.abc import Iterator, Sequence

from rules_core.battle import Events
from rules_core.necromunda.four_corners import rules
from rules_core.necromunda.four_corners.battle import Corner, FourCorners, FourCornersSetup, Gang
from rules_core.necromunda.four_corners.events import (
    CornerHeld,
    Enemy,
    EnemyTakenOut,
    FighterTookPart,
    ReinforcementsRolled,
    RelicWounded,
    RoundEnded,
    RoundStarted,
    Truce,
)
from rules_core.necromunda.gangs import HIGHEST_RATING
from rules_core.rulings import Rulings
from rules_core.tabletop.dice import D3, D6
from rules_core.words import counted, listed, possessive
from rules_views.fields import Checks, Choice, Field, Number, Roll, Text, Toggle
from rules_views.forms import Values
from rules_views.tallies.panels import Ask, Item, More, Panel, PerPlayer, Tap
from rules_views.tallies.scores import Standing
from rules_views.tallies.tally import Tally

_COMMON_ENEMIES = (Enemy.OTHER, Enemy.CHAMPION, Enemy.LEADER)


class FourCornersTally(Tally[FourCorners]):
    setup_type = FourCornersSetup
    player_noun = "Gang"

    def player_fields(self, position: int) -> Sequence[Field]:
        name, most = f"rating-{position}", HIGHEST_RATING
        return [Number(name, "Crew Rating", 0, most, optional=True, placeholder="optional")]

    def setup(self, names: Sequence[str], values: Values, rulings: Rulings) -> FourCornersSetup:
        gangs = tuple(Gang(name, values[f"rating-{i}"]) for i, name in enumerate(names))
        return FourCornersSetup(players=gangs, rulings=rulings)

    def standing(self, battle: FourCorners, player: int) -> Standing:
        wounds = battle.relic_wounds[player]
        notes = [f"Relic {wounds}/{rules.RELIC_WOUNDS}" if wounds else "Relic lost"]
        notes += ["Underdog"] if player in battle.underdogs else []
        notes += ["Bottled Out"] if player in battle.bottled_out else []
        notes += ["Wiped Out"] if player in battle.wiped_out else []
        return Standing(str(battle.points(player)), note=" · ".join(notes))

    def panels(self, battle: FourCorners) -> Iterator[Panel]:
        if battle.finished:
            yield Panel("experience", "Fighters' XP", list(_experience(battle)))
            return
        if not Truce.obstacle(battle):
            yield Panel("truce", "", [_truce(battle)])
        unanswered = battle.began_in is None and bool(battle.corners_in_play)
        yield Panel("start", "", _start_of_round(battle), question=unanswered)
        deeds = PerPlayer(lambda gang: _deeds(battle, gang), battle.remaining)
        yield Panel("deeds", "What happened?", [deeds])
        yield Panel("end", f"End of round {battle.round}", _end_of_round(battle))


WIDGET = FourCornersTally()


def _where(battle: FourCorners, corner: Corner) -> str:
    return f"{battle.name(corner.by)} in {possessive(battle.name(corner.target))} corner"


def _corner_checks(name: str, label: str, battle: FourCorners, corners: list[Corner]) -> Checks:
    return Checks(name, label, [(f"{c.by}-{c.target}", _where(battle, c)) for c in corners])


def _corners_from(ticked: Sequence[str]) -> tuple[Corner, ...]:
    return tuple(Corner(*map(int, key.split("-"))) for key in ticked)


def _start_of_round(battle: FourCorners) -> list[Item]:
    corners, held = battle.corners_in_play, tuple(sorted(battle.corners_held))
    if battle.began_in is not None:
        began = sorted(_where(battle, corner) for corner in battle.began_in)
        return [f"Round {battle.round} began with {listed(began) or 'nobody in an enemy corner'}."]
    if not corners:
        return ["Every corner has been scored."]
    return [
        f"As round {battle.round} starts, is anyone in an enemy corner?",
        Tap("Nobody else" if held else "Nobody", RoundStarted(held)),
        Ask(
            f"began-{battle.round}",
            [_corner_checks("corners", "Not Seriously Injured", battle, corners)],
            "Note it",
            RoundStarted.type,
            lambda values: [RoundStarted((*held, *_corners_from(values["corners"])))],
            title="Yes: say who",
        ),
    ]


def _deeds(battle: FourCorners, gang: int) -> list[Item]:
    enemies = battle.enemies_of(gang)
    items: list[Item] = [
        Tap(f"Wounded {possessive(battle.name(enemy))} relic", RelicWounded(gang, enemy))
        for enemy in enemies
    ]
    for enemy in enemies:
        held = CornerHeld(gang, enemy)
        spent = "Already scored." if held.is_spent(battle) else ""
        items.append(Tap(f"Held {possessive(battle.name(enemy))} corner", held, spent=spent))
    takedowns = {kind: Tap(f"Took out {kind.label}", EnemyTakenOut(gang, kind)) for kind in Enemy}
    items += [takedowns.pop(kind) for kind in _COMMON_ENEMIES]
    return [*items, More(f"more-{gang}", "Other enemies", list(takedowns.values()))]


def _end_of_round(battle: FourCorners) -> list[Item]:
    gangs = [(gang, battle.name(gang)) for gang in battle.remaining]
    waiting = [corner for corner in battle.corners_in_play if corner in (battle.began_in or ())]
    fields = [Checks("bottled_out", "Failed a Bottle test and Bottled Out", gangs)]
    if waiting:
        label = "Same fighter still there, and not Seriously Injured"
        fields.append(_corner_checks("corners", label, battle, waiting))
    fields.append(Checks("wiped_out", "Wiped Out", gangs, hint="with no reserves left"))

    def ended(values: Values) -> Events:
        corners = _corners_from(values.get("corners", ()))
        held = [CornerHeld(corner.by, corner.target) for corner in corners]
        return [*held, RoundEnded(values["bottled_out"], values["wiped_out"])]

    items = [
        *_reinforcements(battle),
        Ask(f"end-{battle.round}", fields, f"End round {battle.round}", RoundEnded.type, ended),
    ]
    obstacle = Truce.obstacle(battle)
    return [*items, Tap("Agree a Truce", Truce(()), spent=obstacle)] if obstacle else items


def _reinforcements(battle: FourCorners) -> Iterator[Item]:
    rolled = dict(battle.reinforcement_rolls)
    for gang, roll in rolled.items():
        allowed = counted(rules.reinforcements_allowed(roll), "reserve")
        yield f"{battle.name(gang)} rolled {roll}, and may call up {allowed}."
    waiting = [gang for gang in battle.remaining if gang not in rolled]
    if waiting:
        yield Ask(
            f"reinforce-{battle.round}",
            [Roll(f"roll-{gang}", battle.name(gang), D3, optional=True) for gang in waiting],
            "Record rolls",
            ReinforcementsRolled.type,
            lambda values: [
                ReinforcementsRolled(gang, values[f"roll-{gang}"])
                for gang in waiting
                if values[f"roll-{gang}"]
            ],
            title="First, reinforcements",
            text="Each gang with reserves may roll, in priority order.",
        )


def _truce(battle: FourCorners) -> Ask:
    return Ask(
        f"truce-{battle.round}",
        [Roll(f"roll-{gang}", battle.name(gang), D6) for gang in battle.remaining],
        "End in a Truce",
        Truce.type,
        lambda values: [Truce(tuple(values.get(f"roll-{gang}") for gang in battle.players))],
        title=f"Agree a Truce after round {battle.rounds_completed}",
        text=f"Every gang still on the table must agree. {rules.TRUCE_PENALTY.text}",
    )


def _experience(battle: FourCorners) -> Iterator[Item]:
    yield f"{rules.TOOK_PART.text} Fighters named above already have it."
    for gang in filter(battle.earns_winners_xp, battle.players):
        yield f"{battle.name(gang)} won a long enough battle for its fighters to earn more."
        for number, fighter in enumerate(battle.fighters):
            if fighter.gang == gang:
                title = f"{fighter.name}: Leader? There throughout?"
                ticked = fighter in battle.leaders, fighter in battle.there_throughout
                fields = _winner_fields(battle, gang, *ticked)
                yield _took_part(f"known-{number}", title, fields, by=gang, fighter=fighter.name)
        fields = [Text("fighter", "Name"), *_winner_fields(battle, gang, False, False)]
        yield _took_part("winner", f"Add a fighter for {battle.name(gang)}", fields, by=gang)
    others = [(g, battle.name(g)) for g in battle.players if not battle.earns_winners_xp(g)]
    fields = [Choice("by", "Gang", others, default=others[0][0]), Text("fighter", "Name")]
    yield _took_part("took-part", "Add a fighter who only took part", fields)


def _winner_fields(battle: FourCorners, gang: int, leader: bool, throughout: bool) -> list[Field]:
    fields: list[Field] = [Toggle("leader", "The gang's Leader", default=leader)]
    if gang in battle.remaining:
        label = "On the table at the start and the finish"
        fields.append(Toggle("throughout", label, default=throughout))
    return fields


def _took_part(form_id: str, title: str, fields: list[Field], **known: object) -> Ask:
    def reported(values: Values) -> Events:
        answers: Values = {**known, **values}
        return [FighterTookPart(**answers)]

    return Ask(form_id, fields, "Award XP", FighterTookPart.type, reported, title=title)
