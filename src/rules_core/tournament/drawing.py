"""Draws an event's rounds, by whichever method its format and scenario call for."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from itertools import combinations

from rules_core.errors import RuleError, require
from rules_core.tournament import all_play_all, multiplayer, swiss
from rules_core.tournament.draw_events import RoundsDrawn
from rules_core.tournament.entrants import Board, Entrant, games_each, players_of
from rules_core.tournament.field import Field, Seating
from rules_core.tournament.lots import Lots
from rules_core.tournament.plan import Pick, Plan, Round, System, Table, Terms
from rules_core.tournament.schedule import schedule
from rules_core.tournament.standings import standings
from rules_core.tournament.state import Tournament, key_of


def planned(
    system: System,
    entrants: Sequence[Entrant],
    terms: Terms,
    pick: Pick,
    seed: int,
    boards: Sequence[Board] = (),
) -> Plan:
    """With as many rounds as can be drawn before any is played."""
    if system is System.TOURNEY:
        _require_pairs(system, pick)
        programme = schedule(entrants, boards, seed=seed)
        return replace(programme.plan, terms=terms, scenario=pick)
    lots = tuple(Lots(seed).shuffled(range(len(entrants))))
    plan = Plan(
        system=system, seed=seed, terms=terms, scenario=pick, entrants=tuple(entrants), lots=lots
    )
    if system is System.LEAGUE:
        return plan
    return replace(plan, rounds=drawn(Tournament.begun(plan), 1, seed).rounds)


def drawn(tournament: Tournament, first: int, seed: int) -> RoundsDrawn:
    """Round `first`, and the rest too in a format that is drawn ahead."""
    earlier, lots, system = tournament.before(first), Lots(seed), tournament.plan.system
    field, pick = field_of(earlier), tournament.pick(first)
    require(len(field.order) > 1, f"A round needs at least two {tournament.terms.many}.")
    if system.is_drawn_ahead:
        _require_pairs(system, pick)
        return RoundsDrawn(first, all_play_all.remaining_rounds(earlier, field, lots))
    sizes = table_sizes(system, pick)
    if len(field.order) < sizes[0]:
        raise RuleError(f"{pick.title} needs at least {tournament.terms.counted(sizes[0])}.")
    return RoundsDrawn(first, (_as_round(_seating(field, sizes, lots), field),))


def _seating(field: Field, sizes: tuple[int, ...], lots: Lots) -> Seating:
    return swiss.paired(field, lots) if sizes == (2,) else multiplayer.seated(field, sizes, lots)


def table_sizes(system: System, pick: Pick) -> tuple[int, ...]:
    """A scenario that two cannot play is seated at larger tables, and the other way about."""
    counts = pick.player_counts
    larger = tuple(each for each in counts if each in (3, 4)) or tuple(n for n in counts if n > 4)
    if 2 in counts and not (system is System.TABLES and larger):
        return (2,)
    require(larger, f"{pick.title} is played alone, so it suits only a league.", "scenario")
    return larger


def field_of(tournament: Tournament) -> Field:
    rows = standings(tournament)
    met = Counter(
        frozenset(pair)
        for number, each in enumerate(tournament.rounds, 1)
        for table in each.tables
        for pair in combinations(_played(tournament, number, table), 2)
    )
    return Field(
        order=tournament.staying(row.entrant for row in rows),
        points={row.entrant: row.points for row in rows},
        met=met,
        byes=Counter(entrant for each in tournament.rounds for entrant in each.byes),
        players=players_of(tournament.entrants),
    )


def unseated(tournament: Tournament) -> tuple[int, ...]:
    """Those who have come or come back since the rounds still to play were drawn."""
    if tournament.is_league or tournament.knockout:
        return ()
    if not tournament.plan.system.is_drawn_ahead:
        return _absent_from(tournament, tournament.rounds[-1:] if tournament.waiting else ())
    # Someone with no round ahead may simply have played all their games.
    idle = _absent_from(tournament, tournament.rounds[tournament.last_begun :])
    owed = (each for each in idle if _is_owed_games(tournament, each))
    return tuple(sorted({*_absent_from(tournament, tournament.rounds), *owed}))


def _absent_from(tournament: Tournament, rounds: Sequence[Round]) -> tuple[int, ...]:
    placed = {entrant for each in rounds for entrant in (*each.seated, *each.byes)}
    return tuple(each for each in tournament.staying() if each not in placed) if rounds else ()


def _is_owed_games(tournament: Tournament, entrant: int) -> bool:
    tables = [n.tables[n.seated[entrant]] for n in tournament.rounds if entrant in n.seated]
    if boards := tournament.plan.boards:
        byes = sum(entrant in each.byes for each in tournament.rounds)
        return len(tables) + byes < games_each(boards)
    return not {*tournament.staying()} <= {each for table in tables for each in table.entrants}


def with_latecomers(tournament: Tournament, seed: int) -> RoundsDrawn:
    """Finds games for the `unseated`, and keeps every result."""
    if tournament.plan.system.is_drawn_ahead:
        return drawn(tournament, tournament.last_begun + 1, seed)
    number, last = len(tournament.rounds), tournament.rounds[-1]
    sizes = table_sizes(tournament.plan.system, tournament.pick(number))
    whole = field_of(tournament.before(number))
    spare = {*unseated(tournament), *tournament.staying(last.byes)}
    field = replace(whole, order=tuple(each for each in whole.order if each in spare))
    tables = list(last.tables)
    new = _seating(field, sizes, Lots(seed)) if len(spare) >= sizes[0] else Seating((), field.order)
    byes = list(new.byes)
    for at, table in reversed(list(enumerate(tables))):
        is_free = key_of(number, table.entrants) not in tournament.results
        if byes and is_free and len(table.entrants) + 1 in sizes:
            tables[at] = replace(table, entrants=(*table.entrants, byes.pop()))
    added = (Table(each, sitting=last.sittings) for each in new.tables)
    gone = (each for each in last.byes if each in tournament.dropped)
    return RoundsDrawn(number, (Round((*tables, *added), (*gone, *byes)),))


def _played(tournament: Tournament, number: int, table: Table) -> Sequence[int]:
    """A walkover is no meeting."""
    result = tournament.results.get(key_of(number, table.entrants))
    return tuple(result.by_entrant) if result else tournament.present(number, table.entrants)


def _as_round(seating: Seating, field: Field) -> Round:
    """A player with two entrants plays them in different sittings."""
    busy: list[set[int]] = []
    tables = []
    for entrants in seating.tables:
        players = {field.players[each] for each in entrants}
        at = next((at for at, taken in enumerate(busy) if taken.isdisjoint(players)), len(busy))
        busy += [set()] * (at == len(busy))
        busy[at] |= players
        tables.append(Table(entrants, sitting=at + 1))
    return Round(tuple(sorted(tables, key=lambda table: table.sitting)), seating.byes)


def _require_pairs(system: System, pick: Pick) -> None:
    require(
        2 in pick.player_counts, f"{system.label} is played in pairs. {pick.how_many}", "system"
    )
