"""Turns what drivers give into Arrow columns, without changing a value."""

from __future__ import annotations

import datetime
import json
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any

import pyarrow as pa
import pyarrow.compute as pc

from .faults import Fault

BATCH_BYTES = 1 << 20
MOST_DIGITS = 76
_EXACT_IN_A_FLOAT = 1 << 53


@dataclass
class Rows:
    """A statement's result. With no names, it gave no rows."""

    names: list[str] = field(default_factory=list)
    # None for a column whose values decide. Its type may differ from batch to batch.
    types: list[Any] = field(default_factory=list)
    batches: Iterator[list[Any]] = field(default_factory=lambda: iter(()))
    changed: int = -1


def decimal_type(precision: int, scale: int) -> Any:
    return (pa.decimal128 if precision <= 38 else pa.decimal256)(precision, scale)


def _with_text_keys(value: Any) -> Any:
    if isinstance(value, dict):
        return {str(key): _with_text_keys(each) for key, each in value.items()}
    return list(map(_with_text_keys, value)) if isinstance(value, (list, tuple)) else value


def as_text(values: Sequence[Any]) -> Any:
    def spelled(value: Any) -> str:
        if isinstance(value, bytes):
            return "0x" + value.hex()
        if hasattr(value, "years"):  # An interval of Trino's.
            return f"{value.years * 12 + value.months} months"
        is_nested = isinstance(value, (list, tuple, dict))
        return json.dumps(_with_text_keys(value), default=str, ensure_ascii=False) if is_nested else str(value)

    return pa.array([value if value is None or type(value) is str else spelled(value) for value in values], pa.string())


def fetched(names: list[str], types: list[Any], fetch: Callable[[int], Sequence[Sequence[Any]]]) -> Rows:
    """From a DB-API cursor's `fetchmany`."""

    def batches() -> Iterator[list[Any]]:
        count = 100
        while rows := fetch(count):
            arrays = list(map(_array, names, types, zip(*rows)))
            yield arrays
            count = min(4 * count, 1 + len(rows) * BATCH_BYTES // (1 + sum(each.nbytes for each in arrays)), 20_000)

    return Rows(names, types, batches())


def _array(name: str, kind: Any, values: Sequence[Any]) -> Any:
    try:
        if kind is None and {bytes, str} <= set(map(type, values)):  # Arrow would make bytes of the text.
            return as_text(values)
        return pa.array(values, kind)
    except (pa.ArrowException, OverflowError, TypeError) as error:
        if kind is None or kind == pa.string():
            return as_text(values)
        raise Fault("value", f"{name}: {error}") from error


def from_arrow(reader: Any, convert: Callable[[Any], Any] = lambda array: array) -> Rows:
    """From a driver that speaks Arrow. Pandas has no good use for views, or for intervals."""
    better = {"string_view": pa.large_string(), "binary_view": pa.large_binary(), "month_day_nano_interval": None}
    types = [better.get(str(kind), kind) for kind in reader.schema.types]

    def column(array: Any, kind: Any) -> Any:
        return durations(array) if kind is None else convert(array if array.type == kind else array.cast(kind))

    return Rows(reader.schema.names, types, (list(map(column, batch.columns, types)) for batch in reader))


def durations(intervals: Any) -> Any:
    """A month has no fixed length, so a column with months stays as it is."""
    values = intervals.to_pylist()
    if any(value and value.months for value in values):
        return intervals
    spans = [value and datetime.timedelta(value.days, 0, value.nanoseconds // 1000) for value in values]
    return pa.array(spans, pa.duration("us"))


class OpenType:
    """Finds the type that holds all of a column's batches exactly, which at worst is text."""

    def __init__(self) -> None:
        self._types: set[Any] = set()
        self._fits_floats = True

    def see(self, array: Any) -> None:
        if array.null_count == len(array):
            return
        self._types.add(array.type)
        if pa.types.is_integer(array.type):
            self._fits_floats &= all(abs(end) <= _EXACT_IN_A_FLOAT for end in pc.min_max(array).as_py().values())

    def settled(self) -> Any:
        kinds = self._types
        if len(kinds) <= 1:
            return next(iter(kinds), pa.null())
        if all(map(pa.types.is_decimal, kinds)):
            scale = max(kind.scale for kind in kinds)
            precision = max(kind.precision - kind.scale for kind in kinds) + scale
            return decimal_type(precision, scale) if precision <= MOST_DIGITS else pa.string()
        if kinds == {pa.int64(), pa.float64()} and self._fits_floats:
            return pa.float64()
        return pa.month_day_nano_interval() if pa.month_day_nano_interval() in kinds else pa.string()

    @staticmethod
    def cast(array: Any, kind: Any) -> Any:
        if array.type == kind:
            return array
        if array.null_count == len(array):
            return pa.nulls(len(array), kind)
        if kind == pa.month_day_nano_interval():
            return pa.array(array.to_pylist(), kind)
        return as_text(array.to_pylist()) if kind == pa.string() else array.cast(kind)
