"""The cells of one sheet as Excel shows them. Measures are in its pixels, where a digit is 7 wide."""

from __future__ import annotations

import math
import re
from collections import Counter
from itertools import product
from typing import Any
from xml.etree import ElementTree

from ..request import Json
from .chart_markup import at, first, lightened
from .number_formats import colour_of, formatted, is_general
from .package import local_name
from .workbook import NOT_CALCULATED, Workbook

USUAL_WIDTH = 64
USUAL_HEIGHT = 20
MOST_ROWS = 1000
MOST_COLUMNS = 100
_MOST_CELLS = 20_000
_LONGEST_TEXT = 500
_TRUE = ("1", "true")

Place = tuple[int, int]


class SheetCells:
    def __init__(self, book: Workbook, name: str, notes: Counter[str]) -> None:
        self._book = book
        self._notes = notes
        self._sheet = book.numbers.get(name)  # None for a sheet that is one chart.
        self.widths = [USUAL_WIDTH] * MOST_COLUMNS
        self.heights = [USUAL_HEIGHT] * MOST_ROWS
        self.cells: list[list[Any]] = []
        self.rows = self.columns = 0
        self.has_grid = False
        self._styles: dict[str, tuple[int, Json]] = {}
        self._fixed_rows: set[int] = set()
        if self._sheet is not None:
            self._read(book.parts[name], self._sheet)

    @property
    def styles(self) -> list[Json]:
        return [style for _, style in self._styles.values()]

    def _read(self, part: str, sheet: int) -> None:
        model = self._book.model
        self.has_grid = model.get_show_grid_lines(sheet)
        self._measure(part)
        _, all_rows, _, all_columns = model.get_sheet_dimensions(sheet)
        self.columns = min(all_columns, MOST_COLUMNS)
        self.rows = min(all_rows, MOST_ROWS, _MOST_CELLS // self.columns)
        self._notes.update(rows=self.rows * (self.rows < all_rows), columns=self.columns * (self.columns < all_columns))
        spans: dict[Place, Place] = {}
        covered: set[Place] = set()
        for merged in model.get_merged_cells(sheet):
            corner = merged["row"], merged["column"]
            if corner not in covered and corner[0] <= self.rows and corner[1] <= self.columns:
                rows = range(corner[0], min(corner[0] + merged["height"], MOST_ROWS + 1))
                columns = range(corner[1], min(corner[1] + merged["width"], MOST_COLUMNS + 1))
                spans[corner] = len(rows), len(columns)
                covered.update(product(rows, columns))
        tables = self._table_looks(part)
        for place in product(range(1, self.rows + 1), range(1, self.columns + 1)):
            if place in spans or (place not in covered and self.heights[place[0] - 1] and self.widths[place[1] - 1]):
                self._add(sheet, place, spans.get(place, (1, 1)), tables.get(place, {}))

    def _measure(self, part: str) -> None:
        row = 0
        with self._book.package.open(part) as stream:
            for _, element in ElementTree.iterparse(stream, ["start"]):
                name, is_hidden = local_name(element.tag), element.get("hidden") in _TRUE
                if name == "sheetFormatPr" and (usual := element.get("defaultColWidth")):
                    self.widths = [round(float(usual) * 7)] * MOST_COLUMNS
                elif name == "col" and (is_hidden or element.get("width")):
                    for column in range(int(element.get("min", 1)), min(int(element.get("max", 0)), MOST_COLUMNS) + 1):
                        self.widths[column - 1] = 0 if is_hidden else round(float(element.get("width", 0)) * 7)
                elif name == "row":
                    row = int(element.get("r", row + 1))
                    if row > MOST_ROWS:
                        return
                    if is_hidden or element.get("ht"):
                        self.heights[row - 1] = 0 if is_hidden else round(float(element.get("ht", 0)) * 4 / 3)
                        self._fixed_rows.add(row)

    def _table_looks(self, part: str) -> dict[Place, Json]:
        """An Excel table names a style that is not in the file. This is the gist of each."""
        from openpyxl.utils import range_boundaries

        looks: dict[Place, Json] = {}
        for table in map(self._book.package.xml, self._book.package.related(part, "table")):
            info = first(at(table, "tableStyleInfo"))
            if not (found := re.fullmatch(r"TableStyle(Light|Medium|Dark)(\d+)", info.get("name", ""))):
                continue
            accent = self._book.theme.get(f"accent{(int(found[2]) - 1) % 7}", "#404040")
            is_filled = found[1] != "Light" or 8 <= int(found[2]) <= 14
            left, top, right, bottom = range_boundaries(table.get("ref", "A1"))
            body = top + int(table.get("headerRowCount", 1))
            for row in range(top, min(bottom, self.rows) + 1):
                look: Json = {"bold": row < body or row > bottom - int(table.get("totalsRowCount", 0))}
                if row < body and is_filled:
                    look.update(fill=accent, colour="#FFFFFF")
                elif row >= body and (row - body) % 2 == 0 and info.get("showRowStripes") in _TRUE:
                    look.update(fill=lightened(accent, 0.2, 0.8))
                looks.update(((row, column), look) for column in range(left, min(right, self.columns) + 1))
        return looks

    def _add(self, sheet: int, place: Place, span: Place, table: Json) -> None:
        model, (row, column) = self._book.model, place
        extended = model.get_extended_cell_style(sheet, *place)
        code = extended["style"]["num_fmt"]
        style = self._look(extended["style"], table)
        if span != (1, 1):  # Its far borders are those of its far cells.
            far = self._look(model.get_cell_style(sheet, row + span[0] - 1, column + span[1] - 1), {})["borders"]
            style["borders"][2:] = [end or own for end, own in zip(far[2:], style["borders"][2:])]
        value, formula = self._book.value(sheet, *place, code), model.get_cell_formula(sheet, *place)
        width = sum(self.widths[column - 1 : column - 1 + span[1]])
        text = full = "" if value is None else str(value)
        if isinstance(value, float):
            full = formatted(value, code) if not is_general(code) else f"{value:.15g}"
            text = _fitted(value, code, width * 11 / style["size"])
            self._notes["narrow"] += text == "###"
            style["colour"] = colour_of(value, code) or style["colour"]
        elif isinstance(value, bool):
            text = full = text.upper()
        if formula and self._book.is_calculated:
            has_failed = value in NOT_CALCULATED
            self._notes["not_calculated" if has_failed else "calculated"] += 1
            if has_failed:
                text, full, style = formula, "", {**style, "italic": True}
        self._notes["icons"] += bool(extended["icon"] or extended["rating"])
        style["number"] = isinstance(value, float)
        style["align"] = style["align"] or ("right" if style["number"] else "center" if type(value) is bool else "left")
        if text and span[0] == 1 and row not in self._fixed_rows:
            wraps = style["wrap"] and not style["number"]
            lines = _line_count(text, width * 11 / style["size"]) if wraps else 1
            self.heights[row - 1] = min(546, max(self.heights[row - 1], round(lines * style["size"] * 20 / 11)))
        bar = extended["data_bar"]
        if text or span != (1, 1) or style["fill"] or any(style["borders"]):
            number, _ = self._styles.setdefault(repr(style), (len(self._styles), style))
            shape = bar and [bar["positive_color"], bar["axis_position"], bar["value"]]
            words = [each[:_LONGEST_TEXT] for each in (text, full if full != text else "", formula or "")]
            self.cells.append([row - 1, column - 1, *span, number, *words, shape])

    def _look(self, style: Json, table: Json) -> Json:
        colour = self._book.model.resolve_color
        font, alignment = style["font"], style.get("alignment") or {}
        borders = [style["border"].get(side) for side in ("left", "top", "right", "bottom")]
        ink = colour(font.get("color"))
        return {
            "font": font.get("name", ""),
            "size": max(font.get("sz", 11), 1),
            "bold": font.get("b", False) or table.get("bold", False),
            "italic": font.get("i", False),
            "underline": font.get("u", False),
            "strike": font.get("strike", False),
            "colour": table.get("colour", "#000000") if ink in ("", "#000000") else ink,
            "fill": colour(style["fill"].get("color")) or table.get("fill", ""),
            "align": alignment.get("horizontal", "").replace("general", ""),
            "vertical": alignment.get("vertical", "bottom"),
            "wrap": alignment.get("wrap_text", False),
            "borders": [each and [each["style"], colour(each.get("color")) or "#000000"] for each in borders],
        }


def _width(text: str) -> float:
    return sum(
        3.5 if each in " .,:;()-'iljtf" else 5.5 if each == "/" else 14 if each > "\u2e80" else 7 for each in text
    )


def _line_count(text: str, width: float) -> int:
    return sum(max(1, math.ceil(_width(line) * 1.2 / max(width, 7))) for line in text[:_LONGEST_TEXT].split("\n"))


def _fitted(value: float, code: str, width: float) -> str:
    """A number is never cut. With no format it loses decimals, and else Excel shows hashes."""
    texts = [formatted(value, code)]
    if is_general(code) and _width(texts[0]) > width:
        texts = [f"{value:.{digits}G}" for digits in range(9, 0, -1)]
    return next((text for text in texts if _width(text.strip()) <= width), "###")
