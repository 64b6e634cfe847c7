"""A copy of a workbook in which the formulas that were never calculated have their results. All else stays as it is."""

from __future__ import annotations

import functools
import os
import re
import zipfile
from xml.sax.saxutils import escape

from ..cells import ERROR_WORDS
from .workbook import NOT_CALCULATED, Workbook

_WITHOUT_RESULT = re.compile(rb'<c r="([A-Z]{1,3})(\d+)"([^<>/]*)>(<f[^<>]*(?:/>|>[^<]*</f>))(?:<v ?/>|<v>0?</v>)?</c>')


def _with_result(book: Workbook, sheet: int, cell: re.Match[bytes]) -> bytes:
    from ironcalc import column_number_from_name

    letters, row, attributes, formula = cell.groups()
    value = book.model.get_cell_value(sheet, int(row), column_number_from_name(letters.decode()))
    if value is None or value in NOT_CALCULATED:
        kind, stored = b"n", ""
    elif isinstance(value, str):
        kind, stored = b"e" if value.lower() in ERROR_WORDS else b"str", escape(value)
    else:
        kind, stored = (b"b", str(int(value))) if isinstance(value, bool) else (b"n", repr(value))
    others = re.sub(rb' t="\w+"', b"", attributes)
    return b'<c r="%s%s"%s t="%s">%s<v>%s</v></c>' % (letters, row, others, kind, formula, stored.encode())


def calculated_copy(path: str, scratch: str) -> str:
    book = Workbook(path, scratch)
    sheets = {part: book.numbers[name] for name, part in book.all_parts.items() if name in book.numbers}
    named = os.path.join(scratch, "calculated.xlsx")
    with zipfile.ZipFile(named, "w") as copy:
        for member in book.package.members:
            content = book.package.archive.read(member)
            if member.filename in sheets:
                content = _WITHOUT_RESULT.sub(functools.partial(_with_result, book, sheets[member.filename]), content)
            elif member.filename == book.package.main:
                content = re.sub(rb' fullCalcOnLoad="\w+"', b"", content)
            copy.writestr(member.filename, content)
    return named
