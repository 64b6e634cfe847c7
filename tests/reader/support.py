"""Reads a file as the profile, the loading code and the grid do, and checks that the three agree."""

from __future__ import annotations

import json
import sys
import tempfile
import unittest
from collections import Counter
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import pandas as pd

sys.path.insert(0, str(Path(__file__).resolve().parents[2] / "resources/guest"))

from retort_guest.data import grid_table, op_grid_open, op_profile  # noqa: E402
from retort_guest.data.request import Refusal, Request  # noqa: E402
from retort_guest.data.summary import plain_value  # noqa: E402

__all__ = ["Read", "ReaderTest", "Refusal", "load", "profile"]

Json = dict[str, Any]
MEMORY = 2 << 30


def profile(path: Path, memory: int = MEMORY, **options: Any) -> Json:
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        answer = op_profile.run(Request(str(path), path.name, options, scratch=scratch, memory=memory))
    return dict(json.loads(json.dumps(answer, allow_nan=False)))


def load(path: Path, table: Json) -> Any:
    names: Json = {"path": str(path)}
    exec(table["loader"], names)
    return names["df"] if isinstance(names["df"], pd.DataFrame) else names["df"].df()


@dataclass
class Read:
    tables: list[Json]
    df: Any  # Of the first table, as are the rest.
    columns: dict[str, list[Any]]  # As JSON would have them.

    @property
    def table(self) -> Json:
        return self.tables[0]

    @property
    def types(self) -> list[str]:
        return [column["type"] for column in self.table["columns"]]

    @property
    def flags(self) -> dict[str, Json]:
        return {flag["code"]: flag for flag in self.table["flags"]}

    @property
    def code(self) -> str:
        """Without its imports."""
        return str(self.table["loader"]).partition("\n\n")[2].strip()


def _rounded(value: Any) -> Any:
    """Libraries differ in a long fraction's last digit."""
    if isinstance(value, list):
        return list(map(_rounded, value))
    return float(f"{value:.13g}") if isinstance(value, float) else value


def _as_in_grid(value: Any, kind: str) -> Any:
    """The grid shows local times without their offset."""
    if kind == "datetime" and value is not None:
        return pd.Timestamp(value).tz_localize(None)
    return _rounded(value)


class ReaderTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(ignore_cleanup_errors=True)
        self.addCleanup(folder.cleanup)
        self.folder = Path(folder.name)

    def read(self, name: str, content: str | bytes | None = None, **options: Any) -> Read:
        """Of a file in `self.folder`, which is written first if there is `content`."""
        path = self.folder / name
        if content is not None:
            path.write_bytes(content.encode() if isinstance(content, str) else content)
        tables = profile(path, **options)["tables"]
        self.assertTrue(tables, "No table was found.")
        frames = [load(path, table) for table in tables]
        columns = [self._checked(table, frame) for table, frame in zip(tables, frames)]
        self._check_grid(path, options, tables[0], columns[0])
        return Read(tables, frames[0], columns[0])

    def _checked(self, table: Json, frame: Any) -> dict[str, list[Any]]:
        self.assertEqual(list(frame.columns), [column["name"] for column in table["columns"]])
        self.assertEqual(len(frame), table["rows"])
        columns = {}
        for at, column in enumerate(table["columns"]):
            name, kind = column["name"], column["type"]
            cells = columns[name] = [plain_value(cell, kind) for cell in frame[name].tolist()]
            present = [cell for cell in cells if cell is not None]
            self.assertEqual(_rounded([row[at] for row in table["head"]]), _rounded(cells[:5]), name)
            self.assertEqual(column["missing"], len(cells) - len(present), name)
            if present and not table["loader"].startswith("import duckdb"):
                self._check_type(frame[name], kind, name)
            if "range" in column:
                ends = [plain_value(pick(frame[name].dropna()), kind) for pick in (min, max)]
                self.assertEqual(_rounded(column["range"]), _rounded(ends), name)
            if "values" in column:
                self.assertEqual(dict(_rounded(column["values"])), Counter(_rounded(present)), name)
        return columns

    def _check_type(self, series: Any, kind: str, name: str) -> None:
        found = pd.api.types.infer_dtype(series, skipna=True)
        allowed = {
            "integer": ("integer",),
            "number": ("floating", "decimal"),
            "boolean": ("boolean",),
            "date": ("datetime64", "date", "datetime"),
            "datetime": ("datetime64", "datetime"),
            "duration": ("timedelta64",),
            "text": ("string", "mixed", "categorical", "bytes", "time"),
        }
        self.assertIn(found, allowed[kind], name)

    def _check_grid(self, path: Path, options: Json, table: Json, columns: dict[str, list[Any]]) -> None:
        with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
            arguments = {"layout": options, "rows": 5, "columns": 5}
            request = Request(str(path), path.name, arguments, scratch=scratch, memory=MEMORY)
            self.assertEqual(len(op_grid_open.run(request)["rows"]), min(table["rows"], 5))
            grid = grid_table.table_for(request)
            rows = grid.connection.execute("SELECT * FROM cells").fetchall()
            grid.connection.close()
        self.assertEqual([column["name"] for column in grid.columns], list(columns))
        for at, column in enumerate(table["columns"]):
            kind = column["type"]
            shown = [_as_in_grid(plain_value(row[at], kind), kind) for row in rows]
            self.assertTrue(shown == [_as_in_grid(cell, kind) for cell in columns[column["name"]]], column["name"])
