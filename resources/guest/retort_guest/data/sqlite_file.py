"""SQLite databases. A column may hold values of any type, so its values decide, not its declaration."""

from __future__ import annotations

import re
import sqlite3
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import pyarrow as pa

from .document import Document, File
from .model import Flag, Layout, Options
from .python_code import call, literal
from .request import Json, Refusal
from .typed_table import BATCH_ROWS, is_too_large, on_disk, program, reporting, sql_name, typed_layout

_DAY = "[12][0-9][0-9][0-9]-[01][0-9]-[0-3][0-9]"
# What a value is. Only days and times that exist, and have no offset, are taken for such.
_KIND = f"""CASE WHEN typeof({{0}}) != 'text' THEN typeof({{0}}) WHEN {{0}} = '' THEN 'empty'
    WHEN {{0}} NOT GLOB '{_DAY}*' OR {{0}} NOT BETWEEN '1678-' AND '2262-' THEN 'text'
    WHEN date({{0}}, '+0 days') = {{0}} THEN 'date'
    WHEN datetime({{0}}, '+0 days') = replace(substr({{0}}, 1, 19), 'T', ' ') AND length({{0}}) <= 26
        AND substr({{0}}, 20) NOT GLOB '*[^.0-9]*' THEN 'datetime' ELSE 'text' END"""
_TYPES = [
    ({"text"}, pa.string()),
    ({"integer"}, pa.int64()),
    ({"integer", "real"}, pa.float64()),
    ({"date"}, pa.date32()),
    ({"date", "datetime"}, pa.timestamp("us")),
    ({"text", "date", "datetime"}, pa.string()),
    ({"blob"}, pa.binary()),
]


def open_file(file: File) -> Document:
    # SQLite would take the missing end of a page for zeros.
    if file.size % 512 or file.size < int.from_bytes(file.start[16:18], "big"):
        raise Refusal("Its end is missing.", "damaged")
    return _Database(file)


class _Database(Document):
    def __init__(self, file: File) -> None:
        self._file = file
        # SQLite refuses a URI with a host, so the server of a network path on Windows goes into the path.
        uri = re.sub("^file://(?!/)", "file:////", Path(file.path).absolute().as_uri())
        # Immutable, so that SQLite looks for no journal beside the file, and writes none.
        self._connection = sqlite3.connect(uri + "?immutable=1", uri=True)
        self._connection.execute("PRAGMA trusted_schema = OFF")
        self._connection.set_progress_handler(lambda: file.progress(0), 1_000_000)  # Also lets an interrupt in.
        listed = self._all("SELECT name, type, rootpage FROM sqlite_master WHERE type IN ('table', 'view')")
        indexes = tuple(f"{name}_" for name, kind, page in listed if kind == "table" and not page)
        self.parts = [name for name, _, page in listed if page and not name.startswith(("sqlite_", *indexes))]
        self._views = [name for name, _, page in listed if not page]  # Not run: one may never end.
        self._surveys: dict[str, tuple[int, dict[str, set[str]], bool]] = {}

    def _all(self, query: str, *values: object) -> list[Any]:
        return self._connection.execute(query, values).fetchall()

    def extra(self) -> Json:
        return {"views": self._views}

    def table(self, part: str, options: Options, quick: bool) -> Layout | None:
        if part not in self.parts:
            return None
        name = sql_name(part)
        declared = self._all("SELECT name, type, pk FROM pragma_table_xinfo(?)", part)
        rows, kinds, is_utf8 = self._survey(name, [column for column, _, _ in declared])
        schema = pa.schema([(column, _arrow_type(kinds[column], stated)) for column, stated, _ in declared])
        cells = [_selected(field, kinds[field.name]) for field in schema]
        query = f"SELECT {', '.join(cells) if cells != list(map(sql_name, kinds)) else '*'} FROM {name}"

        def batches() -> Iterator[Any]:
            self._connection.text_factory = str if is_utf8 else lambda text: text.decode(errors="replace")
            cursor = self._connection.execute(query)
            found = iter(lambda: cursor.fetchmany(BATCH_ROWS // 4), [])
            return reporting(self._file, (_batch(each, schema) for each in found), rows)

        has_gaps = any(each & {"null", "empty"} for each in kinds.values())
        layout = typed_layout("sqlite", schema, rows, batches, self._loader(query, schema, has_gaps, is_utf8))
        layout.flags = [] if is_utf8 else [Flag("bad_letters")]
        layout.flags += [Flag("too_large")] if is_too_large(self._file, rows, len(schema)) else []
        if mixed := [column for column, cell in zip(kinds, cells) if cell.startswith("CAST")]:
            layout.flags.append(Flag("mixed_types", mixed))
        layout.extra = {
            "declared_types": [stated for _, stated, _ in declared],
            "primary_key": [column for column, _, place in sorted(declared, key=lambda each: each[2]) if place],
            "foreign_keys": self._foreign_keys(part),
        }
        return layout

    def _survey(self, table: str, columns: list[str]) -> tuple[int, dict[str, set[str]], bool]:
        """The number of rows, what each column holds, and whether all text is UTF-8."""
        if table not in self._surveys:
            each = ", ".join(f"group_concat(DISTINCT {_KIND.format(sql_name(column))})" for column in columns)
            found = [set((kinds or "null").split(",")) for kinds in self._all(f"SELECT {each} FROM {table}")[0]]
            kinds = dict(zip(columns, found))
            texts = [
                f"CAST({sql_name(each)} AS TEXT)" for each in columns if _arrow_type(kinds[each], "") == pa.string()
            ]
            is_utf8 = not texts or self._is_utf8(f"SELECT {', '.join(texts)} FROM {table}")
            self._surveys[table] = self._all(f"SELECT count(*) FROM {table}")[0][0], kinds, is_utf8
        return self._surveys[table]

    def _is_utf8(self, query: str) -> bool:
        self._connection.text_factory = str
        try:
            deque(self._connection.execute(query), 0)
        except sqlite3.OperationalError as error:
            if "decode" not in str(error):
                raise
            return False
        return True

    def _foreign_keys(self, table: str) -> list[Json]:
        keys: dict[int, Json] = {}
        query = 'SELECT id, "table", "from", "to" FROM pragma_foreign_key_list(?) ORDER BY id DESC, seq'
        for number, other, column, target in self._all(query, table):
            key = keys.setdefault(number, {"columns": [], "table": other, "references": []})
            key["columns"].append(column)
            primary = "SELECT name FROM pragma_table_info(?) WHERE pk = ?"
            key["references"] += [target] if target else [n for (n,) in self._all(primary, other, len(key["columns"]))]
        return list(keys.values())

    def _loader(self, query: str, schema: Any, has_gaps: bool, is_utf8: bool) -> str:
        modules, lines, path = on_disk(self._file)
        lines.append(f"connection = sqlite3.connect({path})")
        if not is_utf8:
            lines.append('connection.text_factory = lambda text: text.decode(errors="replace")')
        arguments = [literal(query), "connection", *['dtype_backend="numpy_nullable"'] * has_gaps]
        lines += call("df = pd.read_sql_query", arguments)
        if dates := [field.name for field in schema if pa.types.is_temporal(field.type)]:
            lines += [f"for name in {literal(dates)}:", '    df[name] = pd.to_datetime(df[name], format="ISO8601")']
        return program(self._file, [*modules, "sqlite3", "pandas as pd"], lines)


def _arrow_type(kinds: set[str], stated: str) -> Any:
    """None of `_TYPES` fits a column that mixes numbers and text, which becomes text."""
    values = kinds - {"null", "empty"}
    if not values and "empty" not in kinds:
        is_number = any(word in stated.upper() for word in ("REAL", "FLOA", "DOUB", "NUM", "DEC"))
        return pa.int64() if "INT" in stated.upper() else pa.float64() if is_number else pa.string()
    return next((kind for allowed, kind in _TYPES if values <= allowed), pa.string())


def _selected(field: Any, kinds: set[str]) -> str:
    name = sql_name(field.name)
    if field.type == pa.string():
        return f"CAST({name} AS TEXT) AS {name}" if kinds & {"integer", "real", "blob"} else name
    return f"NULLIF({name}, '') AS {name}" if "empty" in kinds else name  # As a CSV import leaves gaps.


def _batch(rows: list[Any], schema: Any) -> Any:
    arrays = [
        pa.array(cells, pa.string()).cast(field.type)
        if pa.types.is_temporal(field.type)
        else pa.array([cell and float(cell) for cell in cells] if field.type == pa.float64() else cells, field.type)
        for cells, field in zip(zip(*rows), schema)
    ]
    return pa.record_batch(arrays, schema=schema)
