"""Runs a SQL cell among Python's variables."""

from __future__ import annotations

import keyword
import re
from typing import Any

from .. import tables
from ..bundles import TABLE, WHOLE
from . import queries
from .heading import read_heading

TYPE_CHECKING = False
if TYPE_CHECKING:
    from ..shell import Shell

_ONLY_READS = re.compile(
    r"(?is)\s*(select|from|with|describe|summarize|show)\b(?!.*(\b(insert|update|delete|merge|nextval)\b|;\s*\S))"
)
# How engines name what they did not find or understand.
_CULPRIT = re.compile(
    r"""(?:[Cc]olumn|near|[Tt]able|name|function)(?: with name| named|:)? ["'`]?([^"'`\s]+?)["'`]?(?=[\s:,]|\.?$)"""
)


def _place_of(message: str, text: str) -> tuple[int, int] | None:
    """The line and the column, from 1. The column is 0 where it is not known."""
    lines = text.split("\n")
    if quoted := re.search(r"^LINE (\d+): (?:\.\.\.)?(.*?)(?:\.\.\.)?$", message, re.MULTILINE):
        # The engine may have counted from the start of one statement.
        later = range(int(quoted[1]), len(lines) + 1)
        if number := next((each for each in later if quoted[2] in lines[each - 1]), 0):
            return number, 0
    for culprit in _CULPRIT.findall(message):
        word = re.compile(rf"(?<!\w){re.escape(culprit.rpartition('.')[2] or culprit)}(?!\w)", re.IGNORECASE)
        for number, line in enumerate(lines, 1):
            if found := word.search(line.partition("--")[0]):
                return number, found.start() + 1
    return None


class SqlCell:
    def __init__(self, text: str, shell: Shell) -> None:
        self._text = text
        self._shell = shell
        self._on, self._into = read_heading(text)

    def as_python(self) -> str:
        """What the cell amounts to, for those who read from a cell's words which variables it uses."""
        statements = re.sub(r"\A(\s*--.*\n)*", "", self._text).replace("\\", " ").replace("'''", " ")
        # A cell with the word sql is run again when DuckDB's own tables must be made anew.
        function = "eval" if self._on is not None or _ONLY_READS.match(statements) else "sql"
        return f"{self._into or '_'} = {function}('''{statements} ''')"

    def run(self) -> None:
        if self._into is not None and (not self._into.isidentifier() or keyword.iskeyword(self._into)):
            raise ValueError(f"-- into: takes the name of a Python variable, and “{self._into}” is none.")
        names, publisher = self._shell.user_ns, self._shell.display_pub
        try:
            frame = queries.frame_of(self._text, self._on, None, names, {}, self._show_first_rows)
            shown = None if frame is None else self._shell.display_formatter.format(frame)
        finally:
            publisher.clear_output()
        if shown is None:
            if self._into:
                raise ValueError(f"The statement gives no rows to put into {self._into}.")
            return
        if self._into:
            names[self._into] = frame
        publisher.send(shown[0], {**shown[1], WHOLE: True}, result=True)

    def describe(self, error: BaseException) -> str:
        """With its place, in the form that the editor reads."""
        if not isinstance(error, Exception):
            return type(error).__name__
        message = str(error) or type(error).__name__
        place = getattr(error, "place", None) or _place_of(message, self._text)
        return f"cell.sql:{':'.join(str(each) for each in place if each)}: {message}" if place else message

    def _show_first_rows(self, names: list[str], rows: list[list[Any]]) -> None:
        table = tables.make(names, [list(map(str, row)) for row in rows], len(rows), len(names))
        table["caption"] = "The first rows, while the rest is read"
        self._shell.display_pub.send({"text/plain": tables.as_text(table), TABLE: table}, {})
