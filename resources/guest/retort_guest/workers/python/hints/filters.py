"""Notices a filter that asks for a value which its column does not hold."""

from __future__ import annotations

import re
from typing import Any

from . import Hints
from .names import frames_in, listed, nearest, quoted

_MAX_ROWS = 2_000_000
_MAX_DISTINCT = 100_000
_FEW = 12
_SQL_TEST = re.compile(r"""(?:"([^"\n]+)"|(\w+))\s*(?:(?:=|!=|<>)\s*('[^'\n]*')|(?i:\b(?:not\s+)?in)\s*\(([^()]*)\))""")


def check_values(column: Any, wanted: list[object], hints: Hints, only_respelled: bool = False) -> None:
    """With `only_respelled`, a value that is merely absent is no surprise."""
    name = "the column" if column.name is None else quoted(column.name)
    if column.dtype.kind in "iuf":
        if wanted and all(isinstance(each, str) for each in wanted):
            hints.add(f"{name} holds numbers, and was compared with text, so no row matches.", names=[column.name])
        return
    if column.dtype.kind != "O" or not 0 < len(column) <= _MAX_ROWS:
        return
    held = column.dropna().unique()[:_MAX_DISTINCT].tolist()
    for value in wanted[:_FEW]:
        if value in held:
            continue
        if not isinstance(value, str):
            if str(value) in held:
                hints.add(f"{name} holds text, and was compared with a number, so no row matches.", "", [column.name])
        elif near := nearest(value, held, only_respelled):
            hints.add(
                f"A value that the code looks for in {name} is not there. Check its spelling and case.",
                f"{name} has no {quoted(value)}, but it has {listed(near)}.",
                [column.name],
            )
        elif not only_respelled:
            hints.add(
                f"A value that the code looks for in {name} is not there.",
                f"{name} has no {quoted(value)}. Its values: {listed(held, _FEW)}.",
                [column.name],
            )


def check_sql(source: str, hints: Hints) -> None:
    """For DuckDB's queries over the frames."""
    frames = [frame for name, frame in frames_in(hints.namespace).items() if re.search(rf"\b{name}\b", source)]
    for written, bare, one, many in _SQL_TEST.findall(source)[:_FEW] if re.search(r"(?i)\bfrom\b", source) else ():
        for frame in frames:
            for name in frame.columns:
                if str(name).lower() == (written or bare).lower() and frame[name].dtype.kind == "O":
                    check_values(frame[name], re.findall("'([^']*)'", one or many), hints, only_respelled=True)
