"""A database's schemas, tables, columns and keys."""

from __future__ import annotations

import re
import time
from collections import Counter, defaultdict
from collections.abc import Callable
from typing import Any

from .faults import Fault
from .names import quoted_name, sql_name
from .search import Columns, ranked
from .session import Row, Session

Json = dict[str, Any]
Path = tuple[str, ...]

_FRESH_SECONDS = 60
_LONGEST_COMMENT = 300


def _path(row: Row) -> Path:
    return tuple(part for part in row[:3] if part)


def _comment(text: str | None) -> str:
    return (text or "")[:_LONGEST_COMMENT]


class Catalog:
    def __init__(self, session: Callable[[], Session]) -> None:
        """`session` logs in, unless the request has done so already."""
        self._session = session
        self._quotes = '""'
        self._tables: dict[Path, Json] = {}
        self._column_texts: Columns | None = None
        self._stale_at = 0.0

    def forget(self) -> None:
        self._stale_at = 0.0

    def schemas(self) -> Json:
        counts = Counter(table["schema"] for table in self._listed().values())
        return {"schemas": [{"name": name, "tables": count} for name, count in counts.items()]}

    def search(self, text: str, schema: str, limit: int) -> Json:
        tables = [table for table in self._listed().values() if schema in ("", table["schema"])]
        if text.strip():
            tables = ranked(tables, self._searchable_columns(), text)
        return {"tables": tables[:limit], "total": len(tables)}

    def describe(self, names: list[str]) -> Json:
        described: dict[Path, Json] = {
            path: {**self._tables[path], "columns": [], "primary_key": [], "foreign_keys": []}
            for path in self._paths(names)
        }
        if described:
            bare_names = sorted({path[-1] for path in described})
            for row in sorted(self._session().columns(bare_names), key=lambda row: row[3]):
                if table := described.get(_path(row)):
                    table["columns"].append(self._column(*row[4:]))
            self._add_keys(described, self._session().keys(bare_names))
        return {"tables": list(described.values())}

    def sample_query(self, name: str, rows: int) -> str:
        for path in self._paths([name])[:1]:
            table = ".".join(quoted_name(part, self._quotes) for part in path)
            return self._session().first_rows.format(table=table, rows=rows)
        raise Fault("no_table", name)

    def _listed(self) -> dict[Path, Json]:
        if time.monotonic() >= self._stale_at:
            rows = sorted(self._session().tables(), key=lambda row: [part.casefold() for part in _path(row)])
            self._quotes = self._session().quotes
            self._tables = {_path(row): self._table(_path(row), *row[3:]) for row in rows}
            self._column_texts = None
            self._stale_at = time.monotonic() + _FRESH_SECONDS
        return self._tables

    def _searchable_columns(self) -> Columns:
        if self._column_texts is None:
            texts = defaultdict(list)
            for row in self._session().columns(None):
                texts[".".join(_path(row))].append((row[4], f"{row[4]} {_comment(row[7])}".casefold()))
            self._column_texts = texts
        return self._column_texts

    def _paths(self, names: list[str]) -> list[Path]:
        was_fresh = time.monotonic() < self._stale_at
        exact = {table["sql_name"]: [path] for path, table in self._listed().items()}
        loose = defaultdict(list)
        for path in self._tables:
            for start in range(len(path)):
                loose[".".join(path[start:]).casefold()].append(path)
        found = [exact.get(name) or loose.get(name.casefold()) or loose[_unquoted(name)] for name in names]
        if was_fresh and not all(found):  # It may be new.
            self.forget()
            return self._paths(names)
        return [path for paths in found for path in paths]

    def _name(self, path: Path) -> str:
        return ".".join(sql_name(part, self._quotes) for part in path)

    def _table(self, path: Path, is_view: Any, rows: Any, comment: str | None) -> Json:
        return {
            "schema": ".".join(path[:-1]),
            "name": path[-1],
            "sql_name": self._name(path),
            "is_view": bool(is_view),
            "rows": -1 if rows is None else int(rows),
            "comment": _comment(comment),
        }

    def _column(self, name: str, kind: str, nullable: Any, comment: str | None) -> Json:
        quoted = self._name((name,))
        return {
            "name": name,
            "sql_name": quoted,
            "type": kind,
            "nullable": bool(nullable),
            "comment": _comment(comment),
        }

    def _add_keys(self, described: dict[Path, Json], rows: list[Row]) -> None:
        foreign: dict[tuple[Path, str], Json] = {}
        for row in sorted(rows, key=lambda row: (str(row[3]), row[4])):
            key, _, column, schema, other, reference = row[3:]
            if (table := described.get(_path(row))) and not other:
                table["primary_key"].append(column)
            elif table:
                new = {"columns": [], "table": self._name(_path((row[0], schema, other))), "references": []}
                entry = foreign.setdefault((_path(row), key), new)
                if entry is new:
                    table["foreign_keys"].append(entry)
                entry["columns"].append(column)
                entry["references"].append(reference)


def _unquoted(name: str) -> str:
    return re.sub(r'["`\[\]]', "", name).casefold()
