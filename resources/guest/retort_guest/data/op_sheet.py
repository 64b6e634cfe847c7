"""One sheet of a workbook with its formats, charts and pictures. ui/viewers/preview/formatted_sheet.cpp reads it."""

from __future__ import annotations

import sys
from collections import Counter

from .office.package import refusing
from .office.sheet_cells import SheetCells
from .office.sheet_pictures import sheet_pictures
from .office.workbook import Workbook
from .request import Json, Request

_UNSEEN_PARTS = {"comments": "comments", "pivotTable": "pivots"}


def run(request: Request) -> tuple[Json, bytes]:
    """`sheet` counts from 0, among those that are not hidden. `packages` is the folder with IronCalc."""
    with refusing():
        if "book" not in request.state:
            sys.path.append(request.arguments["packages"])
            request.state["book"] = Workbook(request.path, request.scratch)
        book: Workbook = request.state["book"]
        name, part = list(book.parts.items())[request.arguments["sheet"]]
        notes = Counter({note for kind, note in _UNSEEN_PARTS.items() if book.package.related(part, kind)})
        notes.update(hidden_sheets=book.hidden_count, macros=len(book.package.related(book.package.main, "vbaProject")))
        cells = SheetCells(book, name, notes)
        pictures, pixels = sheet_pictures(book, part, cells, notes)
    answer = {
        "sheets": list(book.parts),
        "rows": cells.rows,
        "columns": cells.columns,
        "widths": cells.widths,
        "heights": cells.heights,
        "grid": cells.has_grid,
        "styles": cells.styles,
        "cells": cells.cells,
        "pictures": pictures,
        "notes": +notes,
    }
    return answer, pixels
