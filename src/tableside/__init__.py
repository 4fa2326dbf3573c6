"""The command line, the site build and the kit. `pages` and `workshop` also run in a browser."""
