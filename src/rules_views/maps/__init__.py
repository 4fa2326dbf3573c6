"""To-scale maps of the core's plans."""

from rules_views.maps.figure import render

__all__ = ["render"]
