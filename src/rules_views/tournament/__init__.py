"""The tournament widget, and the parts of its page that come from the core."""
