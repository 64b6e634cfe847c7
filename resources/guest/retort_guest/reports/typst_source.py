"""A report as Typst code. Its text only ever stands in string literals, where no markup is read."""

from __future__ import annotations

import re
from collections.abc import Iterable
from pathlib import Path
from xml.etree import ElementTree

from retort_guest.data.latex import to_svg

from .blocks import (
    ACCENT,
    CAUTION,
    LINE,
    MARGIN,
    MUTED,
    PANEL,
    Block,
    Cell,
    Code,
    Listing,
    Paragraph,
    Picture,
    Report,
    Span,
    Table,
    runs_right_to_left,
    text_of,
)
from .table_fit import PADDING, FittedTable, fit_table

_SIZE = 10.5
_INDENT = 18
_CODE_SIZE = 8.5
_CODE_EMS = 0.603
_PREAMBLE = f"""
let accent = rgb("{ACCENT}"); let muted = rgb("{MUTED}"); let faint = rgb("{LINE}"); let panel = rgb("{PANEL}")
set document(title: name)
set page(paper: paper, margin: {MARGIN}pt, footer: context text(8pt, muted, h(1fr) + counter(page).display("1")))
set text(size: {_SIZE}pt, font: ("Segoe UI", "Helvetica Neue", "Noto Sans", "Liberation Sans", "Libertinus Serif"))
set par(leading: 0.65em, spacing: 1.1em)
set list(indent: 6pt, spacing: 0.8em); set enum(indent: 6pt, spacing: 0.8em)
show heading: set text(accent, size: 11pt)
show heading: set block(above: 1.5em, below: 0.8em)
show heading.where(level: 1): set text(size: 15pt)
show heading.where(level: 2): set text(size: 12.5pt)
show link: set text(rgb("2457C5"))
show link: underline
show raw: set text(size: {_CODE_SIZE}pt)
let styles = (
  body: it => par(it),
  title: it => block(below: 0.9em, text(22pt, accent, weight: "bold", it)),
  subtitle: it => block(width: 100%, inset: (bottom: 9pt), stroke: (bottom: 1pt + accent), text(muted, it)),
  label: it => block(sticky: true, above: 1.4em, below: 0.7em, text(9.5pt, weight: "bold", it)),
  caption: it => align(center, text(9pt, muted, it)),
  note: it => par(text(9pt, muted, it)),
  caution: it => block(width: 100%, inset: 7pt, fill: rgb("{CAUTION}"), text(9.5pt, it)),
  quote: it => block(inset: (left: 10pt, y: 3pt), stroke: (left: 2pt + faint), it),
)
"""


def _literal(text: str) -> str:
    return '"' + re.sub(r'[\\"\x00-\x1f]', lambda sign: f"\\u{{{ord(sign[0]):x}}}", text) + '"'


def _breakable(text: str, longest: int) -> str:
    """Typst lets a word that is too long run off the page."""
    return re.sub(rf"[!-~]{{{longest + 1},}}", lambda word: "\u200b".join(word[0]), text)


def _joined(parts: Iterable[str]) -> str:
    return "{[]\n" + "\n".join(parts) + "}"


class TypstSource:
    def __init__(self, report: Report, folder: Path) -> None:
        """Pictures are put into `folder`."""
        self._report = report
        self._folder = folder
        self._files = 0

    def whole(self) -> str:
        facts = f"let name = {_literal(self._report.title)}; let paper = {_literal(self._report.paper.name)}"
        return "#{" + facts + _PREAMBLE + self._blocks(self._report.blocks, 0) + "}"

    def _image(self, data: bytes, ending: str, width: float, description: str) -> str:
        self._files += 1
        (self._folder / f"{self._files}.{ending}").write_bytes(data)
        return f'image("{self._files}.{ending}", width: {width:.2f}pt, alt: {_literal(description)})'

    def _formula(self, span: Span, room: float) -> str:
        try:
            svg = to_svg(span.text, span.is_display, _SIZE, margin=0.3)
        except Exception:  # The converter has a different error for each mistake.
            self._report.gaps.formulas += 1
            return f"raw({_literal(span.text)})"
        _, top, width, height = map(float, svg.get("viewBox").split())
        scale = min(1, room / max(width, 1))
        image = self._image(ElementTree.tostring(svg), "svg", width * scale, span.text)
        return f"box(baseline: {(top + height) * scale:.2f}pt, {image})"

    def _span(self, span: Span, room: float, longest_word: int) -> str:
        if span.is_formula:
            return self._formula(span, room)
        code = f"{'raw' if span.is_code else 'text'}({_literal(_breakable(span.text, longest_word))})"
        for function, applies in (("strong", span.is_bold), ("emph", span.is_italic), ("strike", span.is_struck)):
            code = f"{function}({code})" if applies else code
        if span.colour:
            code = f'text(rgb("{span.colour}"), {code})'
        return f"link({_literal(span.link)}, {code})" if span.link else code

    def _spans(self, spans: list[Span], room: float, longest_word: int = 40) -> str:
        return _joined(self._span(span, room, longest_word) for span in spans)

    def _paragraph(self, paragraph: Paragraph, room: float) -> str:
        content = self._spans(paragraph.spans, room)
        if paragraph.style == "heading":
            code = f"heading(level: {paragraph.level}, {content})"
        elif paragraph.spans and paragraph.spans[0].is_display:
            return f"align(center, block({content}))"
        else:
            code = f"(styles.{paragraph.style})({content})"
        return f"block(width: 100%, text(dir: rtl, {code}))" if runs_right_to_left(text_of(paragraph.spans)) else code

    def _cell(self, cell: Cell, width: float, is_header: bool) -> str:
        content = self._spans(cell.spans, width - 2 * PADDING, 30 if cell.align == "right" else 18)
        align = cell.align if cell.align in ("right", "center") else "left"
        if is_header:
            return f"table.cell(align: {align} + bottom, fill: panel, strong({content}))"
        fill = f', fill: rgb("{cell.background}")' if cell.background else ""
        return f"table.cell(align: {align}{fill}, {content})"

    def _table(self, table: FittedTable) -> str:
        header, *rows = (
            "".join(self._cell(cell, width, not place) + "," for cell, width in zip(row, table.widths))
            for place, row in enumerate(table.rows)
        )
        columns = "".join(f"{width:.1f}pt," for width in table.widths)
        stroke = "(_, y) => (bottom: if y == 0 { 0.8pt + accent } else { 0.4pt + faint })"
        return (
            f"block(breakable: {str(len(rows) > 8).lower()}, text({table.size}pt, table(columns: ({columns}), "
            f"inset: (x: {PADDING}pt, y: 4.5pt), stroke: {stroke}, table.header({header}), {''.join(rows)})))"
        )

    def _block(self, block: Block, indent: float) -> str:
        room = self._report.paper.text_width - indent
        if isinstance(block, Paragraph):
            return self._paragraph(block, room)
        if isinstance(block, Table):
            return _joined(map(self._table, fit_table(block, room)))
        if isinstance(block, Code):
            size = block.fitting_size(room - 14, _CODE_SIZE, _CODE_EMS)
            text = _breakable(block.text, round((room - 14) / (size * _CODE_EMS)))
            code = f"{{show raw: set text({size:.2f}pt); raw({_literal(text)}, block: true)}}"
            return f"block(width: 100%, inset: 7pt, fill: panel, {code})"
        if isinstance(block, Picture):
            width = self._report.paper.fitted_width(block, indent)
            return f"align(center, {self._image(block.data, block.ending, width, block.name)})"
        if isinstance(block, Listing):
            items = "".join(self._blocks(item, indent + _INDENT) + "," for item in block.items)
            return f"list({items})" if block.start is None else f"enum(start: {block.start}, {items})"
        return "line(length: 100%, stroke: 0.5pt + faint)"

    def _blocks(self, blocks: list[Block], indent: float) -> str:
        return _joined(self._block(block, indent) for block in blocks)
