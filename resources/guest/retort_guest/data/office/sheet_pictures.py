"""The charts and pictures that lie on a sheet, as pixels."""

from __future__ import annotations

import io
from collections import Counter
from xml.etree.ElementTree import Element

from ..request import Json
from .chart_markup import ChartMarkup, at, first
from .package import attribute
from .sheet_cells import USUAL_HEIGHT, USUAL_WIDTH, SheetCells
from .workbook import Workbook

_EMU_PER_PIXEL = 9525
_LONGEST_SIDE = 1600
_MOST_BYTES = 48 << 20
_MOST_PICTURES = 40
_WHOLE_SHEET = (900.0, 560.0)


def sheet_pictures(book: Workbook, part: str, cells: SheetCells, notes: Counter[str]) -> tuple[list[Json], bytes]:
    """The bytes are those of each picture in turn: rows of red, green, blue and alpha."""
    from PIL import Image

    package = book.package
    pictures: list[Json] = []
    pixels = bytearray()
    for drawing in package.related(part, "drawing"):
        targets = {each.id: each.target for each in package.relationships(drawing) if not each.is_external}
        for anchor in package.xml(drawing):
            chart = at(anchor, "graphicFrame/graphic/graphicData/chart")
            target = targets.get(
                attribute(first(chart), "id") or attribute(first(at(anchor, "pic/blipFill/blip")), "embed")
            )
            if not target or len(pictures) == _MOST_PICTURES or len(pixels) > _MOST_BYTES:
                notes["objects"] += 1
                continue
            x, y, width, height = _frame(anchor, cells)
            if chart is None:
                name, content = first(at(anchor, "pic/nvPicPr/cNvPr")).get("descr", ""), package.open(target).read()
            else:
                from .charts import chart_picture

                markup = ChartMarkup(package.xml(target), book.theme, book.cells)
                name = markup.words(at(markup.space, "chart/title"))
                content = chart_picture(markup, width, height, False, notes)
            try:
                image = Image.open(io.BytesIO(content), formats=["PNG", "JPEG", "GIF", "BMP"])
                image.thumbnail((_LONGEST_SIDE, _LONGEST_SIDE))
                pixels += image.convert("RGBA").tobytes()
            except (OSError, Image.DecompressionBombError):
                notes["objects"] += 1
                continue
            pictures.append(
                {"frame": [round(each) for each in (x, y, width, height)], "pixels": image.size, "name": name}
            )
    return pictures, bytes(pixels)


def _frame(anchor: Element, cells: SheetCells) -> tuple[float, float, float, float]:
    x, y = _corner(first(at(anchor, "from")), cells)
    if (end := at(anchor, "to")) is not None:
        right, bottom = _corner(end, cells)
        width, height = right - x, bottom - y
    else:
        width, height = (float(first(at(anchor, "ext")).get(name, 0)) / _EMU_PER_PIXEL for name in ("cx", "cy"))
    if min(width, height) < 1:
        width, height = _WHOLE_SHEET
    # One that lies beyond the rows and columns that are shown comes to their edge.
    return min(x, max(0, sum(cells.widths) - width)), min(y, max(0, sum(cells.heights) - height)), width, height


def _corner(marker: Element, cells: SheetCells) -> tuple[float, float]:
    def along(name: str, sizes: list[int], usual: int) -> float:
        count, offset = (int(marker.findtext(f"{{*}}{each}") or 0) for each in (name, f"{name}Off"))
        return sum(sizes[:count]) + max(0, count - len(sizes)) * usual + offset / _EMU_PER_PIXEL

    return along("col", cells.widths, USUAL_WIDTH), along("row", cells.heights, USUAL_HEIGHT)
