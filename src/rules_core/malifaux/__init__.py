"""Malifaux, third edition, by Wyrd."""
