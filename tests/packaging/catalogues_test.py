"""The catalogue check and packaging/translate.py, on a tiny project with the lupdate that is the first argument."""

from __future__ import annotations

import contextlib
import importlib
import io
import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
sys.path.insert(0, str(PACKAGING))
catalogues = importlib.import_module("lint.catalogues")

SCAN = [sys.argv.pop(1), "-locations", "none", "-no-obsolete", "main.cpp"]
SOURCE = """
QT_TRANSLATE_NOOP("Catalogue", "Origin of this catalogue");
QCoreApplication::translate("Files", "Save %1 as \\"%2\\" & <go>");
QCoreApplication::translate("Files", "Open", "a verb");
QCoreApplication::translate("Files", "%n file(s)", nullptr, count);
"""


class CataloguesTest(unittest.TestCase):
    def setUp(self) -> None:
        self.project = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.project)
        (self.project / "translations").mkdir()
        (self.project / "translations/scan-command").write_text("\n".join(SCAN))
        (self.project / "main.cpp").write_text(SOURCE)
        for language in ["en", *catalogues.LANGUAGES]:
            self.update(language)
            entries = json.loads(self.tool("list", self.catalogue(language)).stdout)
            for entry in entries:
                text = "译 " + entry["source"]
                blank = entry["translation"]
                entry["translation"] = [text] * len(blank) if isinstance(blank, list) else text
            self.assertEqual(self.merge(language, entries).returncode, 0)

    def catalogue(self, language: str) -> Path:
        return self.project / f"translations/retort_{language}.ts"

    def update(self, language: str) -> None:
        only = ["-pluralonly"] if language == "en" else []
        command = [*SCAN, *only, "-silent", "-target-language", language, "-ts", self.catalogue(language)]
        subprocess.run(command, cwd=self.project, check=True)

    def tool(self, *arguments: object) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, PACKAGING / "translate.py", *arguments]
        return subprocess.run(command, capture_output=True, encoding="utf-8", check=False)

    def merge(self, language: str, entries: object) -> subprocess.CompletedProcess[str]:
        (self.project / "filled.json").write_text(json.dumps(entries))
        return self.tool("merge", self.catalogue(language), self.project / "filled.json")

    def edit(self, file: Path, old: str, new: str) -> None:
        self.assertIn(old, file.read_text())
        file.write_text(file.read_text().replace(old, new, 1))

    def assert_check(self, *complaints: str) -> None:
        with contextlib.redirect_stdout(io.StringIO()) as printed:
            passed = catalogues.check_catalogues(self.project, self.project)
        self.assertEqual(passed, not complaints, printed.getvalue())
        for complaint in complaints:
            self.assertIn(complaint, printed.getvalue())

    def test_merged_catalogues_pass_and_lupdate_leaves_them_as_they_are(self) -> None:
        self.assert_check()
        merged = self.catalogue("de").read_text()
        self.assertIn("model-translated", merged)
        self.update("de")
        self.assertEqual(self.catalogue("de").read_text(), merged)
        self.assertEqual(json.loads(self.tool("list", self.catalogue("de")).stdout), [])

    def test_a_changed_string_is_missing_and_stale_and_then_unfinished(self) -> None:
        self.edit(self.project / "main.cpp", "%n file(s)", "%n folder(s)")
        self.assert_check("es.ts: Files: '%n folder(s)' is missing", "en.ts: Files: '%n file(s)' is stale")
        self.update("es")
        self.assert_check("es.ts: Files: '%n folder(s)' is unfinished")

    def test_placeholders_must_match(self) -> None:
        self.edit(self.catalogue("de"), "译 Save %1", "译 Save %3")
        self.edit(self.catalogue("es"), "译 %n", "译 one")
        self.assert_check("& <go>' has other placeholders", "es.ts: Files: '%n file(s)' has other placeholders")

    def test_the_mark_and_each_catalogue_are_required(self) -> None:
        self.edit(self.catalogue("de"), "model-translated", "vom Modell")
        self.catalogue("zh_CN").unlink()
        self.assert_check("de.ts: lacks its mark", "zh_CN.ts: cannot be read")

    def test_faulty_translations_are_not_merged(self) -> None:
        before = self.catalogue("de").read_text()
        entries = [
            {"context": "Files", "source": "%n file(s)", "translation": ["%n Datei"]},
            {"context": "Files", "source": "Close", "translation": "Schließen"},
        ]
        merged = self.merge("de", entries)
        self.assertEqual(merged.returncode, 1)
        self.assertIn("needs 2 form(s)", merged.stderr)
        self.assertIn("'Close' is not in the catalogue", merged.stderr)
        self.assertIn("must list objects", self.merge("de", {"Open": "Öffnen"}).stderr)
        self.assertEqual(self.catalogue("de").read_text(), before)


if __name__ == "__main__":
    unittest.main()
