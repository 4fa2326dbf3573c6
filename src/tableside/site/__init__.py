"""Building the site and the store kit."""
