"""Results in words, for the log and for confirmations."""

from collections.abc import Mapping, Sequence

from rules_core.battle.awards import Outcome, Verdict
from rules_core.files.results import Score
from rules_core.tournament.state import Result, Tournament
from rules_core.words import counted, in_turn, listed, wins


def result(tournament: Tournament, played: Result) -> str:
    """Such as "A 13–12 B, a draw". The verdict is left out where the scores make it plain."""
    names = [tournament.name(score.entrant) for score in played.scores]
    points = [score.vp for score in played.scores if score.vp is not None]
    said = verdict(tournament, played.outcomes) + " by the organiser’s ruling" * bool(played.ruling)
    if len(points) < len(names):
        return f"{tournament.versus(played.by_entrant)}: {said}"
    if len(names) == 2:
        score = f"{names[0]} {points[0]}–{points[1]} {names[1]}"
    else:
        score = in_turn(f"{name} {vp}" for name, vp in zip(names, points, strict=True))
    outcomes = tuple(played.outcomes[each.entrant] for each in played.scores)
    is_plain = outcomes == Verdict.most_points(names, points).outcomes and not played.ruling
    return score if is_plain else f"{score}: {said}"


def verdict(tournament: Tournament, outcomes: Mapping[int, Outcome]) -> str:
    best = [tournament.name(each) for each, got in outcomes.items() if got is not Outcome.LOSS]
    if Outcome.WIN in outcomes.values():
        return wins(best[0]) if len(best) == 1 else f"{listed(best)} win"
    if len(best) == len(outcomes):
        return "a draw"
    return f"{listed(best)} draw" if best else "nobody wins"


def as_it_was(old: Result, new: Result) -> str:
    """In the order of the new scores."""
    scores: Sequence[Score] = [old.by_entrant[e] for e in new.by_entrant if e in old.by_entrant]
    if len(scores) < len(old.scores) or any(score.vp is None for score in scores):
        return "corrected"
    return "was " + "–".join(str(score.vp) for score in scores)


def lost(before: Tournament, after: Tournament, but: str = "") -> list[str]:
    """The results that an event has undone along the way."""
    keys = before.results.keys() - after.results.keys() - {but}
    games = (before.game(key) for key in before.results if key in keys) if keys else ()
    return [f"{game.stage}, {before.versus(game.entrants)}" for game in games]


def reopened(before: Tournament, after: Tournament) -> list[str]:
    """The walkovers in rounds that were behind, and are now games to play."""
    were = {game.key for game in before.waiting}
    games = (g for g in after.waiting if g.key not in were and g.round <= before.rounds_behind)
    return [f"{game.stage}, {before.versus(game.entrants)}" for game in games]


def corrections(before: Tournament, after: Tournament) -> list[str]:
    """The results that have changed, as they now stand."""
    return [
        f"{after.game(key).stage}: {result(after, new)} ({as_it_was(old, new)})"
        for key, old in before.results.items()
        if (new := after.results.get(key, old)) != old
    ]


def changes(before: Tournament, after: Tournament) -> str:
    """What a sheet of results would do."""
    new = after.results.keys() - before.results.keys()
    corrected, missed = corrections(before, after), after.missed - before.missed
    done = [
        f"add {counted(len(new), 'result')}" * bool(new),
        f"add {counted(len(missed), 'walkover')}" * bool(missed),
        f"correct {counted(len(corrected), 'result')}" * bool(corrected),
        "set the draw to its own" * (before.rounds != after.rounds),
        f"begin week {after.week}" * (before.week != after.week),
    ]
    return f"The sheet would {listed(filter(None, done))}."


def struck_out(before: Tournament, after: Tournament, but: str = "") -> str:
    gone = lost(before, after, but)
    return f". No longer counts: {'; '.join(gone)}" if gone else ""
