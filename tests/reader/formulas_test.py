"""The grid of a workbook whose formulas were written by code, and so were never calculated."""

import unittest
from pathlib import Path
from typing import Any

import openpyxl
import xlsxwriter
from office_test import VIEWER
from support import ReaderTest, profile

# isort: split
from retort_guest.data import grid_table
from retort_guest.data.request import Request

ROWS: list[list[Any]] = [
    ["item", "n", "twice", "label", "many", "odd"],
    ["a", 1, "=B2*2.5", '=A2&" & <co>"', "=B2>1", "=B2-1"],
    ["b", 3, "=B3*2.5", '=A3&"!"', "=B3>1", "=NOSUCH(B3)"],
]


class FormulasTest(ReaderTest):
    def by_openpyxl(self) -> Path:
        book = openpyxl.Workbook()
        for row in ROWS:
            book.active.append(row)
        book.save(path := self.folder / "a.xlsx")
        return path

    def by_xlsxwriter(self) -> Path:
        with xlsxwriter.Workbook(path := self.folder / "b.xlsx") as book:
            sheet = book.add_worksheet()
            for number, row in enumerate(ROWS):
                sheet.write_row(number, 0, row)
        return path

    def grid(self, path: Path, packages: str) -> tuple[list[Any], int]:
        request = Request(str(path), path.name, {"layout": {}, "packages": packages}, scratch=str(self.folder))
        with grid_table.table_for(request).connection as connection:
            return connection.execute("FROM cells").fetchall(), grid_table.reading_for(request).uncalculated

    def test_the_viewer_calculates_them(self) -> None:
        for path in (self.by_openpyxl(), self.by_xlsxwriter()):
            with self.subTest(path.name):
                rows = [("a", 1, 2.5, "a & <co>", False, 0), ("b", 3, 7.5, "b!", True, None)]
                self.assertEqual(self.grid(path, VIEWER), (rows, 1))

    def test_without_it_they_are_counted(self) -> None:
        self.assertEqual(self.grid(self.by_openpyxl(), "")[1], 8)
        self.assertEqual(self.grid(self.by_xlsxwriter(), "")[1], 8)

    def test_the_profile_warns_of_zeros_that_stand_for_results(self) -> None:
        self.assertIn("zero_results", [flag["code"] for flag in profile(self.by_xlsxwriter())["tables"][0]["flags"]])


if __name__ == "__main__":
    unittest.main()
