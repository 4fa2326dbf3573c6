"""The Tourney Scenario as a whole event: roster, qualifiers, standings and knockout."""
