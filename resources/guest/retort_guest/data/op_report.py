"""A report as a Word or PDF file. The request's file is the report in the HTML of core/features/report."""

from __future__ import annotations

import sys
from pathlib import Path

from retort_guest.reports.blocks import Paper, Report
from retort_guest.reports.reading import read_blocks

from .request import Json, Refusal, Request

_MOST_BYTES = 60 << 20


def run(request: Request) -> tuple[Json, bytes]:
    """`format` is docx or pdf, `paper` is a4 or us-letter, and `packages` is the folder that has Typst, if any."""
    arguments = request.arguments
    if arguments["packages"] and arguments["packages"] not in sys.path:
        sys.path.append(arguments["packages"])
    report = Report(arguments["title"], Paper(arguments["paper"]))
    try:
        report.blocks = read_blocks(Path(request.path).read_bytes(), report.gaps)
        if arguments["format"] == "pdf":
            from retort_guest.reports.pdf import write_pdf

            data = write_pdf(report)
        else:
            from retort_guest.reports.word import write_word

            data = write_word(report)
    except MemoryError:
        raise
    except Exception as error:
        raise Refusal(f"{type(error).__name__}: {error}", "unwritten") from error
    if len(data) > _MOST_BYTES:
        raise Refusal("It would have more than 60 MiB. Leave some of the charts out.", "unwritten")
    gaps = report.gaps
    return {"formulas": gaps.formulas, "pictures": gaps.pictures, "lacks_font": gaps.lacks_font}, data
