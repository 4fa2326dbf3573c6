"""What a widget is, how one is found, and how the browser talks to it."""
