"""Draws pages with scripts in Qt WebEngine: input comes in, and pixels go out. See docs/pages.md."""
