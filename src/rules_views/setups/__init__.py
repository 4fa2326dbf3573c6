"""Guided set-up."""
