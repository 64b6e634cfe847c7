"""LaTeX formulas as pixels: ziamath sets them, and PDFium fills the outlines."""

from __future__ import annotations

import math
from collections.abc import Iterator
from typing import Any

import pypdfium2
from fontTools.pens.recordingPen import RecordingPen
from fontTools.svgLib.path import parse_path

from .latex import to_svg
from .request import Json, Request

_MOST_PIXELS = 8 << 20
_MOST_BYTES = 48 << 20


def _outline(path: str) -> Iterator[str]:
    """An SVG path in PDF's operators."""
    pen = RecordingPen()
    parse_path(path, pen)
    last = (0.0, 0.0)
    for verb, points in pen.value:
        if verb == "qCurveTo":  # PDF has only cubic curves.
            (x, y), end = points
            points = [((a + 2 * x) / 3, (b + 2 * y) / 3) for a, b in (last, end)] + [end]
        last = points[-1] if points else last
        operator = {"moveTo": "m", "lineTo": "l", "closePath": "h", "endPath": ""}.get(verb, "c")
        yield "".join(f"{x:.2f} {y:.2f} " for x, y in points) + operator


def _drawing(svg: Any) -> Iterator[str]:
    for shape in svg.iter():
        if shape.tag in ("svg", "g", "title") and "transform" not in shape.attrib:
            continue
        if shape.tag == "rect":
            if float(shape.get("height")) == 0:  # The bar of a binomial, of which PDFium would make a hairline.
                continue
            yield " ".join(f"{float(shape.get(key)):.2f}" for key in ("x", "y", "width", "height")) + " re"
        elif shape.tag == "path" and "transform" not in shape.attrib:
            yield from _outline(shape.get("d", ""))
        else:
            raise ValueError(f"a {shape.tag} cannot be drawn")
        is_stroked = shape.get("stroke", "none") != "none"
        yield f"{float(shape.get('stroke-width', 1)):.2f} w S" if is_stroked else "f"


def _draw(tex: str, is_display: bool, size: int) -> tuple[Json, bytes]:
    svg = to_svg(tex, is_display, size, margin=2)
    left, top, width, height = (float(number) for number in svg.get("viewBox").split())
    # The baseline, where y is 0, falls between two rows of pixels.
    above, below, across = max(math.ceil(-top), 1), max(math.ceil(top + height), 1), math.ceil(width)
    if not 0 < across * (above + below) <= _MOST_PIXELS:
        raise ValueError("too large")
    content = "\n".join([f"1 0 0 -1 {-left:.2f} {below} cm", *_drawing(svg)])
    pdf = (
        "%PDF-1.4\n1 0 obj<</Type/Catalog/Pages 2 0 R>>endobj\n2 0 obj<</Type/Pages/Kids[3 0 R]/Count 1>>endobj\n"
        f"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 {across} {above + below}]/Contents 4 0 R>>endobj\n"
        f"4 0 obj<</Length {len(content)}>>stream\n{content}\nendstream endobj\ntrailer<</Root 1 0 R>>\n"
    )
    document = pypdfium2.PdfDocument(pdf.encode())
    try:
        bitmap = document[0].render(grayscale=True)
        facts = {"width": bitmap.width, "height": bitmap.height, "stride": bitmap.stride, "baseline": above}
        return facts, bytes(bitmap.buffer)
    finally:
        document.close()


def run(request: Request) -> tuple[Json, bytes]:
    """`formulas` are pairs of LaTeX and whether it is a display; `size` is the font's, in pixels.

    The bytes are the pictures one after another, in grey on white. One that cannot be drawn is null.
    """
    pictures: list[Json | None] = []
    pixels = bytearray()
    for tex, is_display in request.arguments["formulas"]:
        try:
            facts, grey = _draw(tex, is_display, request.arguments["size"])
        except Exception:  # The converter has a different error for each mistake.
            pictures.append(None)
            continue
        fits = len(pixels) + len(grey) <= _MOST_BYTES
        pictures.append(facts if fits else None)
        pixels += grey if fits else b""
    return {"pictures": pictures}, bytes(pixels)
