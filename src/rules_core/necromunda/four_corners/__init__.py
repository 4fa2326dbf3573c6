"""The Four Corners, by Killer Shrike."""
