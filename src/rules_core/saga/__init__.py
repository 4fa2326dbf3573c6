"""Saga, the game of Dark Age warbands."""

from rules_core.game import Colours, Game

SAGA = Game("saga", "Saga", "Studio Tomahawk", "Warband", Colours("#0b655f", "#6fd3c4", "#0b3b39"))
