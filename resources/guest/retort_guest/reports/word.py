"""A report as a Word document. Its text only ever stands in runs, where no field or markup is read."""

from __future__ import annotations

import io
from typing import Any

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.opc.constants import RELATIONSHIP_TYPE
from docx.oxml.ns import qn
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph as WordParagraph

from .blocks import LINE, Block, Code, Listing, Paragraph, Picture, Report, Span, Table, runs_right_to_left, text_of
from .table_fit import FittedTable, fit_table
from .word_math import equation
from .word_styles import CODE_SIZE, INDENT, border, element, empty_document, new_numbering, shading

_DEEPEST = 8
_CODE_EMS = 0.61
_ALIGNMENTS = {"right": WD_ALIGN_PARAGRAPH.RIGHT, "center": WD_ALIGN_PARAGRAPH.CENTER}


class _Writer:
    def __init__(self, report: Report) -> None:
        self._report = report
        self.document = empty_document(report)
        # The library's own ways to add a block or name a style search the whole document each time.
        self._end = self.document.element.body.sectPr
        self._style_ids = {style.name: style.style_id for style in self.document.styles}

    def blocks(self, blocks: list[Block], depth: int = 0) -> None:
        for block in blocks:
            room = self._report.paper.text_width - depth * INDENT
            if isinstance(block, Paragraph):
                self._paragraph(block, depth)
            elif isinstance(block, Table):
                for part in fit_table(block, room):
                    self._table(part, depth)
            elif isinstance(block, Code):
                size = int(2 * block.fitting_size(room, CODE_SIZE, _CODE_EMS)) / 2
                self._new_paragraph("Code", depth).add_run(block.text).font.size = Pt(size)
            elif isinstance(block, Picture):
                self._picture(block, depth)
            elif isinstance(block, Listing):
                self._listing(block, min(depth, _DEEPEST))
            else:
                self._new_paragraph("Normal", 0)._p.pPr.append(border("bottom", LINE, 4))

    def _styled(self, made: Any, style: str) -> Any:
        made.style = self._style_ids[style]
        return WordParagraph(made, self.document)

    def _new_paragraph(self, style: str, depth: int) -> Any:
        self._end.addprevious(made := element("p"))
        paragraph = self._styled(made, style)
        if depth:
            paragraph.paragraph_format.left_indent = Pt(depth * INDENT)
        return paragraph

    def _paragraph(self, block: Paragraph, depth: int) -> Any:
        style = {"body": "Normal", "heading": f"Heading {block.level}"}.get(block.style, block.style.title())
        paragraph = self._new_paragraph(style, depth)
        if runs_right_to_left(text_of(block.spans)):
            paragraph._p.pPr.insert_element_before(element("bidi"), "w:spacing", "w:ind", "w:jc")
        for span in block.spans:
            self._span(paragraph, span, stands_alone=span.is_display and len(block.spans) == 1)
        return paragraph

    def _span(self, paragraph: Any, span: Span, stands_alone: bool = False) -> None:
        if span.is_formula:
            try:
                paragraph._p.append(equation(span.text, stands_alone))
                return
            except Exception:  # The converter has a different error for each mistake.
                self._report.gaps.formulas += 1
        run = paragraph.add_run(span.text)
        for name, is_on in (("bold", span.is_bold), ("italic", span.is_italic), ("strike", span.is_struck)):
            if is_on:
                setattr(run.font, name, True)
        if span.is_code or span.is_formula:
            run.font.name = "Consolas"
        if runs_right_to_left(span.text):
            run.font.rtl = True
        if span.colour or span.link:
            run.font.color.rgb = RGBColor.from_string(span.colour or "2457C5")
        if span.link:
            run.font.underline = True
            link = element("hyperlink", run._r)
            link.set(qn("r:id"), self.document.part.relate_to(span.link, RELATIONSHIP_TYPE.HYPERLINK, is_external=True))
            paragraph._p.append(link)

    def _listing(self, listing: Listing, depth: int) -> None:
        number = new_numbering(self.document, listing.start, depth)
        for place, item in enumerate(listing.items, 1):
            first = item[0] if item and isinstance(item[0], Paragraph) else None
            paragraph = self._paragraph(first or Paragraph([]), 0)
            mark = paragraph._p.pPr.get_or_add_numPr()
            mark.get_or_add_ilvl().val, mark.get_or_add_numId().val = depth, number
            if depth or place < len(listing.items):
                paragraph.paragraph_format.space_after = Pt(3)
            self.blocks(item[1:] if first else item, depth + 1)

    def _picture(self, picture: Picture, depth: int) -> None:
        width, data = self._report.paper.fitted_width(picture, depth * INDENT), picture.data
        if picture.ending == "svg":
            try:
                from .pdf import svg_as_png

                data = svg_as_png(data, width)
            except Exception:  # Typst is not installed, or cannot read it.
                self._report.gaps.pictures.append(picture.name)
                return
        paragraph = self._new_paragraph("Normal", depth)
        paragraph.alignment = WD_ALIGN_PARAGRAPH.CENTER
        shape = paragraph.add_run().add_picture(io.BytesIO(data), width=Pt(width))
        shape._inline.docPr.set("descr", picture.name)
        shape._inline.attrib.update({"distL": "0", "distR": "0"})

    def _table(self, fitted: FittedTable, depth: int) -> None:
        twips = [round(20 * width) for width in fitted.widths]
        properties = element(
            "tblPr",
            element("tblStyle", val="ReportTable"),
            element("tblW", w=sum(twips), type="dxa"),
            element("tblInd", w=20 * depth * INDENT, type="dxa"),
            element("tblLayout", type="fixed"),
            element("tblLook", val="0420", firstRow=1),
        )
        table = element("tbl", properties, element("tblGrid", *(element("gridCol", w=width) for width in twips)))
        self._end.addprevious(table)
        for place, cells in enumerate(fitted.rows):
            row = element("tr", element("trPr", element("cantSplit"), *([] if place else [element("tblHeader")])))
            table.append(row)
            for cell, width in zip(cells, twips):
                fill = [shading(cell.background)] if cell.background else []
                row.append(
                    element("tc", element("tcPr", element("tcW", w=width, type="dxa"), *fill), made := element("p"))
                )
                paragraph = self._styled(made, "Table Text")
                paragraph.alignment = _ALIGNMENTS.get(cell.align)
                if place < min(len(fitted.rows) - 1, 8):
                    paragraph.paragraph_format.keep_with_next = True
                for span in cell.spans:
                    self._span(paragraph, span)
                for run in paragraph.runs:
                    run.font.size = Pt(fitted.size)
                    run.font.bold = run.font.bold or not place or None
        # Two tables with nothing between them would become one.
        gap = self._new_paragraph("Table Text", 0).paragraph_format
        gap.line_spacing = Pt(6)


def write_word(report: Report) -> bytes:
    writer = _Writer(report)
    writer.blocks(report.blocks)
    written = io.BytesIO()
    writer.document.save(written)
    return written.getvalue()
