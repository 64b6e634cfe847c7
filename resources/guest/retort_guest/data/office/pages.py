"""A Word or PowerPoint file as a PDF, by office2pdf."""

from __future__ import annotations

import importlib.util
import io
import os
from collections import Counter
from collections.abc import Iterator
from typing import Any
from xml.etree import ElementTree

from ..request import Json, Refusal
from .chart_markup import ChartMarkup, theme_of
from .package import Package, content_of, refusing

_MOST_MARKUP_MIB = 16
_MOST_CHARTS = 100
_EMU_PER_PIXEL = 9525
_UNSEEN_PARTS = {"comments": "comments", "notesslide": "speaker_notes", "vbaproject": "macros"}


def as_pdf(path: str) -> tuple[bytes, Json]:
    """With the notes on what it leaves out."""
    with refusing():
        content = content_of(path)
        package = Package(content)
        if package.kind == "xlsx":
            raise Refusal("It is a workbook. Give it the ending .xlsx.")
        package.refuse_more_markup_than(_MOST_MARKUP_MIB)
        names = [os.path.basename(each.filename).lower() for each in package.members]
        notes = Counter({note for start, note in _UNSEEN_PARTS.items() for name in names if name.startswith(start)})
        if package.kind == "pptx" and any(name.startswith("chart") for name in names):
            content = _with_charts_as_pictures(content, notes)
        result = _converted(content, package.kind)
    fonts = set()
    for warning in result.warnings:
        if warning.kind == "FallbackUsed" and not warning.from_.startswith("chart"):
            fonts.add(warning.from_)
        else:
            notes["objects"] += 1
    return result.pdf, {"notes": notes, "fonts": sorted(fonts)}


def _converted(content: bytes, kind: str) -> Any:
    if not importlib.util.find_spec("office2pdf"):
        raise Refusal(code="no_converter")
    import office2pdf

    # Without a font that is surely there, the lines of a missing one run into each other.
    matplotlib = importlib.util.find_spec("matplotlib")
    folder = os.path.dirname(matplotlib.origin or "") if matplotlib else ""
    options = office2pdf.ConvertOptions(
        font_paths=[os.path.join(folder, "mpl-data", "fonts", "ttf")],
        last_resort_font_family="DejaVu Sans",
        include_hidden_slides=True,
    )
    return office2pdf.convert_bytes(content, kind, options)


def _with_charts_as_pictures(content: bytes, notes: Counter[str]) -> bytes:
    """office2pdf has no scatter charts, draws areas as lines, and drops labels."""
    import pptx
    from pptx.opc.constants import RELATIONSHIP_TYPE

    from .charts import chart_picture

    deck = pptx.Presentation(io.BytesIO(content))
    frames = [(slide, frame) for slide in deck.slides for frame in _chart_frames(slide.shapes)]
    for number, (slide, frame) in enumerate(frames):
        if number < _MOST_CHARTS:
            theme = slide.slide_layout.slide_master.part.part_related_by(RELATIONSHIP_TYPE.THEME).blob
            markup = ChartMarkup(ElementTree.fromstring(frame.chart_part.blob), theme_of(ElementTree.fromstring(theme)))
            png = chart_picture(markup, frame.width / _EMU_PER_PIXEL, frame.height / _EMU_PER_PIXEL, True, notes)
            picture = slide.shapes.add_picture(io.BytesIO(png), frame.left, frame.top, frame.width, frame.height)
            frame.element.addnext(picture.element)
        else:
            notes["charts"] += 1
        frame.element.getparent().remove(frame.element)
    changed = io.BytesIO()
    deck.save(changed)
    return changed.getvalue()


def _chart_frames(shapes: Any) -> Iterator[Any]:
    for shape in shapes:
        if getattr(shape, "has_chart", False):
            yield shape
        yield from _chart_frames(getattr(shape, "shapes", ()))
