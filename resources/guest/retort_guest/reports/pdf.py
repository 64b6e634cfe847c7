"""Runs Typst, which sees only a folder made for it."""

from __future__ import annotations

import os
import sys
import tempfile
from functools import cache, partial
from pathlib import Path
from typing import Any

import typst

from .blocks import Block, Picture, Report
from .typst_source import TypstSource


@cache
def _fonts() -> Any:
    # Conda keeps fonts in the environment, where Typst does not look.
    return typst.Fonts(font_paths=[os.path.join(sys.base_prefix, "fonts")])


def _can_be_drawn(block: Block, report: Report) -> bool:
    """One picture that Typst cannot read would stop the whole."""
    if isinstance(block, Picture) and block.ending == "svg":
        try:
            svg_as_png(block.data, 10)
        except typst.TypstError:
            report.gaps.pictures.append(block.name)
            return False
    return True


def write_pdf(report: Report) -> bytes:
    report.blocks = [block for block in report.blocks if _can_be_drawn(block, report)]
    with tempfile.TemporaryDirectory(dir=".") as folder:
        source = Path(folder, "report.typ").absolute()
        source.write_text(TypstSource(report, source.parent).whole(), encoding="utf-8")
        write = partial(typst.compile, str(source), font_paths=_fonts())
        try:
            return bytes(write(pdf_standards=["a-2b"]))
        except typst.TypstError as error:
            # Only the form for archives refuses a letter that no font has.
            report.gaps.lacks_font = "could not be displayed" in str(error)
            return bytes(write())


def svg_as_png(svg: bytes, width: float) -> bytes:
    with tempfile.TemporaryDirectory(dir=".") as folder:
        source = Path(folder, "picture.typ").absolute()
        source.with_suffix(".svg").write_bytes(svg)
        source.write_text(f'#set page(width: auto, height: auto, margin: 0pt)\n#image("picture.svg", width: {width}pt)')
        return bytes(typst.compile(str(source), font_paths=_fonts(), format="png", ppi=200))
