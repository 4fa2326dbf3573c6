"""Rules that the Necromunda scenarios share."""
