"""Malifaux, third edition."""

from rules_core.game import Colours, Game

MALIFAUX = Game("malifaux", "Malifaux", "Wyrd", "Crew", Colours("#6d3499", "#cfa9f5", "#371c4f"))
