"""The connector, which talks to one database from a sandbox of its own.

docs/reference/databases.md has the rules. To add a kind of database:

- Add a row to core/runtime/databases/database_kinds.cpp.
- Write kinds/ID.py with a class Driver. Its base, Session, says what it needs.
- Add its driver to packaging/pins/python/drivers.txt, and run `packaging/dev pin` on that file.
- If the tests can start its server, add that to DatabaseServer and to the rows in tests/core/databases.
"""
