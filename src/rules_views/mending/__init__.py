"""Changing what a battle has already recorded: its entries, and its players."""
