from rules_core.tournament.entrants import Board

__all__ = ["Board"]
