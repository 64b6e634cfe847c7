"""SQL cells, and `sql()` for Python. See docs/reference/databases.md."""

from __future__ import annotations

import builtins
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from ..shell import Shell
    from .sql_cell import SqlCell

LANGUAGE = "sql"


def sql(query: str, on: str | None = None, parameters: object = None) -> Any:
    """Runs a query and returns a pandas frame.

    `on` names a database of this chat. Without it, DuckDB runs the query over files and data frames.
    `parameters` is a list of values for the query's ?, or a dict for its :names.
    """
    from . import queries  # It is slow to import.

    caller = sys._getframe(1)
    return queries.frame_of(query, on, parameters, caller.f_globals, dict(caller.f_locals))


def cell(text: str, shell: Shell) -> SqlCell:
    from .sql_cell import SqlCell

    return SqlCell(text, shell)


def install() -> None:
    vars(builtins)["sql"] = sql
