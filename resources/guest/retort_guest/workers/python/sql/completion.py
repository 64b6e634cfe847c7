"""Completes the tables and columns of SQL that runs in DuckDB."""

from __future__ import annotations

import os
import re
import sys
from contextlib import closing, suppress
from itertools import islice
from typing import Any

from ..hints.names import frames_in
from ..variables import is_exactly
from .heading import read_heading

_MOST_MATCHES = 1000
_TABLE_FILES = (".csv", ".tsv", ".parquet", ".json", ".jsonl", ".csv.gz")


def _tables(namespace: dict[str, Any]) -> dict[str, list[str]]:
    """With their columns."""
    tables = {name: list(map(str, frame.columns)) for name, frame in frames_in(namespace).items()}
    if duckdb := sys.modules.get("duckdb"):
        for name, value in list(namespace.items()):
            if is_exactly(value, "duckdb", "DuckDBPyRelation") and not name.startswith("_"):
                tables[name] = value.columns
        with suppress(duckdb.Error), closing(duckdb.default_connection().cursor()) as cursor:
            made = "SELECT table_name, list(column_name) FROM duckdb_columns() WHERE NOT internal GROUP BY ALL"
            tables.update(cursor.execute(made).fetchall())
    return tables


def _written(name: str) -> str:
    return name if re.fullmatch(r"[^\W\d]\w*", name) else '"' + name.replace('"', '""') + '"'


def complete(code: str, cursor: int, namespace: dict[str, Any]) -> dict[str, Any]:
    before = code[:cursor]
    line = before.rpartition("\n")[2]
    if read_heading(code)[0] is not None or "--" in line:
        return {}
    # The word at the cursor, or all since the quotation mark that is open.
    quote = next((mark for mark in "'\"" if line.count(mark) % 2), "")
    typed = line[line.rindex(quote) :] if quote else re.split(r"\W", line)[-1]
    start = cursor - len(typed)
    tables = _tables(namespace)
    if re.search(r"(?i)\b(from|join|describe|summarize)\s+\Z", before[max(start - 200, 0) : start]):
        files = sorted(name for name in os.listdir() if name.lower().endswith(_TABLE_FILES))
        offers = [(_written(name), "table") for name in tables]
        offers += [("'" + name.replace("'", "''") + "'", "file") for name in files]
    elif quote == "'":
        return {}
    else:
        # By the names and aliases that the query gives them.
        named = {
            alias: name
            for name in tables
            for found in re.finditer(rf"(?i)\b{re.escape(name)}\b\"?(?:\s+(?:as\s+)?(\w+))?", code)
            for alias in (name, found[1])
        }
        owner = re.search(r"(\w+)\.\Z", before[max(start - 200, 0) : start])
        sources = [named.get(owner[1], "")] if owner else list(named.values() or tables)
        offers = [(_written(column), "column") for name in sources for column in tables.get(name, ())]
    wanted = typed.lstrip("'\"").lower()
    fitting = {text: kind for text, kind in offers if text.lstrip("'\"").lower().startswith(wanted)}
    return {"start": start, "matches": [{"text": t, "kind": fitting[t]} for t in islice(fitting, _MOST_MATCHES)]}
