"""The Tourney Scenario, by Killer Shrike."""
