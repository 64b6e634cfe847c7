"""Finds the tables of a data file. Other operations start here."""

from __future__ import annotations

import gc
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from . import summary
from .choices import add_choices
from .document import Document, File
from .faults import refusal_for
from .formats import open_document
from .model import Flag, Layout, Options
from .regions import scan_tables
from .request import Progress, Refusal, Request

_MAX_TABLES = 30


@contextmanager
def reading() -> Iterator[None]:
    """Each library has its own errors for a damaged file."""
    gc.disable()  # It would go through the many small lists again and again.
    try:
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")
            yield
    except (Refusal, MemoryError, ImportError, KeyboardInterrupt, SystemExit):
        raise
    except BaseException as error:  # A library in Rust raises no Exception when it gives up.
        raise refusal_for(error) from error
    finally:
        gc.enable()


class DataFile:
    def __init__(self, request: Request, progress: Progress | None = None) -> None:
        with reading():
            file = File(request.path, request.name, progress or request.progress, request.scratch, request.memory)
            self.document: Document = open_document(file)
        self._unread: dict[str, None] = {}

    @property
    def sheets(self) -> list[str]:
        return list(self.document.parts)

    def layouts(self, options: Options, quick: bool = False, every_sheet: bool = True) -> list[Layout]:
        """The main one first; none for prose and the like. If `quick`, only their first rows are looked at."""
        with reading():
            layouts = self._find(options, quick, every_sheet)
        known = {column.name for layout in layouts[:1] for column in layout.columns}
        if unknown := options.types.keys() - known:
            raise Refusal(min(unknown), "no_column")
        for layout in layouts:
            add_choices(layout, options, is_main=layout is layouts[0])
        return layouts

    def _find(self, options: Options, quick: bool, every_sheet: bool) -> list[Layout]:
        parts, hidden = self.sheets, list(self.document.hidden)
        if options.sheet and options.sheet not in parts:
            raise Refusal(", ".join(parts), "no_sheet") if parts else Refusal(code="no_sheets")
        visible = [name for name in parts if name not in hidden] or parts or [""]
        main = options.sheet or self._main_part(visible)
        layouts = self._tables(main, options, quick)
        if not layouts:
            return []
        if not layouts[0].columns:
            raise Refusal(main, "empty_sheet") if options.sheet else Refusal(code="empty")
        flags = layouts[0].flags
        flags += self.document.flags() + [Flag("hidden_sheets", detail=", ".join(hidden))] * bool(hidden)
        if not options.sheet and main != visible[0]:
            flags.append(Flag("other_sheet"))
        others = [name for name in visible if name != main] if every_sheet and not options.sheet else []
        shared = replace(options, table=0, header_row=None, types={})
        while others and len(layouts) < _MAX_TABLES:
            layouts += [each for each in self._tables_if_readable(others.pop(0), shared, quick) if each.columns]
        if self._unread and not options.sheet:
            flags.append(Flag("unread_parts", detail=", ".join(self._unread)))
        if more := len(others) + len(layouts[_MAX_TABLES:]):
            flags.append(Flag("more_sheets", count=more))
        return layouts[:_MAX_TABLES]

    def _tables(self, part: str, options: Options, quick: bool) -> list[Layout]:
        found = self.document.table(part, options, quick)
        if found is None:
            return []
        if not isinstance(found, Layout):
            found.layout.sheet = part
            return scan_tables(found, options, quick)
        if options.types or options.header_row is not None:
            raise Refusal(code="typed")
        found.sheet, found.is_complete = part, not quick
        if found.batches and not quick:
            summary.summarise(found)
        return [found]

    def _tables_if_readable(self, part: str, options: Options, quick: bool) -> list[Layout]:
        """One bad sheet or member does not cost the others."""
        try:
            return self._tables(part, options, quick)
        except (MemoryError, ImportError):
            raise
        except Exception:
            self._unread[part] = None
            return []

    def _main_part(self, names: list[str]) -> str:
        """The first that holds a table rather than notes."""
        fallback = ""
        for name in names[:_MAX_TABLES] if len(names) > 1 else ():
            for start in self._tables_if_readable(name, Options(), quick=True)[:1]:
                is_typed = any(column.type != "text" for column in start.columns)
                is_table = start.header_row and (len(start.columns) > 2 or is_typed or start.rows > 20)
                if start.rows and (start.batches or is_table):
                    return name
                fallback = fallback or (name if start.columns else "")
        return fallback or next(iter(self._unread), names[0])
