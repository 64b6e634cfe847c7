"""Watches the calls of pandas that give a wrong answer without an error: filters, joins and sums."""

from __future__ import annotations

import functools
import sys
import time
from collections.abc import Callable
from contextlib import suppress
from typing import Any

from . import Hints

_SECONDS_FOR_A_CELL = 0.3
_MAX_KEYS = 2_000_000
_SAMPLE = 20


def text_columns(data: Any) -> list[object]:
    """Of a frame or a series."""
    columns = data.head(_SAMPLE).items() if data.ndim == 2 else [(data.name, data.head(_SAMPLE))]
    return [name for name, cells in columns if cells.dtype.kind == "O" and any(type(cell) is str for cell in cells)]


def _is_called_by_cell() -> bool:
    """What a library does with pandas is its own affair."""
    frame = sys._getframe(1)
    while frame.f_back and frame.f_globals.get("__name__", "").startswith(("pandas.", __name__)):
        frame = frame.f_back
    return frame.f_globals.get("__name__") == "__main__"


class Traps:
    def __init__(self, pandas: Any, hints: Hints) -> None:
        self._pandas = pandas
        self._hints = hints

    def install(self) -> None:
        pandas = self._pandas
        for name in ("__eq__", "eq"):
            self._after(pandas.Series, name, self._equal)
        for name in ("__ne__", "ne"):
            self._after(pandas.Series, name, self._unequal)
        self._after(pandas.Series, "isin", self._among)
        for name in ("contains", "match", "fullmatch", "startswith", "endswith"):
            self._after(pandas.core.strings.accessor.StringMethods, name, functools.partial(self._matches, name))
        for kind in (pandas.Series, pandas.DataFrame, pandas.core.groupby.groupby.GroupBy):
            self._after(kind, "sum", self._sum)
        self._after(pandas.core.reshape.merge._MergeOperation, "get_result", self._join)

    def _after(self, kind: type, name: str, check: Callable[[Any, Any, Any], None]) -> None:
        original, hints = getattr(kind, name), self._hints

        @functools.wraps(original)
        def watched(subject: Any, /, *arguments: Any, **options: Any) -> Any:
            result = original(subject, *arguments, **options)
            if hints.spent < _SECONDS_FOR_A_CELL and not hints.is_full():
                began = time.thread_time()
                with suppress(Exception):
                    if _is_called_by_cell():
                        check(subject, arguments[0] if arguments else None, result)
                hints.spent += time.thread_time() - began
            return result

        setattr(kind, name, watched)

    def _check(self, column: Any, wanted: list[object], only_respelled: bool) -> None:
        from .filters import check_values

        check_values(column, wanted, self._hints, only_respelled)

    def _equal(self, column: Any, value: Any, result: Any) -> None:
        if isinstance(value, (str, int)) and value != "" and not result.any():
            self._check(column, [value], False)

    def _unequal(self, column: Any, value: Any, result: Any) -> None:
        if isinstance(value, str) and value and result.all():
            self._check(column, [value], True)

    def _among(self, column: Any, values: Any, result: Any) -> None:
        if isinstance(values, (list, tuple, set)) and (column.dtype.kind == "O" or not result.any()):
            self._check(column, list(values), bool(result.any()) or len(values) > 1)

    def _matches(self, name: str, methods: Any, pattern: Any, result: Any) -> None:
        if result.any() or len(result) > _MAX_KEYS:
            return
        lower = methods._orig.str.lower().str
        if getattr(type(lower), name).__wrapped__(lower, pattern.lower()).any():
            remedy = "after .str.lower(), with lower-case text" if name.endswith("with") else "with case=False"
            self._hints.add(f"str.{name}() matched no row, but would {remedy}.")

    def _sum(self, subject: Any, _: Any, result: Any) -> None:
        from .names import listed

        if hasattr(subject, "obj"):
            columns = [name for name in text_columns(result) if name not in subject.exclusions]
        elif subject.ndim == 1:
            columns = [subject.name] if isinstance(result, str) else []
        else:
            columns = [name for name in text_columns(subject) if isinstance(result.get(name), str)]
        if columns:
            self._hints.add(
                f"sum() joined the text of {listed(columns, 5)} and added nothing. Leave that out, or make it numbers "
                "with pd.to_numeric().",
                names=columns[:5],
            )

    def _join(self, join: Any, _: Any, result: Any) -> None:
        from .names import listed

        rows = len(join.left), len(join.right)
        if join.how not in ("inner", "left", "right", "outer") or not join.left_join_keys or sum(rows) > _MAX_KEYS:
            return
        left, right = (
            self._pandas.Index(side[0]) if len(side) == 1 else self._pandas.MultiIndex.from_arrays(side)
            for side in (join.left_join_keys, join.right_join_keys)
        )
        names = [name for name in join.left_on if isinstance(name, str)]
        is_named = bool(names) and self._hints.are_spelled_out(names)
        subject = f"The join on {listed(names, 4)}" if is_named else "The join"
        keys = f"The join is on {listed(names, 4)}. " if names and not is_named else ""
        is_matched = left.isin(right)
        kept = rows[0] if join.how in ("left", "outer") else int(is_matched.sum())
        if join.how in ("right", "outer"):
            kept += int((~right.isin(left)).sum())
        # Customers joined to their orders are meant to grow.
        if len(result) > kept and not left[is_matched].is_unique:
            self._hints.add(
                f"{subject} multiplied rows: {rows[0]} became {len(result)}, as keys repeat on both sides. "
                "Sums will count twice.",
                keys
                + f"Keys that repeat on the right: {listed(right[right.duplicated() & right.isin(left)].unique(), 5)}.",
            )
        elif len(result) > kept and (rows[0] >= rows[1] or (join.how in ("inner", "left") and len(result) > rows[1])):
            self._hints.add(
                f"{subject} multiplied rows: {rows[0]} became {len(result)}, as keys repeat on the right.", keys
            )
        if join.how != "outer" and (missed := int((~is_matched).sum())):
            fate = "dropped" if join.how != "left" else "found no partner for"
            self._hints.add(
                f"{subject} {fate} {missed} of the left side's {rows[0]} rows.",
                keys + f"Keys without a partner: {listed(left[~is_matched].unique(), 5)}.",
            )
        if join.how == "inner" and rows[1] > rows[0] and (missed := int((~right.isin(left)).sum())):
            self._hints.add(
                f"{subject} dropped {missed} of the right side's {rows[1]} rows.",
                keys + f"Keys without a partner: {listed(right[~right.isin(left)].unique(), 5)}.",
            )
