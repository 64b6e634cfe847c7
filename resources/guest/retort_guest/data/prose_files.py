"""PDF and Word files hold no table to profile. The model gets their outline, their first text and code for the rest."""

from __future__ import annotations

import re
from collections.abc import Iterable
from itertools import islice
from typing import Any

from .document import Document, File
from .faults import encrypted
from .model import Options
from .request import Json, Refusal
from .typed_table import program

_FIRST_TEXT = 3000
_PAGES_FOR_TEXT = 20
_MAX_HEADINGS = 100
_LONGEST_HEADING = 200


def open_file(file: File) -> Document:
    return _Pdf(file)


def open_pdf(source: str | bytes) -> Any:
    import pypdfium2

    try:
        return pypdfium2.PdfDocument(source)
    except pypdfium2.PdfiumError as error:
        if re.search("password|security", str(error), re.I):
            raise encrypted() from None
        raise Refusal(str(error), "damaged") from None


class _Prose(Document):
    def __init__(self, file: File) -> None:
        self._file = file

    def table(self, part: str, options: Options, quick: bool) -> None:
        return None


class _Pdf(_Prose):
    format = "pdf"

    def extra(self) -> Json:
        document = open_pdf(self._file.path)
        pages = (page.get_textpage().get_text_bounded() for page in islice(document, _PAGES_FOR_TEXT))
        lines = [
            f"pdf = pypdfium2.PdfDocument({self._file.expression}{'.read()' * bool(self._file.modules)})",
            "pages = [page.get_textpage().get_text_bounded() for page in pdf]  # The text of each.",
        ]
        outline = map(_bookmark, islice(document.get_toc(), _MAX_HEADINGS))
        return _described(outline, pages, program(self._file, ["pypdfium2"], lines), pages_count=len(document))


def _bookmark(entry: Any) -> tuple[int, str, int]:
    if not hasattr(entry, "get_dest"):  # Before pypdfium2 5.
        return entry.level + 1, entry.title, 0 if entry.page_index is None else entry.page_index + 1
    index = target.get_index() if (target := entry.get_dest()) else None
    return entry.level + 1, entry.get_title(), 0 if index is None else index + 1


class WordFile(_Prose):
    format = "docx"

    def extra(self) -> Json:
        import docx

        document = docx.Document(self._file.path)
        levels = {style.style_id: _heading_level(style.name or "") for style in document.styles}
        # A paragraph's `style` searches all styles each time.
        headings = ((levels.get(each._p.style), each) for each in document.paragraphs)
        outline = ((level, each.text, 0) for level, each in headings if level and each.text.strip())
        lines = [
            f"document = docx.Document({self._file.expression})",
            "paragraphs = [paragraph.text for paragraph in document.paragraphs]",
            "tables = [[[cell.text for cell in row.cells] for row in table.rows] for table in document.tables]",
        ]
        texts = map(_block_text, document.iter_inner_content())
        return _described(outline, texts, program(self._file, ["docx"], lines), tables_count=len(document.tables))


def _heading_level(style: str) -> int:
    found = re.fullmatch(r"heading (\d)|title", style, re.I)
    return int(found[1] or 1) if found else 0


def _block_text(block: Any) -> str:
    if not hasattr(block, "rows"):
        return str(block.text)
    return "\n".join("\t".join(cell.text for cell in row.cells) for row in block.rows[:10])


def _described(
    outline: Iterable[tuple[int, str, int]],
    texts: Iterable[str],
    loader: str,
    pages_count: int = 0,
    tables_count: int = 0,
) -> Json:
    text = ""
    for piece in filter(None, map(str.strip, texts)):
        text += piece.replace("\r\n", "\n") + "\n"
        if len(text) > _FIRST_TEXT:
            break
    headings = [
        {"level": level, "title": title.strip()[:_LONGEST_HEADING], "page": page}
        for level, title, page in islice(outline, _MAX_HEADINGS)
    ]
    facts = {"pages": pages_count, "tables": tables_count, "outline": headings, "text": text[:_FIRST_TEXT].rstrip()}
    return {"document": {**facts, "loader": loader}}
