"""An event's standings and results as CSV, and such results as events."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from rules_core.battle.awards import Outcome
from rules_core.errors import FormatError, InputError
from rules_core.files.results import Score
from rules_core.log import Event
from rules_core.tournament import sheets
from rules_core.tournament.battles import verdict_on
from rules_core.tournament.draw_events import RoundsDrawn, WeekBegun
from rules_core.tournament.plan import MOST_ROUNDS, Pick, Round, System, Table
from rules_core.tournament.roster_events import Missed
from rules_core.tournament.scoring_events import MOST_VP, Overruled, ResultCleared, ResultRecorded
from rules_core.tournament.sheets import Row
from rules_core.tournament.standings import counting, standings, walkovers
from rules_core.tournament.state import KNOCKOUT, Fixture, Tournament, key_of
from rules_core.words import likeness, listed, quoted

MOST_LINES = 10_000
FIELD = "results"
COLUMNS = ("Round", "Table", "Name", "VP", "Result")
WALKOVER = "Walkover"
"""A further column, written only if it is needed."""
BYE = "bye"

_OUTCOMES = {
    **dict.fromkeys(("win", "won", "w"), Outcome.WIN),
    **dict.fromkeys(("draw", "drawn", "tie", "tied", "d", "t"), Outcome.DRAW),
    **dict.fromkeys(("loss", "lost", "lose", "l"), Outcome.LOSS),
}


def standings_csv(tournament: Tournament) -> str:
    is_tourney = tournament.plan.system is System.TOURNEY
    side = "Name" if tournament.terms.one == "player" else tournament.terms.side
    rows: list[Sequence[object]] = [
        (
            *("Place", side, "Player", "Games", "Won", "Tied" if is_tourney else "Drawn", "Lost"),
            *("Points", "VP scored", "VP conceded", "VP difference", "Above the next on"),
            *("Walkovers", "Dropped", "Strength of schedule"),
        )
    ]
    for row in standings(tournament):
        entrant = tournament.entrants[row.entrant]
        rows.append(
            (
                *(row.place, entrant.name, entrant.player, row.games, row.won, row.drawn, row.lost),
                *(row.points, row.vp_scored, row.vp_conceded, row.vp_difference),
                *(row.decided_by or "", row.walkovers + row.byes),
                *("yes" * (row.entrant in tournament.dropped), round(float(row.strength), 3)),
            )
        )
    return sheets.written(rows)


def results_csv(tournament: Tournament) -> str:
    """A game that is still to play has its names, and nothing else."""
    rows: list[Sequence[object]] = [(*COLUMNS, WALKOVER)]
    walked = {(number, winner) for number, winner, _ in walkovers(tournament)}
    for number in (*range(1, tournament.last_round + 1), KNOCKOUT):
        for table, game in enumerate(tournament.games_of(number), 1):
            rows += [
                (number or "knockout", table, tournament.name(entrant), *cells)
                for entrant, *cells in _sides(tournament, game, walked)
            ]
        byes = tournament.byes_in(number) if number and not tournament.is_league else ()
        rows += [(number, BYE, tournament.name(entrant), "", "", "") for entrant in byes]
    return sheets.written(rows if walked else [row[:-1] for row in rows])


def _sides(
    tournament: Tournament, game: Fixture, walked: set[tuple[int, int]]
) -> list[tuple[int, int | str, str, str]]:
    if result := tournament.results.get(game.key):
        return [
            (each.entrant, "" if each.vp is None else each.vp, result.outcomes[each.entrant], "")
            for each in counting(tournament, result)
        ]
    if winners := [each for each in game.entrants if (game.round, each) in walked]:
        return [
            (e, "", Outcome.WIN if e in winners else Outcome.LOSS, "yes") for e in game.entrants
        ]
    is_on = len(tournament.present(game.round, game.entrants)) > 1
    return [(each, "", "", "") for each in game.entrants if is_on]


@dataclass(frozen=True)
class _Game:
    round: int
    table: str
    line: int
    scores: tuple[Score, ...]
    is_walkover: bool = False

    @property
    def entrants(self) -> tuple[int, ...]:
        return tuple(score.entrant for score in self.scores)

    @property
    def is_played(self) -> bool:
        return any(score.vp is not None or score.outcome for score in self.scores)

    def refusal(self, cause: object) -> FormatError:
        return FormatError(f"Line {self.line}, table {self.table}: {cause}", FIELD)


def imported(tournament: Tournament, data: bytes | str) -> list[Event[Tournament]]:
    """What makes the event agree with the sheet. Whatever agrees already is left as it is."""
    games, events = _games(tournament, data), list[Event[Tournament]]()
    last = max((game.round for game in games), default=0)
    if tournament.is_league:
        events += map(WeekBegun, range(tournament.week + 1, last + 1))
    else:
        events += _redrawn(tournament, games, last)
    for event in events:
        tournament = tournament.play(event)
    taken: set[str] = set()
    for game in sorted(games, key=lambda game: game.round == KNOCKOUT):
        if game.table == BYE or not game.is_played:
            continue
        try:
            for event in _recording(tournament, game, taken):
                tournament = tournament.play(event)
                events.append(event)
        except InputError as error:
            raise game.refusal(error) from error
    return events


def _redrawn(tournament: Tournament, games: Sequence[_Game], last: int) -> list[RoundsDrawn]:
    rounds = []
    for number in range(1, last + 1):
        own = [game for game in games if game.round == number]
        tables = tuple(Table(game.entrants) for game in own if game.table != BYE)
        if not tables and _is_void(tournament, number):
            rounds.append(tournament.rounds[number - 1])
            continue
        if not tables:
            raise FormatError(f"Round {number} has no games, but round {last} has rows.", FIELD)
        rounds.append(Round(tables, tuple(e for g in own if g.table == BYE for e in g.entrants)))
    for number, each in enumerate(rounds, 1):
        if number > len(tournament.rounds) or not all(
            _game_with(tournament, number, table.entrants) for table in each.tables
        ):
            return [RoundsDrawn(number, tuple(rounds[number - 1 :]))]
    return []


def _is_void(tournament: Tournament, number: int) -> bool:
    """Whether the round has no game left, so that the event's own sheet leaves it out."""
    tables = (table for each in tournament.rounds[number - 1 : number] for table in each.tables)
    return max((len(tournament.present(number, each.entrants)) for each in tables), default=2) < 2


def _game_with(tournament: Tournament, number: int, entrants: Sequence[int]) -> str:
    """Its key, if it is in the draw. Someone who has left need not be listed."""
    if number == KNOCKOUT:
        tables = [match.opponents for match in tournament.matches.values()]
    else:
        tables = [tournament.rounds[number - 1].table_of(entrants[0])]
    for table in tables:
        key, needed = key_of(number, table), {*tournament.present(number, table)}
        if key in tournament.results:
            needed &= tournament.results[key].by_entrant.keys()
        if needed <= {*entrants} <= {*table}:
            return key
    return ""


def _recording(tournament: Tournament, game: _Game, taken: set[str]) -> Iterator[Event[Tournament]]:
    key = _key(tournament, game, taken)
    if game.round == KNOCKOUT and key not in tournament.matches:
        raise FormatError("This knockout game is not in the draw. Draw the knockout first.")
    taken.add(key)
    old = tournament.results.get(key)
    as_it_is = {Score(s.entrant, s.vp, old.outcomes[s.entrant]) for s in old.scores} if old else ()
    is_blank = all(score.vp is None for score in game.scores)
    is_walkover = game.is_walkover and is_blank and key.startswith("round-")
    if not is_walkover and {*game.scores} <= {*as_it_is}:
        return
    scores = _judged(game.scores, tournament.pick(game.round))
    outcomes = {score.entrant: score.outcome for score in scores}
    points = {score.entrant: score.vp for score in scores}
    leaders = tuple(each for each, got in outcomes.items() if got is not Outcome.LOSS)
    is_reversed = any((game.round, each) in tournament.missed for each in leaders)
    present = tournament.present(game.round, game.entrants)
    if is_walkover and len(leaders) == 1 and not is_reversed:
        yield from [ResultCleared(key)] if old else []
        absent = tournament.staying(game.entrants) if old else present
        yield from (Missed(each, (game.round,)) for each in absent if each not in leaders)
    elif old and points.items() <= {each.entrant: each.vp for each in old.scores}.items():
        if not outcomes.items() <= old.outcomes.items():
            yield Overruled(key, leaders)
    elif old and points.keys() == old.by_entrant.keys():
        kept = (replace(s, vp=points[s.entrant], outcome=outcomes[s.entrant]) for s in old.scores)
        yield ResultRecorded(key, tuple(kept), old.battle, old.version)
    elif not is_blank or is_reversed or len(present) > 1:
        yield ResultRecorded(key, scores)


def _key(tournament: Tournament, game: _Game, taken: set[str]) -> str:
    if game.round == KNOCKOUT or not tournament.is_league:
        return _game_with(tournament, game.round, game.entrants)
    known = (
        key
        for key, old in tournament.results.items()
        if old.round == game.round
        and {*game.entrants} in ({*old.by_entrant}, {s.entrant for s in counting(tournament, old)})
    )
    fresh = (f"week-{game.round}-row{n}" for n in range(game.line, game.line + MOST_LINES))
    return next((key for key in known if key not in taken), "") or next(
        key for key in fresh if key not in tournament.results
    )


def _judged(scores: tuple[Score, ...], pick: Pick) -> tuple[Score, ...]:
    points, given = [score.vp for score in scores], [score.outcome for score in scores]
    if None in points and set(points) != {None}:
        raise FormatError("Give everyone's VP, or nobody's.")
    if not any(given):
        outcomes = verdict_on(pick, points)
        if outcomes is None:
            raise FormatError(f"VP alone do not say who wins {pick.title}: fill in Result.")
    else:
        # Naming the winner, or those who drew, is enough.
        outcomes = tuple(each or Outcome.LOSS for each in given)
        won, drew = outcomes.count(Outcome.WIN), outcomes.count(Outcome.DRAW)
        is_odd = won > 1 or drew == 1 or (won and drew) or not (won or drew or all(given))
        if is_odd and pick.rules is None:
            raise FormatError("Result needs one winner, or two or more who draw.")
    return tuple(replace(s, outcome=each) for s, each in zip(scores, outcomes, strict=True))


def _games(tournament: Tournament, data: bytes | str) -> list[_Game]:
    games: dict[tuple[int, str], _Game] = {}
    seen: dict[tuple[int, int], int] = {}
    names = _Names(tournament)
    for row in _rows(data):
        try:
            number, table, score = _read(row, names)
            # A gang that is a game short has a bye beside its game in the last round.
            own = tournament.rounds[number - 1 : number] if table == BYE else ()
            is_extra = any(score.entrant in {*each.byes} & {*each.seated} for each in own)
            if number and not (tournament.is_league or is_extra):
                first = seen.setdefault((number, score.entrant), row.line)
                if first != row.line:
                    raise FormatError(f"{row.cell(2)} is in round {number} on line {first} too.")
        except InputError as error:
            raise FormatError(f"Line {row.line}: {error}", FIELD) from error
        game = games.setdefault((number, table), _Game(number, table, row.line, ()))
        is_walkover = game.is_walkover or row.cells[-1].lower() == "yes"
        games[number, table] = replace(game, scores=(*game.scores, score), is_walkover=is_walkover)
    for game in games.values():
        if len(game.scores) < 2 and game.table != BYE and not tournament.is_league:
            raise game.refusal(f"Nobody else is there. For a bye, write “{BYE}” as the table.")
    return list(games.values())


def _rows(data: bytes | str) -> list[Row]:
    """With their cells in the order of COLUMNS, and then WALKOVER."""
    text = sheets.sheet_text(data, "a sheet of results", MOST_LINES, FIELD)
    wanted = [each.lower() for each in (*COLUMNS, WALKOVER)]
    missing = list(COLUMNS[:-1])
    for rows in sheets.tables_in(text).values():
        for at, header in enumerate(rows[:10]):
            said = [likeness(cell) for cell in header.cells]
            lacks = [each for each in COLUMNS[:-1] if each.lower() not in said]
            missing = min(missing, lacks, key=len)
            if not lacks:
                columns = [said.index(each) if each in said else None for each in wanted]
                return [_in_order(row, header, columns) for row in rows[at + 1 :]]
    if text.strip():
        raise FormatError(f"The results have no column headed {listed(missing, 'or')}.", FIELD)
    return []


def _in_order(row: Row, header: Row, columns: Sequence[int | None]) -> Row:
    if any(row.cells[len(header.cells) :]):
        raise FormatError(
            f"Line {row.line} has more cells than the header. "
            "If a name holds the separator, put it in double quotes.",
            FIELD,
        )
    return Row(row.line, tuple(map(row.cell, columns)))


def _read(row: Row, names: "_Names") -> tuple[int, str, Score]:
    stage, table, name, vp, result, _ = row.cells
    number = KNOCKOUT if stage.lower() == "knockout" else _whole(stage, "Round", 1, MOST_ROUNDS)
    table = re.sub(r"\.0+$", "", table.lower())
    if not table:
        raise FormatError(f"Table is blank. For a bye, write “{BYE}”.")
    outcome = _OUTCOMES.get(result.lower())
    if table == BYE:
        if outcome not in (None, Outcome.WIN):
            raise FormatError("A bye scores as a win. To score nothing, leave the row out.")
        return number, table, Score(names.find(name))
    if result and not outcome:
        raise FormatError(f"Result must be win, draw or loss, not {quoted(result)}.")
    points = _whole(vp, "VP", -MOST_VP, MOST_VP) if vp else None
    return number, table, Score(names.find(name), points, outcome)


def _whole(cell: str, column: str, least: int, most: int) -> int:
    found = re.fullmatch(r"([-+]?[0-9]{1,9})([.,]0{1,2})?", cell.replace("−", "-"))
    if not found or not least <= int(found[1]) <= most:
        wanted = f"a whole number from {least} to {most}"
        raise FormatError(f"{column} must be {wanted}, not {quoted(cell)}.")
    return int(found[1])


class _Names:
    def __init__(self, tournament: Tournament) -> None:
        names = list(enumerate(map(tournament.name, tournament.everyone)))
        self._exact: Mapping[str, int] = {name.casefold(): at for at, name in names}
        self._alike = [likeness(name) for _, name in names]

    def find(self, name: str) -> int:
        if name.casefold() in self._exact:
            return self._exact[name.casefold()]
        if likeness(name) and self._alike.count(likeness(name)) == 1:
            return self._alike.index(likeness(name))
        raise FormatError(f"{quoted(name)} is not on the roster.")
