"""Words a cell's exception."""

from __future__ import annotations

import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from traceback import TracebackException
    from types import TracebackType


def _hide_own_frames(report: TracebackException, outermost: bool) -> None:
    hidden = ("<retort_guest/", os.path.join(sys.modules["IPython"].__path__[0], "core", ""))
    stack = [frame for frame in report.stack if not frame.filename.startswith(hidden)]
    first_cell = next((index for index, frame in enumerate(stack) if frame.filename.startswith("<cell ")), None)
    if outermost and first_cell is not None:
        stack = stack[first_cell:]
    elif outermost and hasattr(report, "lineno"):  # A syntax error in the cell itself.
        stack = []
    report.stack[:] = stack


def from_first_cell(error: BaseException) -> TracebackType | None:
    entry = error.__traceback__
    while entry and not entry.tb_frame.f_code.co_filename.startswith("<cell "):
        entry = entry.tb_next
    return entry


def describe(error: BaseException) -> str | None:
    """None for an exit that means success."""
    if isinstance(error, SystemExit):
        if error.code is None or error.code == 0:
            return None
        if isinstance(error.code, int):
            return f"SystemExit: the code ended with exit status {int(error.code)}."
    if isinstance(error, sys.modules["IPython.core.error"].UsageError):
        return f"UsageError: {error}"
    try:
        import traceback

        outermost = traceback.TracebackException.from_exception(error)
        pending = [outermost]
        while pending:
            report = pending.pop()
            _hide_own_frames(report, report is outermost)
            linked = [report.__cause__, report.__context__, *(getattr(report, "exceptions", None) or ())]
            pending += [other for other in linked if other is not None]
        return "".join(outermost.format()).rstrip()
    except Exception:  # Out of memory, say.
        return type(error).__name__
