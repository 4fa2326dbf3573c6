"""What the Workshop asks of Python. It runs in the browser, with the build's own pages."""
