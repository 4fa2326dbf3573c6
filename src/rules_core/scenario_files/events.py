"""What can happen in a battle played by a file's rules. These few events carry every file."""

from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Annotated, ClassVar, TypeVar

from rules_core.battle.awards import VP
from rules_core.battle.events import ANY_TIME, Anyone, BattleEvent, Events, replay
from rules_core.battle.questions import Count, Who
from rules_core.battle.state import Stage
from rules_core.errors import RuleError, require, within
from rules_core.parts import caps, rounds
from rules_core.parts.limits import ONCE_A_GAME, ONCE_A_ROUND, Limit
from rules_core.parts.statuses import Status
from rules_core.parts.tracks import Track
from rules_core.scenario_files import amounts, rewards, scoring, winning
from rules_core.scenario_files.battle import FileBattle, FileSetup
from rules_core.scenario_files.keys import LARGEST_NUMBER, in_band, slug
from rules_core.scenario_files.meaning import dice_of
from rules_core.scenario_files.names import CHOSEN, CLAIMED, DICE, IN_ALL, REVEALED, ROLLED
from rules_core.scenario_files.vocabulary import (
    Conditional,
    DiceTable,
    Kept,
    Line,
    Reward,
    Score,
    When,
)
from rules_core.tabletop.dice import Die
from rules_core.words import checked_name, in_turn, listed, quoted

T = TypeVar("T")
PlayerOrTable = Annotated[int | None, Who("Who", present=False)]
_FAILED = Track("The part of a button's count whose `on` was missed", 0)
_CAPPED = Track("The VP of a button's count that a cap took", 0)


def _named(things: Mapping[str, T], key: str, field: str) -> T:
    require(key in things, f"This scenario has no {field} {quoted(key)}.", field)
    return things[key]


def _require_stage(battle: FileBattle, stage: Stage) -> None:
    words = {
        Stage.PLAYING: "That can happen only during play.",
        Stage.COUNTING: "That is counted when play has stopped, before the result.",
        Stage.OVER: "That comes after the result.",
    }
    require(battle.stage is stage, words[stage])


def _require_applies(battle: FileBattle, thing: Conditional, player: int) -> None:
    word = battle.rules.rounds.called
    require(battle.is_side(player, thing.side), f"Only for the {thing.side}.")
    require(battle.round >= thing.from_round, f"Not before {word} {thing.from_round}.")
    require(battle.is_in_season(thing), f"Not in {word} {battle.round}.")
    require(battle.applies(thing, player), "Its condition is not met.")


def barred(battle: FileBattle, score: Score, player: int, subject: int | None) -> str:
    """Why a button cannot score now, whatever is rolled or counted. Blank if it can."""
    try:
        _require_applies(battle, score, player)
    except RuleError as error:
        return str(error)
    return scoring.limit_reached(battle, score, player, subject)


def _require_owner(battle: FileBattle, kept: Kept, player: int | None) -> None:
    require(
        (player is None) == kept.shared,
        f"{kept.name} is {'shared' if kept.shared else 'for a player'}.",
    )
    require(player is None or battle.is_side(player, kept.side), f"Only for the {kept.side}.")


def _check_dice(sides: Sequence[int], dice: Sequence[int | None]) -> None:
    require(len(dice) <= len(sides), f"This takes at most {len(sides)} dice.", "dice")
    for at, (die, roll) in enumerate(zip(sides, dice, strict=False)):
        if roll is not None:
            Die(die).checked(roll, f"dice-{at}")


@dataclass(frozen=True)
class FileEvent(BattleEvent[FileBattle]):
    def played(self, battle: FileBattle, /) -> FileBattle:
        after = super().played(battle)
        after = after.but(previous=after.closing) if after.round > battle.round else after
        return after if self.waits(battle) else winning.ended_if_due(after, When.ANY_TIME)

    def waits(self, battle: FileBattle) -> bool:
        """Whether it is part of a count, which must be whole before it can end the game."""
        return False


@dataclass(frozen=True)
class Scored(FileEvent):
    """A score or a reward. One that waits for a round's or the game's end is only noted now."""

    type: ClassVar[str] = "scored"
    stages: ClassVar[tuple[Stage, ...]] = ANY_TIME

    by: Anyone
    line: str
    count: Annotated[int, Count("How many", -LARGEST_NUMBER, LARGEST_NUMBER)] = 1
    kind: str = ""
    target: PlayerOrTable = None
    """The enemy, with `against-enemy`."""
    marker: int | None = None
    """Which one, from 1, where a button counts markers."""
    dice: tuple[int | None, ...] = ()
    fighter: str = ""

    def apply(self, battle: FileBattle) -> FileBattle:
        line: Line = _named({**battle.rules.score, **battle.rules.reward}, self.line, "line")
        kinds = listed((each.name for each in line.kinds.values()), "or")
        require(
            self.kind in (line.kinds or ("",)),
            f"Say which: {kinds}." if kinds else "It has no kinds.",
        )
        _check_dice(amounts.sides_for(line, battle.round), self.dice)
        battle = battle.told(self._told(battle, line))
        if isinstance(line, Score) and line.when is When.ANY_TIME:
            return self._paid(battle, line)
        require(self.target is None and self.marker is None, "This is not for one enemy or marker.")
        within(self.count, 0, line.most if line.count or line.kinds else 1, line.name, "count")
        if isinstance(line, Reward):
            return self._rewarded(battle, line)
        assert isinstance(line, Score)
        return self._claimed(battle, line)

    def waits(self, battle: FileBattle) -> bool:
        score = battle.rules.score.get(self.line)
        return score is not None and score.when in (When.TURN_END, When.ROUND_END)

    def _told(self, battle: FileBattle, line: Line) -> str:
        who = f"{self.fighter} ({battle.name(self.by)})" if self.fighter else battle.name(self.by)
        rolls = [roll for roll in self.dice if roll]
        details = (
            self.kind and line.kinds[self.kind].name,
            self.marker and f"{line.count} {self.marker}",
            self.target is not None and f"against {battle.name(self.target)}",
            (self.count != 1 or (line.count and not self.marker)) and str(self.count),
            rolls and f"rolled {listed(rolls)}",
        )
        said = in_turn(filter(None, details))
        return f"{who}, {line.name}" + f" ({said})" * bool(said)

    def _paid(self, battle: FileBattle, score: Score) -> FileBattle:
        _require_stage(battle, Stage.PLAYING)
        Who("").check(self.by, "by", battle)
        _require_applies(battle, score, self.by)
        within(self.count, 1, score.most, score.name, "count")
        require(self.count == 1 or score.count or not score.separately, "One at a time.", "count")
        is_enemy = self.target not in (None, self.by)
        require(
            is_enemy if score.against_enemy else self.target is None, "Say which enemy.", "target"
        )
        marker = battle.book.markers.get(slug(score.count))
        numbers = range(1, len(battle.holders(marker)) + 1) if marker else (None,)
        require(
            self.marker in numbers, f"Say which {score.count}." if marker else "It has no marker."
        )
        subject = self.target if self.marker is None else self.marker
        before, fighter = battle, self.fighter and checked_name(self.fighter, "fighter")
        is_failed = amounts.is_failed(score, self.dice)
        # A count that is typed in is one go, but a button's count stands for that many taps.
        for _ in range(1 if score.count and not marker else min(self.count, 100)):
            if reached := scoring.limit_reached(battle, score, self.by, subject):
                raise RuleError(reached)
            battle = battle if is_failed else scoring.limit_used(battle, score, self.by, subject)
        for key, change in score.changes.items():
            owner = self.by if self.target is None else self.target
            counter = battle.rules.track[slug(key)]
            battle = battle.with_counter_moved(counter, owner, change * self.count)
        battle = scoring.with_count(battle, score, self.by, self.kind, self.count)
        if is_failed:
            return _FAILED.add(battle, self.by, score.key, by=self.count)
        battle = self._paid_out(battle, score, self._worth(before, score), fighter)
        gained = scoring.gains(before, battle, self.by)
        return battle.remarking(gained) if gained else battle

    def _paid_out(
        self, battle: FileBattle, score: Score, worth: amounts.Amounts, fighter: str
    ) -> FileBattle:
        """Where a higher count is worth less, the fall comes first out of what a cap took."""
        whose, note = (self.by, score.key, self.kind), self.kind and score.kinds[self.kind].name
        if spared := max(0, min(-worth.get(VP, 0), _CAPPED.of(battle, *whose))):
            worth = {**worth, VP: worth[VP] + spared}
        after = scoring.pay(battle, self.by, score.key, worth, note=note, fighter=fighter)
        awards = after.earned[len(battle.earned) :]
        taken = -sum(each.amount for each in awards if each.rule is caps.OVER_THE_CAP)
        is_changed = taken != spared and not score.separately
        return _CAPPED.add(after, *whose, by=taken - spared) if is_changed else after

    def _worth(self, before: FileBattle, score: Score) -> amounts.Amounts:
        """What the count so far has come to, less what it came to before."""

        def worth(more: int) -> amounts.Amounts:
            def counts(player: int) -> int:
                tried = IN_ALL.of(before, player, score.key, self.kind)
                so_far = 0 if score.separately else tried - _FAILED.of(before, player, score.key)
                return so_far + more * (player == self.by)

            if not counts(self.by):
                return {}
            return amounts.worth(before, score, self.by, counts, self.kind, self.dice)

        now, then = worth(self.count), worth(0)
        changes = {each: now.get(each, 0) - then.get(each, 0) for each in now | then}
        return {currency: change for currency, change in changes.items() if change}

    def _noted(self, battle: FileBattle, line: Line) -> FileBattle:
        battle = CLAIMED.set(battle, self.by, line.key, self.kind, to=self.count)
        if self.kind:
            total = sum(CLAIMED.of(battle, self.by, line.key, each) or 0 for each in line.kinds)
            battle = CLAIMED.set(battle, self.by, line.key, "", to=total)
        return DICE.set(battle, self.by, line.key, to=self.dice)

    def _claimed(self, battle: FileBattle, score: Score) -> FileBattle:
        _require_stage(battle, Stage.COUNTING if score.when is When.GAME_END else Stage.PLAYING)
        if self.by not in scoring.claimants(battle, score):
            _require_applies(battle, score, self.by)
            cannot = f"{battle.name(self.by)} cannot score now."
            require(scoring.is_due(battle, score, self.by), cannot)
        require(self.dice or not score.auto, "This is worked out by itself.")
        battle = self._noted(battle, score)
        claims = [battle.claimed(score, player) for player in battle.players]
        require(
            not score.only_one or sum(map(bool, claims)) <= 1, "Only one player can score this."
        )
        if marker := battle.book.markers.get(slug(score.count)):
            most = len(battle.holders(marker))
            require(sum(claims) <= most, f"Only {most} can be held in all.", "count")
        return battle

    def _rewarded(self, battle: FileBattle, reward: Reward) -> FileBattle:
        _require_stage(battle, Stage.OVER)
        require(rewards.is_for(battle, reward, self.by), f"That is not for {battle.name(self.by)}.")
        fighter = self.fighter and checked_name(self.fighter, "fighter")
        earner = (fighter, battle.events_played)
        battle = rewards.EARNED_BY.set(self._noted(battle, reward), self.by, reward.key, to=earner)
        list(rewards.paid(battle, reward, self.by))  # Refuses now if a die is missing.
        return battle


@dataclass(frozen=True)
class Held(FileEvent):
    """Who holds one marker, numbered from 1. None is nobody."""

    type: ClassVar[str] = "held"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING, Stage.COUNTING)

    marker: str
    number: int = 1
    by: Annotated[int | None, Who("Held by", nobody="Nobody")] = None

    def apply(self, battle: FileBattle) -> FileBattle:
        kind = _named(battle.book.markers, self.marker, "marker")
        within(self.number, 1, len(battle.holders(kind)), f"The {kind.name}'s number", "number")
        who = "Nobody" if self.by is None else battle.name(self.by)
        line = f"{who} held {marker_name(battle, self.marker, self.number)}"
        return battle.with_holder(kind, self.number, self.by).told(line)


def marker_name(battle: FileBattle, key: str, number: int) -> str:
    kind = battle.book.markers[key]
    return f"{kind.name} {number}" if len(battle.holders(kind)) > 1 else kind.name


@dataclass(frozen=True)
class Rolled(FileEvent):
    """On a dice table. `by` is None unless each player rolls."""

    type: ClassVar[str] = "rolled"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING, Stage.OVER)

    table: str
    dice: tuple[int, ...]
    by: PlayerOrTable = None

    @staticmethod
    def is_done(battle: FileBattle, table: DiceTable, player: int | None) -> bool:
        if table.times is None and table.when == "any-time":
            return False
        times = 1
        if table.times:
            rollers = battle.players if player is None else (player,)
            with suppress(RuleError):  # A blank ruling.
                times = max(battle.worked_out(table.times, each) for each in rollers)
        return len(_rolls_made(table).subjects(battle, table.key, player or 0)) >= times

    def apply(self, battle: FileBattle) -> FileBattle:
        table = _named(battle.rules.dice, self.table, "table")
        _require_stage(battle, Stage.OVER if table.when == "game-end" else Stage.PLAYING)
        require(
            (self.by is not None) == table.each_player, "Say who rolls only if each player does."
        )
        require(not self.is_done(battle, table, self.by), f"{table.name} has no roll left.")
        sides = dice_of(table.roll)
        require(len(self.dice) == len(sides), f"{table.name} takes {table.roll.upper()}.", "dice")
        _check_dice(sides, self.dice)
        total = total_of(table, self.dice)
        battle = _rolls_made(table).used(battle, table.key, self.by or 0)
        battle = ROLLED.set(battle, table.key, self.by, to=total)
        whose = "" if self.by is None else f"{battle.whose(self.by)} "
        before = battle = battle.told(f"{whose}{table.name}, {total}").remarking(
            result_of(table, total)
        )
        if self.by is None or not (result := in_band(table.results, total)) or not result.pays:
            return battle
        paying = amounts.in_round(result.pays, battle.round)
        worth = {each: battle.worked_out(formula, self.by) for each, formula in paying}
        battle = scoring.pay(battle, self.by, table.key, worth, note=f"rolled {total}")
        return battle.remarking(scoring.gains(before, battle, self.by)) if worth else battle


def _rolls_made(table: DiceTable) -> Limit:
    return ONCE_A_ROUND if table.when.startswith("round") else ONCE_A_GAME


def total_of(table: DiceTable, dice: Sequence[int]) -> int:
    return dice[0] * 10 + dice[1] if slug(table.roll) == "d66" else sum(dice)


def result_of(table: DiceTable, total: int) -> str:
    result = in_band(table.results, total)
    said = result and ". ".join(filter(None, (result.name, result.text)))
    return str(said or "no result")


@dataclass(frozen=True)
class StatusSet(FileEvent):
    """`by` is None for a shared status."""

    type: ClassVar[str] = "status-set"

    status: str
    by: Annotated[int | None, Who("Who")] = None
    on: bool = True

    def apply(self, battle: FileBattle) -> FileBattle:
        state = _named(battle.rules.status, self.status, "status")
        _require_owner(battle, state, self.by)
        require(self.on != battle.has(state, self.by), "That is so already.", "on")
        for other in battle.players if state.only_one else ():
            battle = battle.with_state(state, other, on=False)
        if state.leaves and self.by is not None:
            battle = Status(state.name, "", leaves=True).given(battle, [self.by]).but(remarks=())
        who = "" if self.by is None else f"{battle.name(self.by)}: "
        line = f"{who}{state.name}" + " no longer" * (not self.on)
        return battle.with_state(state, self.by, on=self.on).told(line)


@dataclass(frozen=True)
class TrackMoved(FileEvent):
    """`by` is whose track it is, or None for a shared one."""

    type: ClassVar[str] = "track-moved"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING, Stage.COUNTING)

    track: str
    change: int
    by: PlayerOrTable = None

    def apply(self, battle: FileBattle) -> FileBattle:
        counter = _named(battle.rules.track, self.track, "track")
        _require_owner(battle, counter, self.by)
        battle = battle.with_counter_moved(counter, self.by, self.change)
        return battle.told(battle.remarks[-1]).but(remarks=())


@dataclass(frozen=True)
class Chosen(FileEvent):
    type: ClassVar[str] = "chosen"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.PLAYING, Stage.COUNTING)

    by: Anyone
    choice: str
    options: tuple[str, ...]

    def apply(self, battle: FileBattle) -> FileBattle:
        choice = _named(battle.rules.choice, self.choice, "choice")
        picked = [_named(choice.options, each, "option").name for each in self.options]
        require(battle.is_side(self.by, choice.side), f"Only for the {choice.side}.")
        require(len(picked) == len(set(picked)) == choice.pick, f"Choose {choice.pick} different.")
        held, is_open = CHOSEN.of(battle, self.by, choice.key), battle.is_revealed(choice, self.by)
        require(not held or choice.swap or not is_open, f"{choice.name} is already chosen.")
        require(held != self.options or not is_open, "That is chosen already.")
        for other in battle.players if choice.unique else ():
            is_free = set(self.options).isdisjoint(CHOSEN.of(battle, other, choice.key))
            require(is_free or other == self.by, f"{battle.name(other)} chose that.", "options")
        what = f"{listed(picked)} ({choice.name})" if is_open else f"in secret ({choice.name})"
        battle = CHOSEN.set(battle, self.by, choice.key, to=self.options)
        return battle.told(f"{battle.name(self.by)} chose {what}")


@dataclass(frozen=True)
class Revealed(FileEvent):
    type: ClassVar[str] = "revealed"

    by: Anyone
    choice: str

    def apply(self, battle: FileBattle) -> FileBattle:
        choice = _named(battle.rules.choice, self.choice, "choice")
        held = CHOSEN.of(battle, self.by, choice.key)
        require(held and not battle.is_revealed(choice, self.by), "There is nothing to reveal.")
        picked = listed(choice.options[each].name for each in held)
        line = f"{battle.name(self.by)} revealed {picked} ({choice.name})"
        return REVEALED.set(battle, self.by, choice.key, to=True).told(line)


@dataclass(frozen=True)
class Ended(FileEvent):
    """By an ending's button. `by` is who wins or loses by it, or None where the score decides."""

    type: ClassVar[str] = "ended"

    end: str
    by: PlayerOrTable = None

    def apply(self, battle: FileBattle) -> FileBattle:
        end = _named(battle.rules.end, self.end, "end")
        require(not (end.auto or end.last_one_left), "This happens by itself.")
        if self.by is None:
            require(end.result == "score", "Say which player.", "by")
            able = [each for each in battle.players if battle.applies(end, each)]
            _require_applies(battle, end, able[0] if able else 0)
            return winning.ended(battle, end, ()).told(end.name)
        _require_applies(battle, end, self.by)
        return winning.ended(battle, end, (self.by,)).told(f"{battle.name(self.by)}: {end.name}")


def _require_rolls(battle: FileBattle) -> None:
    for table in battle.book.awaited:
        rollers = battle.remaining if table.each_player else (None,)
        is_rolled = all(Rolled.is_done(battle, table, player) for player in rollers)
        require(is_rolled, f"Roll for {table.name} first.")


@dataclass(frozen=True)
class WentFirst(FileEvent):
    """With `initiative`. Otherwise, a round starts with whoever started the one before."""

    type: ClassVar[str] = "went-first"

    by: Annotated[int, Who("Who")]

    @staticmethod
    def is_open(battle: FileBattle) -> bool:
        is_starting = battle.round > 1 and not rounds.TURNS_PLAYED.of(battle)
        return battle.rules.rounds.initiative and is_starting

    def apply(self, battle: FileBattle) -> FileBattle:
        word = battle.rules.rounds.called
        require(battle.rules.rounds.initiative, "This needs `initiative = true` in `rounds`.")
        require(self.is_open(battle), f"That is settled as each {word} after the first starts.")
        battle = rounds.TURNS_TAKEN.set(battle.but(active=self.by), to=0)
        return battle.told(f"{battle.name(self.by)} went first")


@dataclass(frozen=True)
class RoundEnded(FileEvent):
    """It pays the round-end scores. Where players take turns, the last turn ends the round."""

    type: ClassVar[str] = "round-ended"

    def apply(self, battle: FileBattle) -> FileBattle:
        require(not battle.rules.rounds.take_turns, "Players take turns: end each turn instead.")
        _require_rolls(battle)
        return rounds.round_ended(battle)


@dataclass(frozen=True)
class TurnEnded(FileEvent):
    type: ClassVar[str] = "turn-ended"

    def apply(self, battle: FileBattle) -> FileBattle:
        require(battle.rules.rounds.take_turns, "Players do not take turns: end the round instead.")
        if rounds.is_last_turn(battle):
            _require_rolls(battle)
        battle = winning.ended_if_due(scoring.settled(battle, When.TURN_END), When.TURN_END)
        if battle.stage is not Stage.PLAYING:
            return battle.told(f"{battle.whose(battle.active)} turn ended")
        return rounds.turn_ended(battle)


@dataclass(frozen=True)
class LastTurnRolled(FileEvent, rounds.LastTurnRolled):
    """The die that decides whether there is one more round."""


@dataclass(frozen=True)
class FinalCount(FileEvent):
    """It pays the game-end scores."""

    type: ClassVar[str] = "final-count"
    stages: ClassVar[tuple[Stage, ...]] = (Stage.COUNTING,)

    def apply(self, battle: FileBattle) -> FileBattle:
        for choice in battle.rules.choice.values():
            for player in unchosen(battle, choice.key):
                raise RuleError(f"{battle.name(player)} must first choose: {choice.name}.")
        return scoring.settled(caps.afresh(battle), When.GAME_END).ended().told("Final count")


def unchosen(battle: FileBattle, key: str) -> list[int]:
    players = (p for p in battle.players if battle.is_side(p, battle.rules.choice[key].side))
    return [player for player in players if not CHOSEN.of(battle, player, key)]


def without_secrets(setup: FileSetup, events: Events) -> tuple[FileSetup, Events]:
    battle = replay(setup, events)
    assert isinstance(battle, FileBattle)

    def is_secret(event: object) -> bool:
        if not isinstance(event, Chosen):
            return False
        choice = battle.rules.choice[event.choice]
        is_final = CHOSEN.of(battle, event.by, choice.key) == event.options
        return choice.secret and not (is_final and battle.is_revealed(choice, event.by))

    return setup, [event for event in events if not is_secret(event)]


EVENTS = (
    *(Scored, Held, Rolled, StatusSet, TrackMoved, Chosen, Revealed, Ended),
    *(WentFirst, RoundEnded, TurnEnded, LastTurnRolled, FinalCount),
)
