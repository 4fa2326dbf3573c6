"""The Python that the browser runs, cut down and compiled."""
