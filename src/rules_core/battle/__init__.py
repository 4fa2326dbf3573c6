"""The engine: a scenario is a value, and a battle is its set-up and a list of events."""

from rules_core.battle.events import replay
from rules_core.battle.setup import Player, Setup
from rules_core.battle.state import Battle

__all__ = ["Battle", "Player", "Setup", "replay"]
