"""Any language with a Jupyter kernel, through one bridge. A file named for a language adapts its kernel."""
