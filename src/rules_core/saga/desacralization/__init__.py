"""Desacralization, a variant of Desecration whose author is unknown."""
