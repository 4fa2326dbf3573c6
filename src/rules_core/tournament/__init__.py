"""A whole event, in any format: entrants, draws, results, standings and the knockout."""
