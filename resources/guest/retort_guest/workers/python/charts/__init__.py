"""Makes the libraries of interactive charts give pages that need no network. See docs/pages.md."""
