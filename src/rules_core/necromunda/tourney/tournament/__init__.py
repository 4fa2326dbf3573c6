"""The public addresses of names that live in `rules_core.tournament`."""
