"""The sheets of xlsx, xlsm, xlsb, xls and ods workbooks, through python-calamine."""

from __future__ import annotations

import io
import mmap
import re
import struct
import zipfile
from collections.abc import Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from datetime import date, datetime
from typing import Any

from . import python_code
from .document import Document, File
from .faults import encrypted
from .model import Flag, Layout, Options, Row, Tally
from .request import Refusal
from .source import Source
from .xlsx_markup import Markup, SheetFacts

_BYTES_PER_CELL = 80  # While calamine reads a sheet, which it holds whole, gaps included.
_ROWS_PER_REPORT = 8192
_REPACKING = """\
repacked = io.BytesIO()  # calamine refuses the way that this file is zipped.
with zipfile.ZipFile({}) as old, zipfile.ZipFile(repacked, "w", zipfile.ZIP_DEFLATED, compresslevel=1) as new:
    for name in old.namelist():
        new.writestr(name, old.read(name))
repacked.seek(0)"""


def open_file(file: File) -> Document:
    """Office's older container, which also wraps each encrypted file of the newer kinds."""
    with open(file.path, "rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
        if _is_cut_off(content):  # calamine may read what is left, and say nothing.
            raise Refusal("Its end is missing.", "damaged")
    return Workbook(file, None)


class Workbook(Document):
    def __init__(self, file: File, archive: zipfile.ZipFile | None) -> None:
        import python_calamine as calamine

        self.file = file
        self.format = _format(archive)
        self.markup = Markup(archive) if archive and self.format == "xlsx" else None
        self.tells_errors = hasattr(calamine, "CellError")  # Older Pythons get an older calamine.
        self.is_repacked = False
        try:
            with open(file.path, "rb") as opened:  # Given a path, it would go by the ending.
                self._book = calamine.load_workbook(opened)
        except (KeyboardInterrupt, MemoryError):
            raise
        except BaseException:
            _name_the_cause(file, archive)
            if not archive:
                raise
            names: dict[str, Any] = {"path": file.path, "io": io, "zipfile": zipfile}
            exec(_REPACKING.format("path"), names)
            self._book, self.is_repacked = calamine.load_workbook(names["repacked"]), True
        sheets = [each for each in self._book.sheets_metadata if each.typ == calamine.SheetTypeEnum.WorkSheet]
        self.parts = [each.name for each in sheets]
        self.hidden = [each.name for each in sheets if each.visible != calamine.SheetVisibleEnum.Visible]
        self._loaded: dict[str, tuple[Any, Future[SheetFacts] | None]] = {}

    def table(self, part: str, options: Options, quick: bool) -> Source | None:
        if part not in self.parts:
            return None
        if part not in self._loaded:
            self._load(part)
        return _Sheet(self, part, *self._loaded[part])

    def _load(self, name: str) -> None:
        most = self.file.memory // _BYTES_PER_CELL
        if self.markup and self.markup.has_more_cells_than(name, most):
            raise Refusal(code="memory")
        if sum(sheet.height * sheet.width for sheet, _ in self._loaded.values()) > most // 4:
            self._loaded.clear()
        self.file.progress(0)
        pool = ThreadPoolExecutor(1)  # Beside calamine, which leaves the interpreter free.
        facts = pool.submit(self.markup.facts, name) if self.markup else None
        pool.shutdown(wait=False)
        # For the merged cells of any other format, it would read the sheet twice.
        arguments: dict[str, Any] = {"load_merged_cells": self.format == "xls"} if self.tells_errors else {}
        self._loaded[name] = self._book.get_sheet_by_name(name, **arguments), facts


def _format(archive: zipfile.ZipFile | None) -> str:
    names = " ".join(archive.namelist()).lower() if archive else ""
    return "xls" if not archive else "xlsx" if "workbook.xml" in names else "xlsb" if "workbook.bin" in names else "ods"


def _name_the_cause(file: File, archive: zipfile.ZipFile | None) -> None:
    """For all that it cannot open, calamine says only that it does not know the format."""
    if archive:
        if "META-INF/manifest.xml" in archive.namelist() and b"encryption-data" in archive.read(
            "META-INF/manifest.xml"
        ):
            raise encrypted()
        if broken := archive.testzip():
            raise Refusal(broken, "damaged")
        return
    with open(file.path, "rb") as opened, mmap.mmap(opened.fileno(), 0, access=mmap.ACCESS_READ) as content:
        # A workbook's first record, and right after it the one that says how it is encrypted.
        is_locked = (
            re.search(rb"\x09\x08[\x08\x10]\0..\x05\0.{4,16}?\x2f\0[\x04-\xff][\0\1]", content, re.S) is not None
        )
        if is_locked or content.find("EncryptedPackage".encode("utf-16-le")) >= 0:
            raise encrypted()
        for stream, name in (("WordDocument", "Word 97-2003"), ("PowerPoint Document", "PowerPoint 97-2003")):
            if content.find(stream.encode("utf-16-le")) >= 0:
                raise Refusal(name, "other_format")
        if all(content.find(name.encode("utf-16-le")) < 0 for name in ("Book", "BOOK", "Workbook", "WORKBOOK")):
            raise Refusal(code="binary")


def _is_cut_off(content: mmap.mmap) -> bool:
    """Whether the container's table of sectors leads past the end of the file."""

    def sectors(start: int, count: int) -> list[int]:
        return [each for each in struct.unpack_from(f"<{count}i", content, start) if each >= 0]

    try:
        size = 1 << min(content[30], 12)
        links = [link for table in sectors(76, 109) for link in sectors((table + 1) * size, size // 4)]
    except (struct.error, IndexError):
        return True
    return (max(links, default=0) + 1) * size >= len(content)  # Some programs do not pad the last sector.


class _Sheet(Source):
    has_types = True

    def __init__(self, workbook: Workbook, name: str, sheet: Any, facts: Future[SheetFacts] | None) -> None:
        super().__init__(Layout(workbook.format, sheet=name))
        self._workbook = workbook
        self._name = name
        self._sheet = sheet
        self._facts = facts
        if markup := workbook.markup:
            self.digits = markup.digits(name)
            self.epoch = "1904-01-01" if markup.is_1904 else self.epoch

    def rows(self) -> Iterator[Row]:
        if not self._sheet.start:
            return
        margin, height = [""] * self._sheet.start[1], self._sheet.end[0] + 1
        for number, row in enumerate(self._sheet.iter_rows()):
            if not number % _ROWS_PER_REPORT:
                self._workbook.file.progress(number / height)
            # As pandas reads them.
            yield margin + [
                (int(cell) if cell.is_integer() else cell)
                if type(cell) is float
                else datetime(cell.year, cell.month, cell.day)
                if type(cell) is date
                else cell
                for cell in row
            ]

    def flags(self) -> list[Flag]:
        facts = self._facts.result() if self._facts else SheetFacts()
        if self._workbook.format == "xls":
            facts.merged_rows = [first[0] + 1 for first, _ in getattr(self._sheet, "merged_cell_ranges", None) or ()]
        layout, in_header, in_body = self.layout, Tally(), Tally()
        dropped = set(layout.dropped_rows)
        for row in facts.merged_rows:
            if row > layout.skipped_rows:
                if row not in dropped:
                    in_body.add(row)
            elif row >= layout.header_row:
                in_header.add(row)
        flags = in_header.flags("merged_header") + in_body.flags("merged_cells")
        flags += [Flag("hidden_cells")] if facts.has_hidden_cells else []
        flags += [Flag("uncalculated", count=facts.uncalculated)] if facts.uncalculated > 0 else []
        flags += [Flag("zero_results", count=facts.zero_results)] if facts.zero_results else []
        return flags + (self._errors() if facts.may_have_errors and layout.is_complete else [])

    def _errors(self) -> list[Flag]:
        import python_calamine as calamine

        errors = Tally()
        if self._workbook.tells_errors and self._sheet.start:
            for number, row in enumerate(self._sheet.iter_rows(preserve_errors=True), 1):
                if calamine.CellError in set(map(type, row)):
                    found = [cell.value for cell in row if isinstance(cell, calamine.CellError)]
                    errors.add(number, found[0], len(found))
        return errors.flags("error_cells")

    def code(self) -> tuple[list[str], list[str]]:
        file = self._workbook.file
        modules, lines, source = list(file.modules), [], file.expression
        if self._workbook.is_repacked:
            modules, lines, source = [*modules, "io", "zipfile"], [_REPACKING.format(source)], "repacked"
        arguments = [source, f"sheet_name={python_code.literal(self._name)}", 'engine="calamine"']
        return modules, lines + python_code.read_sheet(self.layout, "pd.read_excel", arguments)
