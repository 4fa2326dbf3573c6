from rules_core.tournament.sign_up import read_roster

__all__ = ["read_roster"]
