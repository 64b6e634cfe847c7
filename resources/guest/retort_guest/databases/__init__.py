"""The connector, which talks to one database from a sandbox of its own. See docs/databases-reference.md."""
