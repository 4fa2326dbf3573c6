from rules_core.tournament.roster import read_roster

__all__ = ["read_roster"]
