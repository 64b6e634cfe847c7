"""Describes the start of a data frame, which the window draws as a table."""

from __future__ import annotations

import sys
import warnings

from .variables import descends, is_exactly

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable, Sequence
    from typing import Any

    Table = dict[str, Any]

# The host keeps no more of any of these.
MAX_ROWS = 100
MAX_COLUMNS = 500
_MAX_CELLS = 10_000
_MAX_CELL = 200

_WHOLE_UP_TO = 60
_FIRST_ROWS = 10
_COUNTED_ROWS = 10_000


def label(name: object) -> str:
    """A column's name, also where it has several levels or none."""
    parts = name if isinstance(name, tuple) else [name]
    return " ".join(cell_text(part) for part in parts if part is not None).strip()


def cell_text(value: object) -> str:
    """A float goes without the noise in its last digits."""
    return repr(float(f"{value:.15g}")) if isinstance(value, float) else str(value)


def rows_to_show(rows: int, columns: int, whole_up_to: int = _WHOLE_UP_TO, otherwise: int = _FIRST_ROWS) -> int:
    fitting = _MAX_CELLS // max(min(columns, MAX_COLUMNS), 1)
    return min(rows if rows <= whole_up_to else otherwise, MAX_ROWS, fitting)


def make(names: Sequence[str], rows: Sequence[Sequence[str]], row_count: int, column_count: int) -> Table:
    def cut(texts: Sequence[str]) -> list[str]:
        return [text if len(text) <= _MAX_CELL else text[: _MAX_CELL - 1] + "…" for text in texts[:MAX_COLUMNS]]

    return {"columns": cut(names), "rows": list(map(cut, rows)), "row_count": row_count, "column_count": column_count}


def as_text(table: Table) -> str:
    """For a value whose own text leaves out columns, or says nothing."""
    rows = [[text.replace("\n", "\\n") for text in row] for row in (table["columns"], *table["rows"])]
    widths = [max(map(len, column)) for column in zip(*rows)]
    lines = ["  ".join(map(str.rjust, row, widths)) for row in rows]
    if (len(table["rows"]), len(table["columns"])) != (table["row_count"], table["column_count"]) or not rows[1:]:
        lines.append(f"[{table['row_count']} rows x {table['column_count']} columns, {len(rows) - 1} rows shown]")
    return "\n".join(filter(None, [table.get("caption"), *lines]))


def column_texts(column: Any) -> list[str]:
    """As pandas shows them: it gives a whole column the same precision."""
    from pandas.io.formats.format import format_array

    if not len(column):
        return []
    texts = format_array(column._values, None)
    # Millions are written out, unless that would round small values beside them away.
    is_scientific = column.dtype.kind == "f" and any("e+" in text for text in texts)
    if is_scientific and column[column != 0].abs().dropna().between(0.1, 1e15).all():
        texts = format_array(column._values, None, float_format="{:.2f}".format)
    return [value if isinstance(value, str) else text.strip() for value, text in zip(column, texts)]


def index_columns(frame: Any) -> list[tuple[str, Any]]:
    """Nothing for an index that only counts the rows."""
    pandas = sys.modules["pandas"]
    index = frame.index
    if index.nlevels == 1 and index.name is None and index.equals(pandas.RangeIndex(len(index))):
        return []
    return [(label(name), pandas.Series(index.get_level_values(level))) for level, name in enumerate(index.names)]


def holds_text(values: Iterable[object]) -> bool:
    """Then a spreadsheet must not take "007" for a number."""
    return any(isinstance(value, str) for value in values)


def _of_pandas(value: Any) -> Table:
    frame = value.to_frame(label(value.name)) if value.ndim == 1 else value
    whole_up_to = sys.modules["pandas"].get_option("display.max_rows") or len(frame)
    shown = rows_to_show(len(frame), frame.shape[1] + frame.index.nlevels, whole_up_to)
    head = frame.iloc[:shown]
    index = index_columns(head)
    columns = index + [(label(name), head.iloc[:, place]) for place, name in enumerate(head.columns[:MAX_COLUMNS])]
    rows = list(zip(*(column_texts(column) for _, column in columns)))
    table = make([name for name, _ in columns], rows, len(frame), len(index) + frame.shape[1])
    texts = [place for place, (_, column) in enumerate(columns[:MAX_COLUMNS]) if holds_text(column)]
    return table | {"index_columns": len(index), "text_columns": texts}


def _of_values(names: Sequence[str], rows: Sequence[Sequence[object]], row_count: int) -> Table:
    texts = [["null" if value is None else cell_text(value) for value in row] for row in rows]
    text_columns = [place for place, column in enumerate(zip(*rows)) if holds_text(column)]
    return make(names, texts, row_count, len(names)) | {"text_columns": text_columns}


def _of_duckdb(relation: Any) -> Table:
    # As text, since Python has no type for some of DuckDB's values.
    rows = relation.limit(_COUNTED_ROWS).project("columns(*)::varchar").fetchall()
    count = len(rows) if len(rows) < _COUNTED_ROWS else len(relation)
    are_floats = [str(kind) == "DOUBLE" for kind in relation.types]
    head = [
        [float(text) if is_float and text else text for text, is_float in zip(row, are_floats)]
        for row in rows[: rows_to_show(count, len(are_floats))]
    ]
    text_columns = [place for place, kind in enumerate(relation.types) if str(kind) == "VARCHAR"]
    return _of_values(relation.columns, head, count) | {"text_columns": text_columns}


def _describe(value: Any) -> tuple[Table, str] | None:
    if descends(value, "pandas", "DataFrame") or descends(value, "pandas", "Series"):
        return _of_pandas(value), ""
    if descends(value, "pandas.io.formats.style", "Styler"):
        from . import styled_tables

        table = styled_tables.describe(value)
    elif descends(value, "polars", "DataFrame"):
        table = _of_values(value.columns, value.head(rows_to_show(*value.shape)).rows(), value.height)
        return table, f"{as_text(table)}\nTypes: {', '.join(map(str, value.dtypes[:MAX_COLUMNS]))}"
    elif is_exactly(value, "pyarrow", "Table"):
        columns = [column.to_pylist() for column in value.slice(0, rows_to_show(*value.shape)).columns]
        table = _of_values(value.column_names, list(zip(*columns)), value.num_rows)
        return table, f"{as_text(table)}\nTypes: {', '.join(map(str, value.schema.types[:MAX_COLUMNS]))}"
    elif is_exactly(value, "duckdb", "DuckDBPyRelation") and value.columns[:1] != ["explain_key"]:
        table = _of_duckdb(value)
    else:
        return None
    return table, as_text(table)


def describe(value: Any) -> tuple[Table, str] | None:
    """The table and its plain text. None for any other value, and where the value's own forms must do."""
    try:
        with warnings.catch_warnings(action="ignore"):
            found = _describe(value)
    except Exception:  # If the fault is in the value, it comes up again there.
        return None
    if not found or not found[0]["columns"]:
        return None
    return found[0], found[1] or repr(value)
