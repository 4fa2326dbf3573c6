from rules_core.tournament.schedule import schedule

__all__ = ["schedule"]
