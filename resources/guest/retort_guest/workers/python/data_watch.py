"""Notices when a cell changes a data frame's row count or adds missing values. See docs/guide/checking-answers.md.

Like variables.py, it imports no library and runs none of the user's code. It keeps counts, never the frames.
"""

from __future__ import annotations

import json
import sys
from contextlib import suppress
from itertools import islice

from .variables import brief, is_exactly, is_from_library

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

    Change = dict[str, Any]

_FRAMES = (("pandas", "DataFrame"), ("polars", "DataFrame"), ("pyarrow", "Table"))
_MAX_NAMES_SEEN = 2000
_MAX_FRAMES = 200
_MAX_CHANGES = 20
_MAX_TEXT = 120
_MAX_COLUMNS_NAMED = 5
# A new column from one of these is bound to begin with gaps.
_WINDOWS = {"shift", "diff", "pct_change", "rolling", "expanding", "ewm"}

# Budgets for one look at all frames, in values of a typed column.
_NAMED_BUDGET = 20_000_000
_UNNAMED_BUDGET = 2_000_000
_COST_OF_OBJECT = 40
_COST_OF_COLUMN = 10_000


class _Counts:
    def __init__(self, rows: int) -> None:
        self.rows = rows
        self.missing: dict[str, int] | None = None  # By column; None when not counted.


def _holds_objects(column: Any) -> bool:
    return bool(column.dtype.kind == "O") if is_exactly(column, "numpy", "ndarray") else False


def _cost(column: Any) -> int:
    is_slow = _holds_objects(column) or is_exactly(column, "pandas.arrays", "StringArray")
    return len(column) * (_COST_OF_OBJECT if is_slow else 1)


def _missing_in(column: Any) -> int:
    pandas = sys.modules["pandas"]
    if not _holds_objects(column):
        return int(sys.modules["numpy"].count_nonzero(pandas.isna(column)))
    # Pandas would ask each object for its class, which its own code may answer.
    absent, no_time, double = pandas.NA, pandas.NaT, sys.modules["numpy"].float64
    return sum(
        1
        for value in column
        if (kind := type(value)) is not str
        and (
            value is None
            or value is absent
            or value is no_time
            or ((kind is float or kind is double) and value != value)
        )
    )


def _count_missing(frame: Any, budget: int) -> tuple[dict[str, int] | None, int]:
    """The counts, if they can be had within the budget, and what they cost."""
    cost = frame.shape[1] * _COST_OF_COLUMN
    if cost > budget:
        return None, 0
    if is_exactly(frame, "pyarrow", "Table"):
        return {name: column.null_count for name, column in zip(frame.column_names, frame.columns)}, cost
    if is_exactly(frame, "polars", "DataFrame"):
        return {column.name: column.null_count() for column in frame.get_columns()}, cost
    if not is_from_library(frame.columns.dtype):
        return None, 0
    # The public ways to a column copy the frame's `attrs`, which may be anything.
    columns = [
        (name if type(name) is str else brief(name), column)
        for name, column in zip(frame.columns, frame._iter_column_arrays())
        if is_from_library(column) and not is_exactly(column, "pandas.arrays", "SparseArray")
    ]
    needed = sum(_cost(column) for _, column in columns)
    if cost + needed > budget:
        return None, cost
    missing: dict[str, int] = {}
    for name, column in columns:
        missing[name] = missing.get(name, 0) + _missing_in(column)
    return missing, cost + needed


def _gains(before: dict[str, int], after: dict[str, int]) -> Iterator[tuple[str, int]]:
    gone = {place: count for place, (name, count) in enumerate(before.items()) if name not in after}
    for place, (name, count) in enumerate(after.items()):
        earlier = before.get(name)
        if earlier is None:  # A column that was only renamed brings nothing new.
            twin = next((other for other in gone if gone[other] == count), place)
            earlier = gone.pop(twin, 0)
        if count > earlier:
            yield name, count - earlier


def _is_made_anew(name: str, source: str) -> bool:
    """Whether the cell first mentions the name to give it something that does not come from its old frame."""
    import ast

    with suppress(SyntaxError, ValueError, RecursionError):
        for statement in ast.parse(source).body:
            uses = [node.ctx for node in ast.walk(statement) if isinstance(node, ast.Name) and node.id == name]
            if uses:
                return isinstance(statement, ast.Assign) and all(isinstance(use, ast.Store) for use in uses)
    return False


def _changes(before: _Counts, after: _Counts, has_windows: bool) -> Iterator[Change]:
    if before.rows != after.rows:
        yield {"kind": "rows", "before": before.rows, "after": after.rows}
    if before.missing is not None and after.missing is not None:
        gains = sorted(_gains(before.missing, after.missing), key=lambda gain: -gain[1])
        gains = [gain for gain in gains if gain[0] in before.missing or not has_windows]
        for column, count in gains[:_MAX_COLUMNS_NAMED]:
            yield {"kind": "missing", "column": column[:_MAX_TEXT], "count": count}
        if others := gains[_MAX_COLUMNS_NAMED:]:
            yield {"kind": "missing elsewhere", "count": sum(count for _, count in others)}


class DataWatch:
    def __init__(self, namespace: dict[str, Any]) -> None:
        self._namespace = namespace
        self._counts: dict[str, _Counts] = {}
        self._source = ""
        self._words: set[str] = set()

    def begin(self, source: str) -> None:
        """The counts after the last cell serve as those before this one, where it could afford them."""
        self._source, self._words = source, set()
        if any(module in sys.modules for module, _ in _FRAMES):
            import re

            self._words = set(re.findall(r"\w+", source))
            lacking = {name for name in self._words & self._counts.keys() if self._counts[name].missing is None}
            if lacking:
                self._counts.update(self._measure({name: frame for name, frame in self._frames() if name in lacking}))

    def finish(self) -> bytes:
        """What the cell changed, as JSON; empty for nothing."""
        if not any(module in sys.modules for module, _ in _FRAMES):
            return b""
        earlier, self._counts = self._counts, {}
        self._counts = self._measure(dict(self._frames()))
        changes: list[Change] = []
        told: set[int] = set()  # A frame may have several names.
        for name in sorted(self._counts, key=lambda name: name not in self._words):
            now = self._counts[name]
            found = list(_changes(earlier[name], now, bool(self._words & _WINDOWS))) if name in earlier else []
            if found and id(now) not in told and not _is_made_anew(name, self._source):
                told.add(id(now))
                changes += [{"name": name, **change} for change in found]
        return json.dumps(changes[:_MAX_CHANGES], ensure_ascii=False).encode(errors="replace") if changes else b""

    def _frames(self) -> list[tuple[str, Any]]:
        """The oldest first."""
        frames = [
            (name, value)
            for name, value in list(islice(reversed(self._namespace.items()), _MAX_NAMES_SEEN))
            if type(name) is str and not name.startswith("_") and len(name) <= _MAX_TEXT
            if any(is_exactly(value, *frame) for frame in _FRAMES)
        ]
        return frames[:_MAX_FRAMES][::-1]

    def _measure(self, frames: dict[str, Any]) -> dict[str, _Counts]:
        budgets = {True: _NAMED_BUDGET, False: _UNNAMED_BUDGET}
        measured: dict[int, _Counts] = {}
        for name in sorted(frames, key=lambda name: name not in self._words):
            frame, is_named = frames[name], name in self._words
            if id(frame) not in measured:
                with suppress(Exception):  # A thread may be changing it.
                    counts = measured[id(frame)] = _Counts(frame.shape[0])
                    counts.missing, cost = _count_missing(frame, budgets[is_named])
                    budgets[is_named] -= cost
        return {name: measured[id(frame)] for name, frame in frames.items() if id(frame) in measured}
