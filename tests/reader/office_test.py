"""What the previews of Office files hold, and which files may be opened in their own program."""

from __future__ import annotations

import io
import sys
import sysconfig
import unittest
import zipfile
from pathlib import Path
from typing import Any

import docx
import openpyxl
import pptx
import xlsxwriter
from docx.oxml import parse_xml
from matplotlib.figure import Figure
from openpyxl.chart import BarChart, RadarChart, Reference
from openpyxl.styles import Font
from pptx.chart.data import CategoryChartData
from support import ReaderTest, Refusal

# isort: split
from retort_guest.data import op_handover, op_pdf, op_sheet
from retort_guest.data.office.number_formats import formatted
from retort_guest.data.request import Request

# Under Wine, one Python has all the packages.
VIEWER = str(next(Path(sys.prefix).parent.glob("document-viewer/**/site-packages"), sysconfig.get_path("purelib")))
WORD = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'
TYPES = "http://schemas.openxmlformats.org/officeDocument/2006/relationships"
sys.path.append(VIEWER)


def saved(document: Any) -> bytes:
    file = io.BytesIO()
    document.save(file)
    return file.getvalue()


def changed(content: bytes, part: str, old: str, new: str | bytes) -> bytes:
    """Adds the part if `old` is empty."""
    file, replacement = io.BytesIO(), new if isinstance(new, bytes) else new.encode()
    with zipfile.ZipFile(io.BytesIO(content)) as source, zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as copy:
        parts = {name: source.read(name) for name in source.namelist()}
        assert not old or old.encode() in parts[part]
        parts[part] = parts[part].replace(old.encode(), replacement) if old else replacement
        for name, data in parts.items():
            copy.writestr(name, data)
    return file.getvalue()


def book(*rows: list[Any]) -> Any:
    workbook = openpyxl.Workbook()
    for row in rows:
        workbook.active.append(row)
    return workbook


def with_field(*pieces: str) -> bytes:
    document = docx.Document()
    marks = {"{": "begin", "|": "separate", "}": "end"}
    for piece in pieces:
        inner = (
            f'<w:fldChar w:fldCharType="{marks[piece]}"/>' if piece in marks else f"<w:instrText>{piece}</w:instrText>"
        )
        document.add_paragraph()._p.append(parse_xml(f"<w:r {WORD}>{inner}</w:r>"))
    return saved(document)


def related(kind: str, target: str, is_external: bool = True) -> bytes:
    mode = 'TargetMode="External"' * is_external
    added = f'<Relationship Id="x" Type="{TYPES}/{kind}" Target="{target}" {mode}/></Relationships>'
    return changed(saved(docx.Document()), "word/_rels/document.xml.rels", "</Relationships>", added)


def deck_with_chart(numbers: bytes = b"") -> bytes:
    deck, data = pptx.Presentation(), CategoryChartData()
    data.categories = ["a", "b"]
    data.add_series("s", (1, 2))
    chart = deck.slides.add_slide(deck.slide_layouts[6]).shapes.add_chart(51, 0, 0, 4000000, 3000000, data).chart
    if numbers:
        chart.part.chart_workbook.update_from_xlsx_blob(numbers)
    return saved(deck)


def pdf(catalog: str = "", annotation: str = "") -> bytes:
    return (
        f"%PDF-1.7\n1 0 obj<</Type/Catalog/Pages 2 0 R{catalog}>>endobj\n"
        "2 0 obj<</Type/Pages/Count 1/Kids[3 0 R]>>endobj\n"
        f"3 0 obj<</Type/Page/Parent 2 0 R/MediaBox[0 0 99 99]/Annots[<</Subtype/Link/A<<{annotation}>>>>]>>endobj\n"
        "trailer<</Root 1 0 R>>"
    ).encode()


class OfficeTest(ReaderTest):
    def ask(self, operation: Any, content: bytes, **arguments: Any) -> tuple[Any, bytes]:
        path = self.folder / "file"
        path.write_bytes(content)
        arguments = {"packages": VIEWER, "sheet": 0, "page": 0, "side": 300, **arguments}
        answer: tuple[Any, bytes] = operation.run(Request(str(path), "file", arguments, scratch=str(self.folder)))
        return answer

    def texts(self, content: bytes) -> tuple[list[str], dict[str, int]]:
        answer, _ = self.ask(op_sheet, content)
        return [cell[5] for cell in answer["cells"]], dict(answer["notes"])

    def test_numbers_are_formatted_as_excel_does(self) -> None:
        for value, code, text in (
            (2.5, "0", "3"),
            (0.125, "0.00", "0.13"),
            (0.1251, "0.00", "0.13"),
            (1.005, "0.00", "1.01"),
            (-1234.5, "#,##0;(#,##0)", "(1,235)"),
            (0.0125, "0.0%", "1.3%"),
            (1250000, '0.0,,"M"', "1.3M"),
            (0, '#,##0;-#,##0;"-"', "-"),
            (45000, "[$-409]mmm\\-yy;@", "Mar-23"),
            (45000.75, "yyyy-mm-dd h:mm", "2023-03-15 18:00"),
            (1.25, "# ?/?", "1.25"),
        ):
            self.assertEqual(formatted(value, code), text, code)

    def test_formulas_without_a_result_are_calculated_or_shown(self) -> None:
        workbook = book([2, 4, None, "=AVERAGE(A1:C1)", "=[1]Far!A1", "=1/0"])
        workbook.active["C1"].font = Font(bold=True)  # Written, but empty.
        self.assertEqual(
            self.texts(saved(workbook)),
            (["2", "4", "3", "=[1]Far!A1", "#DIV/0!"], {"calculated": 2, "not_calculated": 1}),
        )

    def test_a_stored_result_stands_unless_the_file_asks_for_calculation(self) -> None:
        file = io.BytesIO()
        with xlsxwriter.Workbook(file) as workbook:
            workbook.add_worksheet().write_formula("A1", "=1+1", value=7)
        self.assertEqual(self.texts(file.getvalue())[0], ["2"])
        stored = changed(file.getvalue(), "xl/workbook.xml", ' fullCalcOnLoad="1"', "")
        self.assertEqual(self.texts(stored), (["7"], {}))

    def test_a_number_is_never_cut(self) -> None:
        workbook = book([1 / 7, 123456789012345, 123456789.5])
        workbook.active["C1"].number_format = "#,##0.00"
        self.assertEqual(self.texts(saved(workbook)), (["0.1428571", "1.235E+14", "###"], {"narrow": 1}))

    def test_what_is_left_out_is_counted(self) -> None:
        workbook = book(*([number] for number in range(1200)))
        workbook.create_sheet("Secret").sheet_state = "hidden"
        for chart in BarChart(), RadarChart():
            chart.add_data(Reference(workbook.active, 1, 1, 1, 5))
            workbook.active.add_chart(chart, "C1")
        texts, notes = self.texts(saved(workbook))
        self.assertEqual((len(texts), notes), (1000, {"rows": 1000, "hidden_sheets": 1, "charts": 1}))

    def test_bad_files_are_refused_with_the_cause(self) -> None:
        sound = saved(docx.Document())
        for code, content in (
            ("damaged", sound[:-200]),
            ("damaged", changed(sound, "_rels/.rels", "</Relationships>", "")),
            ("bomb", changed(sound, "word/filler.xml", "", bytes(70 << 20))),
            ("not_document", b"MZ" + sound),
            ("encrypted", b"\xd0\xcf\x11\xe0" + "EncryptedPackage".encode("utf-16-le")),
        ):
            for operation in op_pdf, op_sheet, op_handover:
                with self.subTest(code), self.assertRaises(Refusal) as refused:
                    self.ask(operation, content)
                self.assertEqual(refused.exception.code, code)
        with self.assertRaises(Refusal) as refused:
            self.ask(op_pdf, changed(sound, "word/document.xml", "<w:body>", "<w:body>" + "<w:p/>" * (3 << 20)))
        self.assertEqual(refused.exception.code, "large_document")

    def test_plain_documents_may_be_opened(self) -> None:
        drawn = io.BytesIO()
        Figure().add_subplot(title="/JS").figure.savefig(drawn, format="pdf")
        formulas = ["=\"a|b\"&'My sheet'!A1", "=SUM(Sales[Net])", '=HYPERLINK("https://example.org","x")']
        for kind, content in (
            ("docx", related("hyperlink", "https://example.org")),
            ("docx", with_field("{", "TOC \\o", "|", "{", " PAGE", "REF _Toc1", "}", "}")),
            ("pptx", deck_with_chart()),
            ("xlsx", saved(book(formulas))),
            ("pdf", drawn.getvalue()),
            ("pdf", pdf("/OpenAction<</S/GoTo/D[3 0 R/Fit]>>", "/S/URI/URI(https://example.org)")),
        ):
            answer, copy = self.ask(op_handover, content)
            self.assertEqual(answer, {"kind": kind, "hazards": {}})
            self.assertEqual(copy[:4], content[:4])

    def test_the_copy_has_only_the_parts_that_were_checked(self) -> None:
        sound = saved(docx.Document())
        _, copy = self.ask(op_handover, sound + b"stowaway")
        self.assertNotIn(b"stowaway", copy)
        before, after = (zipfile.ZipFile(io.BytesIO(each)) for each in (sound, copy))
        self.assertEqual(*({name: each.read(name) for name in each.namelist()} for each in (before, after)))

    def test_what_could_run_or_load_is_found(self) -> None:
        sound, main = saved(docx.Document()), "openxmlformats-officedocument.wordprocessingml.document.main"
        cases = [
            ("macros", changed(sound, "[Content_Types].xml", main, "ms-word.document.macroEnabled.main")),
            ("macros", changed(related("vbaProject", "a.png", False), "word/a.png", "", b"\x89PNG")),
            ("objects", changed(related("oleObject", "a.bin", False), "word/a.bin", "", b"\xd0\xcf")),
            ("objects", changed(related("package", "a.xlsx", False), "word/a.xlsx", "", saved(book()))),
            ("objects", related("aFChunk", "a.rtf", False)),
            ("unknown", changed(related("image", "a.png", False), "word/a.png", "", b"MZ\x90")),
            ("unknown", related("novelty", "a.xml", False)),
            ("links", related("attachedTemplate", "https://example.org/a.dotm")),
            ("links", related("image", "https://example.org/a.png")),
            ("links", related("hyperlink", "file:///a.exe")),
            ("links", related("hyperlink", "a.exe")),
            ("links", with_field("{", "INCLUDE", "TEXT a.txt", "}")),
            ("commands", with_field("{", " D", "DEAU", "TO a b", "}")),
            ("commands", with_field("{", "{", "REF a", "}", "}")),
            ("commands", saved(book(["=a|'b'!A0"]))),
            ("commands", saved(book(["=a_x007C_b!A0"]))),
            ("commands", saved(book(["=T[a'\"]&a|b!A0&T[a'\"]"]))),
            ("commands", deck_with_chart(saved(book(["=a|b!A0"])))),
            ("links", saved(book(["=_xlfn.WEBSERVICE(A2)"]))),
            ("links", saved(book(['=HYPERLINK("https://example.org/"&A2)']))),
            ("links", saved(book(["='C:\\a\\[b.xlsx]S'!A1"]))),
            ("macros", pdf("/OpenAction<</S/J#61vaScript/J#53(1)>>")),
            ("commands", pdf(annotation="/S/Launch")),
            ("links", pdf(annotation="/S/URI/URI(file:///a.exe)")),
            ("links", pdf("/OpenAction<</S/URI/URI(https://example.org)>>")),
        ]
        for number, (hazard, content) in enumerate(cases):
            with self.subTest(number):
                answer, copy = self.ask(op_handover, content)
                self.assertIn(hazard, answer["hazards"])
                self.assertEqual(copy, b"")


if __name__ == "__main__":
    unittest.main()
