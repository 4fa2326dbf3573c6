"""Four Corners, by nomoredroids."""
