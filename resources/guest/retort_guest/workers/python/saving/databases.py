"""How to open a database connection again, where that gives the very same thing. Any other cannot be saved."""

from __future__ import annotations

import functools
import gc
import importlib
import os
import re
import sys
from contextlib import closing, suppress
from typing import Any

# What a connection does not tell about itself must be read from the cells that may have done it.
_HABITS = {
    "sqlite": r"create_(function|aggregate|collation|window)|set_(authorizer|trace|progress)|load_extension"
    r"|detect_types|uri\s*=\s*True",
    "duckdb": r"(?i)create\s+(or\s+replace\s+)?(temp|secret|macro|function|type)"
    r"|\.(register\w*|create_(function|view)|to_view|begin"
    r"|load_extension)\(|config\s*=|[\"';]\s*(set|use|load|begin|start|prepare|pragma)\b[\s;\"']",
    "tables": r"(?i)\bcreate\b|\battach\b|to_table|to_sql|import\s+database",
}
_PRAGMAS = ("foreign_keys", "query_only", "recursive_triggers", "busy_timeout")


class Partly:
    """Opens the file again, for when the cells cannot run again: what only the connection held is lost."""

    def __init__(self, reduction: tuple[Any, ...]) -> None:
        self._reduction = reduction

    def __call__(self) -> tuple[Any, ...]:
        return self._reduction


def habits_in(source: str) -> set[str]:
    return {name for name, pattern in _HABITS.items() if re.search(pattern, source)}


def recipes(variables: dict[str, Any], habits: set[str]) -> dict[int, Any]:
    """By an object's id: a function that gives its reduction for pickle, or None if it must not be saved."""
    sqlite3, duckdb = sys.modules.get("sqlite3"), sys.modules.get("duckdb")
    found: dict[int, Any] = {}
    for value in variables.values():
        with suppress(Exception):
            if sqlite3 and type(value) is sqlite3.Connection:
                found[id(value)] = _sqlite_recipe(value, habits)
            elif sqlite3 and type(value) is sqlite3.Cursor:
                found[id(value.connection)] = _sqlite_recipe(value.connection, habits)
                found[id(value)] = _cursor_recipe(value)
            elif duckdb and type(value) is duckdb.DuckDBPyConnection:
                found[id(value)] = _duckdb_recipe(value, habits)
            elif duckdb and type(value) is duckdb.DuckDBPyRelation:
                found[id(value)] = _relation_recipe(value, variables, habits)
            elif duckdb and value is duckdb and _holds_database(duckdb, variables, habits):
                found[id(value)] = None
    return found


def _holds_database(duckdb: Any, variables: dict[str, Any], habits: set[str]) -> bool:
    """The module's own functions share a database in memory."""
    if any(type(value) is duckdb.DuckDBPyConnection for value in variables.values()):
        habits = habits - {"duckdb"}  # They will have been about that connection.
    return bool(habits & {"duckdb", "tables"}) and not _duckdb_recipe(duckdb.default_connection(), habits)


def _sqlite_recipe(connection: Any, habits: set[str]) -> Any:
    sqlite3 = sys.modules["sqlite3"]
    try:
        cursor = sqlite3.Cursor(connection)
        if "sqlite" in habits or connection.text_factory is not str:
            return None
        databases = cursor.execute("PRAGMA database_list").fetchall()
    except sqlite3.ProgrammingError as error:
        return (lambda: (_closed, ("sqlite3",))) if "closed" in str(error) else None
    others = [name for _, name, _ in databases[1:]]
    has_more = others and (others != ["temp"] or cursor.execute("SELECT 1 FROM sqlite_temp_master").fetchall())
    pragmas = {name: cursor.execute(f"PRAGMA {name}").fetchall()[0][0] for name in _PRAGMAS}
    settings = {name: getattr(connection, name, None) for name in ("isolation_level", "row_factory", "autocommit")}
    path = databases[0][2]
    if has_more or connection.in_transaction:
        return Partly((_open_sqlite, (path, b"", settings, pragmas))) if path else None
    is_empty = not path and not cursor.execute("PRAGMA page_count").fetchall()[0][0]
    return lambda: (_open_sqlite, (path, b"" if path or is_empty else connection.serialize(), settings, pragmas))


def _cursor_recipe(cursor: Any) -> Any:
    # A cursor holds its statement only while it has rows to give.
    has_rows = cursor.description and any(type(part).__name__ == "Statement" for part in gc.get_referents(cursor))
    if has_rows or (cursor.description and sys.version_info < (3, 11)):
        return None
    return lambda: (_open_cursor, (cursor.connection, cursor.row_factory))


def _duckdb_recipe(connection: Any, habits: set[str]) -> Any:
    try:
        cursor = connection.cursor()  # A query on the connection itself would drop its unread result.
    except sys.modules["duckdb"].ConnectionException:
        return lambda: (_closed, ("duckdb",))
    with closing(cursor):
        databases = cursor.execute("SELECT path, readonly FROM duckdb_databases() WHERE NOT internal").fetchall()
    path, read_only = databases[0]
    reduction = _open_duckdb, (os.path.abspath(path) if path else "", read_only)
    if "duckdb" in habits or len(databases) > 1:
        return Partly(reduction) if path and len(databases) == 1 else None
    if path:
        return lambda: reduction
    if "tables" in habits:
        with closing(connection.cursor()) as cursor:
            kinds = ("tables()", "views() WHERE NOT internal", "sequences()")
            if any(cursor.execute(f"SELECT 1 FROM duckdb_{kind} LIMIT 1").fetchall() for kind in kinds):
                return None
    return lambda: reduction


def _relation_recipe(relation: Any, variables: dict[str, Any], habits: set[str]) -> Any:
    """A relation over files alone is no more than its query. It does not tell which connection it belongs to."""
    duckdb = sys.modules["duckdb"]
    if any(type(value) is duckdb.DuckDBPyConnection for value in variables.values()):
        return None
    query = relation.sql_query()
    if "__duckdb_source" in query or _holds_database(duckdb, variables, habits):  # Its name for a Python variable.
        return None
    if _columns_of(query) != list(zip(relation.columns, relation.types)):
        return None
    return lambda: (_open_relation, (query,))


@functools.lru_cache(256)
def _columns_of(query: str) -> list[tuple[str, Any]] | None:
    """None for one that needs a table or a variable."""
    duckdb = sys.modules["duckdb"]
    with suppress(duckdb.Error), closing(duckdb.connect()) as empty:
        if [each.type for each in empty.extract_statements(query)] == [duckdb.StatementType.SELECT]:
            relation = empty.sql(query)
            return list(zip(relation.columns, relation.types))
    return None


def _open_relation(query: str) -> Any:
    return importlib.import_module("duckdb").sql(query)


def _existing(path: str) -> str:
    if path:
        os.stat(path)  # Connecting would make an empty database.
    return path or ":memory:"


def _open_sqlite(path: str, content: bytes, settings: dict[str, Any], pragmas: dict[str, int]) -> Any:
    connection = importlib.import_module("sqlite3").connect(_existing(path), check_same_thread=False)
    if content:
        connection.deserialize(content)
    for name, value in pragmas.items():
        connection.execute(f"PRAGMA {name} = {value:d}")
    for name, value in settings.items():
        if hasattr(connection, name):
            setattr(connection, name, value)
    return connection


def _open_cursor(connection: Any, row_factory: Any) -> Any:
    try:
        cursor = connection.cursor()
    except sys.modules["sqlite3"].ProgrammingError:
        with closing(sys.modules["sqlite3"].connect(":memory:")) as other:
            return other.cursor()
    cursor.row_factory = row_factory
    return cursor


def _open_duckdb(path: str, read_only: bool) -> Any:
    return importlib.import_module("duckdb").connect(_existing(path), read_only=read_only)


def _closed(module: str) -> Any:
    connection = importlib.import_module(module).connect(":memory:")
    connection.close()
    return connection
