"""What calamine does not tell of an xlsx workbook: merged and hidden cells, formulas with no result, padding zeros."""

from __future__ import annotations

import re
import zipfile
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.etree import ElementTree

_PIECE = 1 << 22
_START = 1 << 17
_CELL = re.compile(rb'<(?:\w+:)?c r="([A-Z]{1,3})(\d+)"(?: s="(\d+)")?([^<>]*[^/<>])?><')
_DIMENSION = re.compile(rb'dimension ref="(?:[A-Z]+\d+:)?([A-Z]{1,3})(\d+)"')
_MERGED = re.compile(rb'mergeCell ref="[A-Z]+(\d+):')
_UNCALCULATED = re.compile(rb"(?:</f>|<f [^<>]*/>)(?:<v ?/>|<v></v>)?</c>")
_EMPTY_TEXT_RESULT = re.compile(rb"t=\"str\"[^<>]*><f[^<>]*(?:/>|>[^<]*</f>)(?:<v ?/>|<v></v>)</c>")
_BYTES_PER_CELL = 20  # At the least.
_MAX_MERGED = 100_000


@dataclass
class SheetFacts:
    merged_rows: list[int] = field(default_factory=list)  # Where each range starts, from 1.
    has_hidden_cells: bool = False
    may_have_errors: bool = True
    uncalculated: int = 0
    zero_results: int = 0


class Markup:
    def __init__(self, archive: zipfile.ZipFile) -> None:
        self._archive = archive
        self._names = {name.replace("\\", "/").lower().rpartition("xl/")[2]: name for name in archive.namelist()}
        targets = {each.get("Id"): each.get("Target", "") for each in self._elements("_rels/workbook.xml.rels")}
        book = self._elements("workbook.xml")
        self._parts = {
            each.get("name"): self._names.get(targets.get(value, "").lower().rpartition("xl/")[2])
            for each in book
            for key, value in each.items()
            if key.endswith("}id")
        }
        self.is_1904 = any(each.get("date1904") in ("1", "true") for each in book)
        # XlsxWriter stores 0 for every formula, and asks for them to be calculated.
        self.wants_calculating = any(each.get("fullCalcOnLoad") in ("1", "true") for each in book)
        self._padding = self._padding_styles()

    def _elements(self, name: str) -> list[ElementTree.Element]:
        try:
            return list(ElementTree.fromstring(self._archive.read(self._names[name])).iter())
        except (KeyError, ElementTree.ParseError, zipfile.BadZipFile):  # calamine is the judge of what can be read.
            return []

    def _padding_styles(self) -> dict[bytes, int]:
        """By style, the digits of a format such as 00000."""
        elements = self._elements("styles.xml")
        codes = {each.get("numFmtId"): each.get("formatCode", "") for each in elements if each.tag.endswith("numFmt")}
        styles = next((each for each in elements if each.tag.endswith("cellXfs")), ())
        formats = (codes.get(style.get("numFmtId"), "") for style in styles)
        return {b"%d" % at: len(code) for at, code in enumerate(formats) if re.fullmatch("0{3,}", code)}

    def _pieces(self, sheet: str, size: int = _PIECE) -> Iterator[bytes]:
        """Each ends with a row."""
        if not (name := self._parts.get(sheet)):
            return
        with self._archive.open(name) as part:
            rest = b""
            while piece := part.read(size):
                text = rest + piece
                end = text.rfind(b"row>") + 4
                text, rest = (text[:end], text[end:]) if end > 3 else (text, b"")
                yield text
            yield rest

    def digits(self, sheet: str) -> dict[int, int]:
        """By position, for columns whose first numbers are shown with leading zeros."""
        cells = _CELL.findall(next(self._pieces(sheet, _START), b"")) if self._padding else []
        return {
            _column_number(letters) - 1: self._padding[style]
            for letters, _, style, rest in cells
            if style in self._padding and rest.strip() in (b"", b't="n"')
        }

    def has_more_cells_than(self, sheet: str, most: int) -> bool:
        """Gaps included. What a sheet claims is often too much, so a claim is checked."""
        claim = _DIMENSION.search(next(self._pieces(sheet, 4096), b""))
        name = self._parts.get(sheet)
        is_long = bool(name and self._archive.getinfo(name).file_size > most * _BYTES_PER_CELL)
        if claim and claim[0] != b'dimension ref="A1"':
            if _column_number(claim[1]) * int(claim[2]) <= most:
                return False
            if is_long:
                return True
        elif not is_long:
            return False
        width = 0
        for text in self._pieces(sheet):
            if cells := _CELL.findall(text):
                width = max(width, *map(_column_number, {cell[0] for cell in cells}))
                if width * int(cells[-1][1]) > most:
                    return True
        return False

    def facts(self, sheet: str) -> SheetFacts:
        facts = SheetFacts(may_have_errors=False)
        for text in self._pieces(sheet):
            if b"mergeCell" in text and len(facts.merged_rows) < _MAX_MERGED:
                facts.merged_rows += map(int, _MERGED.findall(text))
            facts.has_hidden_cells |= b"hidden=" in text and (b' hidden="1"' in text or b' hidden="true"' in text)
            facts.may_have_errors |= b"#" in text  # Every error's name has one, and one byte is quick to find.
            if b"f" in text and b"<f" in text:
                facts.uncalculated += len(_UNCALCULATED.findall(text)) - len(_EMPTY_TEXT_RESULT.findall(text))
                facts.zero_results += text.count(b"</f><v>0</v>") if self.wants_calculating else 0
        return facts


def _column_number(letters: bytes) -> int:
    return sum((letter - 64) * 26**place for place, letter in enumerate(reversed(letters)))
