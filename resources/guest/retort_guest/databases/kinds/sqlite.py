from __future__ import annotations

import os
import sqlite3
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from ..columns import Rows, fetched
from ..faults import Fault
from ..read_only import ReadOnlyRules
from ..session import Session
from ..statement import Statement
from ..syntax import STANDARD, Syntax, quoted

_READING = (sqlite3.SQLITE_SELECT, sqlite3.SQLITE_READ, sqlite3.SQLITE_FUNCTION, sqlite3.SQLITE_RECURSIVE)
_READING_PRAGMAS = ("table_info", "table_xinfo", "table_list", "index_list", "index_info", "foreign_key_list")
_OWN = "t.type IN ('table', 'view') AND t.name NOT LIKE 'sqlite!_%' ESCAPE '!'"
_TABLE = "NULL AS catalog_name, 'main' AS schema_name, t.name AS table_name"


def _authorize(action: int, first: str | None, second: str | None, *_: str | None) -> int:
    is_reading = action in _READING or action == sqlite3.SQLITE_PRAGMA and (first in _READING_PRAGMAS or not second)
    # SQLite asks this as it sets up a table-valued function, and changes nothing.
    is_setting_up = action == sqlite3.SQLITE_UPDATE and first == "sqlite_master"
    return sqlite3.SQLITE_OK if is_reading or is_setting_up else sqlite3.SQLITE_DENY


class Driver(Session):
    syntax = Syntax((*STANDARD, quoted("`"), r"\[[^\]]*\]"), r"--[^\n]*")
    rules = ReadOnlyRules(verbs=frozenset(["pragma"]))

    FACTS = "SELECT 'SQLite ' || sqlite_version(), 0, 0"
    TABLES = f"SELECT {_TABLE}, t.type = 'view', NULL, NULL FROM sqlite_master t WHERE {_OWN}"
    KEYS = f"""SELECT {_TABLE}, -1, c.pk, c.name, NULL, NULL, NULL FROM sqlite_master t, pragma_table_info(t.name) c
        WHERE t.type = 'table' AND t.rootpage AND c.pk
        UNION ALL SELECT NULL, 'main', t.name, f.id, f.seq, f."from", 'main', f."table",
            coalesce(f."to", (SELECT name FROM pragma_table_info(f."table") WHERE pk = f.seq + 1))
        FROM sqlite_master t, pragma_foreign_key_list(t.name) f WHERE t.type = 'table' AND t.rootpage"""

    _connection: Any = None
    _unlocked_at = 0  # When a file that is read without locks was last changed.

    def open(self) -> None:
        path = Path(self.target.file)
        with path.open("rb") as file:
            uses_log = file.read(20)[18:19] == b"\2"
        # SQLite would make the log and its index, which it cannot do here. Nobody has the file open if one is missing.
        has_log, has_index = (os.path.exists(f"{path}{ending}") for ending in ("-wal", "-shm"))
        options = "mode=ro"
        if uses_log and not (has_log and has_index):
            options = "mode=ro&vfs=unix-none" if has_log else "immutable=1"
            self._unlocked_at = path.stat().st_mtime_ns
        self._connection = sqlite3.connect(f"{path.as_uri()}?{options}", uri=True, check_same_thread=False)
        if self._unlocked_at:
            self._connection.execute("PRAGMA locking_mode = EXCLUSIVE")
        self._connection.executescript("PRAGMA trusted_schema = OFF; PRAGMA query_only = ON; BEGIN")
        self._connection.execute("SELECT count(*) FROM sqlite_master")
        self._connection.set_authorizer(_authorize)

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda *_: "?")
        cursor = self._connection.execute(text, list(map(_plain, values)))

        def fetch(count: int) -> Sequence[Any]:
            rows: list[Any] = cursor.fetchmany(count)
            if self._unlocked_at not in (0, os.stat(self.target.file).st_mtime_ns):
                raise Fault("changed")
            return rows

        names = [field[0] for field in cursor.description or ()]
        return fetched(names, [None] * len(names), fetch)

    def columns(self, tables: list[str] | None) -> list[Any]:
        """One by one, since a view of a table that is gone would fail them all."""
        query = 'SELECT cid, name, type, NOT "notnull", NULL FROM pragma_table_xinfo(?) WHERE hidden != 1'
        self.announce(query)
        rows = []
        for table in [row[2] for row in self.tables()] if tables is None else tables:
            try:
                rows += [(None, "main", table, *row) for row in self._connection.execute(query, [table])]
            except sqlite3.OperationalError as error:
                if "no such" not in str(error):
                    raise
        return rows

    def cancel(self) -> None:
        self._connection.interrupt()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def explain(self, error: Exception) -> Fault:
        name = getattr(error, "sqlite_errorname", "")
        if isinstance(error, OSError) or name.startswith(("SQLITE_NOTADB", "SQLITE_CANTOPEN", "SQLITE_BUSY")):
            return Fault("file", str(error))
        return Fault("wrote" if name in ("SQLITE_AUTH", "SQLITE_READONLY") else "statement", str(error))


def _plain(value: Any) -> Any:
    """SQLite keeps times as text, and has no decimals."""
    if value is None or isinstance(value, (int, float, str, bytes)):
        return value
    return str(value) if hasattr(value, "isoformat") else float(value)
