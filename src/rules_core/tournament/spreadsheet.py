"""The standings as CSV."""

import csv
import io

from rules_core.tournament.standings import standings
from rules_core.tournament.state import Tournament

FORMULA_STARTS = ("=", "+", "-", "@", "＝", "＋", "－", "＠")
_HEADINGS = (
    *("Place", "Gang", "Player", "Games", "Won", "Tied", "Lost", "Points"),
    *("VP scored", "VP conceded", "VP difference", "Above the next on", "Walkovers", "Dropped"),
)


def standings_csv(tournament: Tournament) -> str:
    """Begins with a BOM, without which Excel misreads accents."""
    text = io.StringIO()
    # Quoted names stay whole where a spreadsheet splits on semicolons too.
    writer = csv.writer(text, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(_HEADINGS)
    for row in standings(tournament):
        gang = tournament.programme.gangs[row.gang]
        writer.writerow(
            (
                *(row.place, _as_text(gang.name), _as_text(gang.player)),
                *(row.games, row.won, row.tied, row.lost, row.points),
                *(row.vp_scored, row.vp_conceded, row.vp_difference, row.decided_by or ""),
                *(row.walkovers, "yes" if row.gang in tournament.dropped else ""),
            )
        )
    return f"\ufeff{text.getvalue()}"


def _as_text(name: str) -> str:
    """An apostrophe stops a spreadsheet from running a name as a formula."""
    return f"'{name}" if name.startswith(FORMULA_STARTS) else name
