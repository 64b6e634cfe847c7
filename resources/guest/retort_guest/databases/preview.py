"""A result's first rows as cells."""

from __future__ import annotations

import datetime
from typing import Any

import pyarrow as pa

from retort_guest.workers.python import tables
from retort_guest.workers.python.sql.exact_frames import with_plain_times


def inline_table(rows: Any, most_rows: int = tables.MAX_ROWS) -> dict[str, Any]:
    """Of an Arrow table or batch, as the host's readInlineTable takes it."""
    shown = rows.slice(0, tables.rows_to_show(rows.num_rows, rows.num_columns, most_rows, most_rows))
    columns = shown.columns[: tables.MAX_COLUMNS]
    table = tables.make(rows.schema.names, list(zip(*map(_cells, columns))), rows.num_rows, rows.num_columns)
    texts = [at for at, column in enumerate(columns) if column.type in (pa.string(), pa.large_string())]
    return {**table, "text_columns": texts}


def _cells(column: Any) -> list[str]:
    if column.type == pa.float32():  # As a double, 1.1 would gain digits.
        column = column.cast(pa.string())
    return list(map(_cell, with_plain_times(column)))


def _cell(scalar: Any) -> str:
    try:
        value = scalar.as_py()
    except (ValueError, OverflowError):  # A time that Python cannot hold.
        return str(scalar.cast(pa.string()))
    if value is None:
        return "NULL"
    if isinstance(value, pa.MonthDayNano):
        return f"{value.months} months {value.days} days {datetime.timedelta(microseconds=value.nanoseconds // 1000)}"
    if isinstance(value, bytes):
        return "0x" + value[:100].hex()
    return format(value, "f") if pa.types.is_decimal(scalar.type) else tables.cell_text(value)
