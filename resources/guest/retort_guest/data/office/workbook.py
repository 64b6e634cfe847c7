"""A workbook's values and styles, through IronCalc, which also calculates the formulas that have no result."""

from __future__ import annotations

import os
import re
import zipfile
from typing import Any

from ..request import Refusal
from ..xlsx_markup import Markup
from .chart_markup import MOST_POINTS, Cells, NotDrawn, Value, theme_of
from .number_formats import is_date
from .package import Package, attribute, content_of

NOT_CALCULATED = ("#NAME?", "#ERROR!", "#N/IMPL", "#N/IMPL!", "#CIRC!")
_MOST_MARKUP_MIB = 64
_DAYS_TO_1904 = 1462
# openpyxl calls an empty cell a number, and IronCalc would take it for 0.
_TYPE_OF_EMPTY_CELL = re.compile(rb' t="(?:n|s|inlineStr)"(?=(?: s="\d+")? ?(?:/>|></c>))')
_REFERENCE = re.compile(r"(?:'(.+)'|([^']+))!\$?([A-Z]{1,3})\$?(\d+)(?::\$?([A-Z]{1,3})\$?(\d+))?")


class Workbook:
    def __init__(self, path: str, scratch: str) -> None:
        import ironcalc

        self.package = package = Package(content_of(path))
        if package.kind != "xlsx":
            raise Refusal(code="no_sheets")
        package.refuse_more_markup_than(_MOST_MARKUP_MIB)
        root = package.xml(package.main)
        targets = {each.id: each.target for each in package.relationships(package.main)}
        sheets = root.findall("{*}sheets/{*}sheet")
        shown = [each for each in sheets if each.get("state", "visible") == "visible"] or sheets
        self.all_parts = {each.get("name", ""): targets.get(attribute(each, "id"), "") for each in sheets}
        self.parts = {name: self.all_parts[name] for name in (each.get("name", "") for each in shown)}
        self.hidden_count = len(sheets) - len(shown)
        themes = package.related(package.main, "theme")
        self.theme = theme_of(package.xml(themes[0])) if themes else {}
        markup = Markup(package.archive)
        self._is_1904 = markup.is_1904

        named = os.path.join(scratch, "book.xlsx")
        with zipfile.ZipFile(named, "w") as copy:
            for member in package.members:
                content = package.archive.read(member)
                is_sheet = member.filename in targets.values()
                copy.writestr(member.filename, _TYPE_OF_EMPTY_CELL.sub(b"", content) if is_sheet else content)
        self.model: Any = ironcalc.create_user_model_from_xlsx(named, "en", "UTC", "en")
        os.remove(named)
        self.numbers = {each["name"]: number for number, each in enumerate(self.model.get_worksheets_properties())}
        self.is_calculated = markup.wants_calculating or any(
            markup.facts(name).uncalculated > 0 for name in self.numbers
        )
        if self.is_calculated:
            self.model.evaluate()

    def value(self, sheet: int, row: int, column: int, code: str) -> Value | bool:
        value: Value | bool = self.model.get_cell_value(sheet, row, column)
        return value + _DAYS_TO_1904 if self._is_1904 and isinstance(value, float) and is_date(code) else value

    def cells(self, reference: str) -> Cells | None:
        """A row or a column of them, for a chart. Of a block, its last column."""
        from ironcalc import column_number_from_name as number

        found = _REFERENCE.fullmatch(reference)
        sheet = self.numbers.get((found[1] or found[2]).replace("''", "'")) if found else None
        if not found or sheet is None:
            return None
        left, top, right, bottom = (
            number(found[3]),
            int(found[4]),
            number(found[5] or found[3]),
            int(found[6] or found[4]),
        )
        if bottom - top >= MOST_POINTS:
            raise NotDrawn
        columns = range(left if top == bottom else right, right + 1)
        places = [(row, column) for row in range(top, bottom + 1) for column in columns]
        code = self.model.get_cell_style(sheet, *places[0])["num_fmt"]
        return Cells([self.value(sheet, *place, code) for place in places], code)
