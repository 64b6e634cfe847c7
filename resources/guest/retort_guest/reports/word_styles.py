"""An empty Word document with the report's page and styles, which its reader can change in one place."""

from __future__ import annotations

from datetime import UTC, datetime
from typing import Any

import docx
from docx.enum.style import WD_STYLE_TYPE
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.oxml import OxmlElement, parse_xml
from docx.oxml.ns import nsdecls, qn
from docx.shared import Pt, RGBColor

from .blocks import ACCENT, CAUTION, LINE, MARGIN, MUTED, PANEL, Report
from .table_fit import PADDING

CODE_SIZE = 8.5
INDENT = 18

# Name: size, colour, bold, space before and after.
_LOOKS = {
    "Normal": (10.5, "1D2129", False, 0, 7),
    "Title": (24, ACCENT, True, 0, 4),
    "Subtitle": (10.5, MUTED, False, 0, 12),
    "Heading 1": (15, ACCENT, True, 18, 6),
    "Heading 2": (12.5, ACCENT, True, 12, 4),
    **{f"Heading {level}": (11, ACCENT, True, 10, 3) for level in (3, 4, 5)},
    "Caption": (9, MUTED, False, 0, 10),
    "Label": (9.5, "1D2129", True, 10, 4),
    "Note": (9, MUTED, False, 0, 7),
    "Caution": (9.5, "1D2129", False, 4, 8),
    "Quote": (10.5, "1D2129", False, 0, 7),
    "Code": (CODE_SIZE, "1D2129", False, 0, 8),
    "Table Text": (9.5, "1D2129", False, 2, 2),
}
_TABLE_STYLE = f"""<w:style {nsdecls("w")} w:type="table" w:customStyle="1" w:styleId="ReportTable">
<w:name w:val="Report Table"/><w:basedOn w:val="TableNormal"/>
<w:tblPr><w:tblBorders>
<w:bottom w:val="single" w:sz="4" w:color="{LINE}"/><w:insideH w:val="single" w:sz="4" w:color="{LINE}"/>
</w:tblBorders><w:tblCellMar>
<w:left w:w="{PADDING * 20:.0f}" w:type="dxa"/><w:right w:w="{PADDING * 20:.0f}" w:type="dxa"/>
</w:tblCellMar></w:tblPr>
<w:tblStylePr w:type="firstRow"><w:tcPr>
<w:tcBorders><w:bottom w:val="single" w:sz="8" w:color="{ACCENT}"/></w:tcBorders>
<w:shd w:val="clear" w:color="auto" w:fill="{PANEL}"/><w:vAlign w:val="bottom"/></w:tcPr></w:tblStylePr></w:style>"""


def element(tag: str, *children: Any, **attributes: object) -> Any:
    made = OxmlElement("w:" + tag, {qn("w:" + name): str(value) for name, value in attributes.items()})
    made.extend(children)
    return made


def shading(colour: str) -> Any:
    return element("shd", val="clear", color="auto", fill=colour)


def border(side: str, colour: str, eighths: int) -> Any:
    return element("pBdr", element(side, val="single", sz=eighths, space=6, color=colour))


def _set_looks(styles: Any) -> None:
    for name, (size, colour, is_bold, before, after) in _LOOKS.items():
        style = styles[name] if name in styles else styles.add_style(name, WD_STYLE_TYPE.PARAGRAPH)
        style.element._remove_rPr()
        for part in style.element.xpath("w:pPr/w:pBdr | w:pPr/w:numPr | w:pPr/w:contextualSpacing"):
            part.getparent().remove(part)
        style.font.name = "Consolas" if name == "Code" else "Calibri"
        style.font.size, style.font.bold, style.font.color.rgb = Pt(size), is_bold, RGBColor.from_string(colour)
        layout = style.paragraph_format
        layout.space_before, layout.space_after = Pt(before), Pt(after)
        layout.line_spacing = 1.1 if name in ("Normal", "Quote") else 1.0
    for name, decoration in (
        ("Subtitle", border("bottom", ACCENT, 8)),
        ("Quote", border("left", LINE, 18)),
        ("Caution", shading(CAUTION)),
        ("Code", shading(PANEL)),
    ):
        styles[name].element.pPr.spacing.addprevious(decoration)
    styles["Quote"].paragraph_format.left_indent = Pt(10)
    styles["Label"].paragraph_format.keep_with_next = True
    styles["Caption"].paragraph_format.alignment = WD_ALIGN_PARAGRAPH.CENTER
    styles.element.append(parse_xml(_TABLE_STYLE))


def empty_document(report: Report) -> Any:
    document = docx.Document()
    _set_looks(document.styles)
    facts = document.core_properties
    facts.title, facts.author, facts.comments, facts.last_modified_by = report.title[:255], "", "", ""
    facts.created = facts.modified = datetime.now(UTC)
    # Or Word opens it in its mode for old files.
    for mode in document.settings.element.xpath("w:compat/w:compatSetting[@w:name='compatibilityMode']"):
        mode.set(qn("w:val"), "15")
    page = document.sections[0]
    page.page_width, page.page_height = map(Pt, report.paper.size)
    page.left_margin = page.right_margin = page.top_margin = page.bottom_margin = Pt(MARGIN)
    footer = page.footer.paragraphs[0]
    footer.style, footer.alignment = "Note", WD_ALIGN_PARAGRAPH.RIGHT
    footer._p.append(element("fldSimple", footer.add_run("1")._r, instr="PAGE"))
    return document


def new_numbering(document: Any, start: int | None, depth: int) -> int:
    """Each list has its own, so that it counts from its own start."""
    numbering = document.part.numbering_part.element
    number = 100 + len(numbering)
    level = element(
        "lvl",
        element("start", val=1 if start is None else start),
        element("numFmt", val="bullet" if start is None else "decimal"),
        element("lvlText", val="•–"[depth % 2] if start is None else f"%{depth + 1}."),
        element("pPr", element("ind", left=(depth + 1) * INDENT * 20, hanging=INDENT * 20)),
        ilvl=depth,
    )
    numbering.insert(0, element("abstractNum", level, abstractNumId=number))
    numbering.append(element("num", element("abstractNumId", val=number), numId=number))
    return number
