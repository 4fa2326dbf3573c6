"""Each widget's HTML and SVG, as pure functions of the core's results."""
