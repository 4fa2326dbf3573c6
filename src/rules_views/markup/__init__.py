"""Small pieces of HTML and Markdown that everything else is drawn with."""
