"""From the Markdown in docs/ to pages: extensions and plain build steps, free of MkDocs."""
