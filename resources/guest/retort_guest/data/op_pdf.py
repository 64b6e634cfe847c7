"""One page of a PDF, or of a Word or PowerPoint file, as pixels."""

from __future__ import annotations

import sys
from typing import Any

from .office.pages import as_pdf
from .prose_files import open_pdf
from .request import Json, Request

_LONGEST_SIDE = 3000
_LONGEST_TEXT = 100_000


def _document(request: Request) -> Any:
    if "pdf" not in request.state:
        with open(request.path, "rb") as file:
            is_pdf = file.read(5) == b"%PDF-"
        source: str | bytes = request.path
        if not is_pdf:
            sys.path.append(request.arguments["packages"])
            source, request.state["left_out"] = as_pdf(request.path)
        request.state["pdf"] = open_pdf(source)
    return request.state["pdf"]


def run(request: Request) -> tuple[Json, bytes]:
    """`page` counts from 0, and `side` is the longer side in pixels. The bytes are rows of red, green and blue."""
    document = _document(request)
    page = document[max(0, min(request.arguments["page"], len(document) - 1))]
    try:
        scale = min(request.arguments["side"], _LONGEST_SIDE) / max(*page.get_size(), 1)
        bitmap = page.render(scale=scale, rev_byteorder=True, force_bitmap_format=2)  # 2 is without alpha.
        facts = {
            "pages": len(document),
            "width": bitmap.width,
            "height": bitmap.height,
            "stride": bitmap.stride,
            "text": page.get_textpage().get_text_bounded()[:_LONGEST_TEXT],
            **request.state.get("left_out", {}),
        }
        return facts, bytes(bitmap.buffer)
    finally:
        page.close()
