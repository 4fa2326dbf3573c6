"""Build time only: the command line, the site build and the store kit."""
