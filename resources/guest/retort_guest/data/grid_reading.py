"""Fills the grid's table `cells` from a file, with the code that its profile gives."""

from __future__ import annotations

import os
import re
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from . import loading, sql_code, summary
from .grid_filters import kind_of
from .layout import DataFile, reading
from .model import Layout, Options
from .request import Progress, Refusal, Request

_CELLS_PER_PIECE = 1_000_000


class Reading:
    def __init__(self, request: Request) -> None:
        self._request = request
        self._options = Options.from_json(request.arguments["layout"])
        self._stage = (0.0, 0.0)
        self._file = DataFile(request, self._progress)
        self._layout = self._detect(quick=True)
        if self.uncalculated and request.arguments.get("packages"):
            self._calculate()

    def _calculate(self) -> None:
        """Where the document viewer fails, the formulas stay as they are, and are counted."""
        from .office.calculated_copy import calculated_copy

        request = self._request
        sys.path.append(request.arguments["packages"])
        with suppress(Refusal, ImportError), reading():
            self._request = replace(request, path=calculated_copy(request.path, request.scratch))
        self._file = DataFile(self._request, self._progress)
        self._layout = self._detect(quick=True)

    @property
    def uncalculated(self) -> int:
        """Formulas without a true result."""
        return sum(flag.count for flag in self._layout.flags if flag.code in ("uncalculated", "zero_results"))

    @property
    def sheets(self) -> list[str]:
        return self._file.sheets

    @property
    def sheet(self) -> str:
        return self._layout.sheet

    @property
    def table(self) -> int:
        return self._layout.table

    @property
    def left_out(self) -> int:
        """Rows of totals and notes."""
        return len(self._layout.dropped_rows)

    def load_start(self, connection: Any, rows: int) -> list[str]:
        """Returns the names of the columns, as does `load`."""
        import pandas as pd

        layout = self._layout
        with reading():
            if layout.first_rows:
                self._fill(connection, [pd.DataFrame(layout.first_rows(rows), columns=self._names())])
            elif layout.batches:
                self._fill_typed(connection, [batch.slice(0, rows) for batch in islice(layout.batches(), 1)])
        return self._names()

    def load(self, connection: Any) -> list[str]:
        path = self._request.path
        self._stage = (0, 1)
        if not self._layout.batches:
            self._stage = (0, 0.4)
            if not self._layout.is_complete or self._layout.encoding:  # Which too may show only later.
                self._layout = self._detect(quick=False)
            self._stage = (0.4, 0.6)
        layout = self._layout
        with reading():
            if layout.batches:
                self._fill_typed(connection, layout.batches())
            elif loading.uses_duckdb(layout):
                self._fill(connection, [])
                literal = re.sub(r"[*?[]", r"[\g<0>]", os.path.abspath(path))  # DuckDB takes a path for a pattern.
                with _metering(connection, self._progress):
                    loading.relation(literal, layout, connection).insert_into("cells")
            else:
                self._fill(connection, loading.frames(path, layout, _CELLS_PER_PIECE // max(layout.width, 1)))
        return self._names()

    def _names(self) -> list[str]:
        return [column.name for column in self._layout.columns]

    def _progress(self, fraction: float) -> None:
        self._request.progress(self._stage[0] + self._stage[1] * fraction)

    def _detect(self, quick: bool) -> Layout:
        layouts = self._file.layouts(self._options, quick, every_sheet=False)
        if not layouts:
            raise Refusal(code="not_table")
        self.tables = len(layouts)  # Of its sheet.
        return layouts[0]

    def _fill(self, connection: Any, frames: Iterable[Any]) -> None:
        import pyarrow

        columns = self._layout.columns
        types = ", ".join(f"c{place} {sql_code.TYPES[column.type]}" for place, column in enumerate(columns))
        connection.execute(f"CREATE OR REPLACE TABLE cells ({types})")
        done = 0
        for frame in filter(len, frames):
            arrays = [pyarrow.array(_plain(frame[each.name], each.type), from_pandas=True) for each in columns]
            connection.from_arrow(pyarrow.table(arrays, list(map(str, range(len(arrays)))))).insert_into("cells")
            done += len(frame)
            self._progress(done / max(self._layout.rows, done))

    def _fill_typed(self, connection: Any, batches: Iterable[Any]) -> None:
        import pyarrow

        self._fill(connection, [])
        for count, batch in enumerate(batches):
            arrays = list(map(_local, batch.columns))
            piece = connection.from_arrow(pyarrow.table(arrays, [f"c{place}" for place in range(len(arrays))]))
            piece = piece.select(", ".join(map(_shown, piece.columns, map(str, piece.types))))
            if count == 0:
                connection.execute("DROP TABLE cells")
                piece.create("cells")
            else:
                piece.insert_into("cells")


def _plain(series: Any, column_type: str) -> Any:
    if column_type == "duration":
        return series.map(summary.clock_time, na_action="ignore").astype("string")
    if column_type == "text":
        return series.astype("string")
    return series.dt.tz_localize(None) if getattr(series.dtype, "tz", None) else series


def _local(cells: Any) -> Any:
    """Times as their own zone's clock shows them, rather than this machine's."""
    import pyarrow.compute as pc

    if str(cells.type).startswith(("halffloat", "decimal256")):  # DuckDB has neither.
        return cells.cast("float64")
    return pc.local_timestamp(cells) if getattr(cells.type, "tz", None) else cells


def _shown(name: str, sql_type: str) -> str:
    if sql_type in ("FLOAT", "DOUBLE"):
        return f"CASE WHEN NOT isnan({name}) THEN {name} END AS {name}"
    return f"CAST({name} AS VARCHAR) AS {name}" if kind_of(sql_type) == "text" else name


@contextmanager
def _metering(connection: Any, progress: Progress) -> Iterator[None]:
    connection.execute("SET enable_progress_bar = true; SET enable_progress_bar_print = false")
    done = threading.Event()

    def report() -> None:
        while not done.wait(0.2):
            progress(max(connection.query_progress(), 0) / 100)

    reporter = threading.Thread(target=report, daemon=True)
    if hasattr(connection, "query_progress"):
        reporter.start()
    try:
        yield
    finally:
        done.set()
        if reporter.is_alive():
            reporter.join()
