from __future__ import annotations

import os
import re
from typing import Any

import duckdb

from retort_guest.workers.python.sql.exact_frames import with_finite_ends
from retort_guest.workers.python.sql.local import with_exact_types

from ..columns import Rows, from_arrow
from ..faults import Fault
from ..read_only import ReadOnlyRules
from ..session import Session
from ..statement import Statement
from ..syntax import POSTGRES, Syntax

_BATCH_ROWS = 16_384
_OWN = "database_name = current_database()"
_TABLE = "NULL AS catalog_name, schema_name, table_name"


class Driver(Session):
    syntax = Syntax(POSTGRES, nests_comments=True)
    rules = ReadOnlyRules(verbs=frozenset(["summarize", "pivot", "unpivot"]))

    FACTS = "SELECT 'DuckDB ' || ltrim(version(), 'v'), false, false"
    TABLES = f"""SELECT {_TABLE}, false, estimated_size, comment FROM duckdb_tables() WHERE {_OWN} AND NOT internal
        UNION ALL SELECT NULL, schema_name, view_name, true, NULL, comment FROM duckdb_views()
        WHERE {_OWN} AND NOT internal"""
    COLUMNS = f"""SELECT {_TABLE}, column_index, column_name, data_type, is_nullable, comment FROM duckdb_columns()
        WHERE {_OWN} AND NOT internal"""
    KEYS = f"""SELECT {_TABLE}, constraint_index, generate_subscripts(constraint_column_names, 1),
            unnest(constraint_column_names), schema_name AS other_schema, referenced_table,
            unnest(referenced_column_names)
        FROM duckdb_constraints() WHERE {_OWN} AND constraint_type IN ('PRIMARY KEY', 'FOREIGN KEY')"""

    _connection: Any = None
    _is_open = False

    def open(self) -> None:
        settings = {"temp_directory": os.path.abspath("spilled"), "autoinstall_known_extensions": False}
        self._connection = duckdb.connect(config=settings)
        # Attached as DuckDB's own, since it would go by the file's ending.
        path = self.target.file.replace("'", "''")
        self._connection.execute(f"ATTACH '{path}' (TYPE duckdb, READ_ONLY)")
        listed = self._connection.execute("SELECT database_name FROM duckdb_databases() WHERE path IS NOT NULL")
        name = listed.fetchone()[0].replace('"', '""')
        self._connection.execute(f'USE "{name}"; SET enable_external_access = false; SET lock_configuration = true')
        self._is_open = True

    def execute(self, statement: Statement) -> Rows:
        text, values = statement.bound(lambda *_: "?")
        relation = self._connection.sql(text, params=values or None)
        if relation is None:
            return Rows()
        rows = from_arrow(with_exact_types(relation).to_arrow_reader(_BATCH_ROWS), with_finite_ends)
        rows.names = relation.columns
        return rows

    def cancel(self) -> None:
        self._connection.interrupt()

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def explain(self, error: Exception) -> Fault:
        text, _, excerpt = str(error).partition("\n\nLINE ")
        line = re.match(r"\d+", excerpt)
        return Fault("statement" if self._is_open else "file", text, int(line[0]) if line else 0)
