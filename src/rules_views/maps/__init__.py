"""To-scale maps of the core's plans."""

from rules_views.maps.figure import draw

__all__ = ["draw"]
