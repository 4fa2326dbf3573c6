"""What the Tourney Scenario looks like on a page."""
