"""What an event is called, and how far it has got."""

from rules_core.tournament.plan import System
from rules_core.tournament.standings import standings
from rules_core.tournament.state import Tournament
from rules_core.words import counted


def title(tournament: Tournament) -> str:
    kind = "League" if tournament.is_league else "Tournament"
    return (
        tournament.terms.name or f"{kind} of {tournament.terms.counted(len(tournament.entrants))}"
    )


def status(tournament: Tournament) -> str:
    if tournament.champion is not None:
        return f"Champion: {tournament.name(tournament.champion)}"
    if tournament.knockout:
        return "Knockout under way"
    stage = tournament.stage(tournament.round)
    if tournament.is_league:
        return f"{stage}: {counted(len(tournament.games_of(tournament.week)), 'game')} played"
    if tournament.waiting:
        left = sum(game.round == tournament.round for game in tournament.waiting)
        return f"{stage}: {counted(left, 'game')} to play"
    if tournament.has_more_rounds:
        return f"{stage} finished"
    if tournament.plan.system is System.TOURNEY:
        return "Qualifiers finished"
    return f"Finished. First: {tournament.name(standings(tournament)[0].entrant)}"
