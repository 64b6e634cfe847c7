"""bundle.py on a made-up MSYS2, whose programs hold the names of the DLLs that they need."""

from __future__ import annotations

import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

BUNDLE = Path(__file__).resolve().parents[2] / "packaging/windows/bundle.py"


class WindowsBundleTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory(prefix="windows bundle ")
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)
        self.write("objdump", '#!/bin/sh\ncat "$2"\n').chmod(0o755)
        self.code("tree/retort.exe", "KERNEL32.dll", "LIBARCHIVE-13.dll")
        self.code("tree/plugins/sqldrivers/qsqlite.dll", "liblz4.dll")
        self.code("msys/ucrt64/bin/libarchive-13.dll", "liblz4.dll")
        self.code("msys/ucrt64/bin/liblz4.dll", "libarchive-13.dll")
        self.code("msys/ucrt64/bin/libunused.dll")
        self.write("msys/ucrt64/share/licenses/libarchive/COPYING", "The terms of libarchive")
        self.write("msys/ucrt64/share/licenses/qt6-base/BSD-2-Clause.txt", "The two clauses")
        self.package("libarchive", "bin/libarchive-13.dll", "share/licenses/libarchive/COPYING")
        self.package("lz4", "bin/liblz4.dll")
        self.package("unused", "bin/libunused.dll")
        for processor in ("x64", "arm64"):
            for name in ("msvcp140.dll", "vcruntime140.dll"):
                self.code(f"14.44/{processor}/Microsoft.VC143.CRT/{name}", processor)
        self.code("14.44/debug_nonredist/x64/Microsoft.VC143.DebugCRT/msvcp140d.dll")

    def write(self, name: str, text: str) -> Path:
        file = self.work / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_text(text)
        return file

    def code(self, name: str, *needed: str) -> None:
        self.write(name, "MZ\n" + "".join(f"\tDLL Name: {library}\n" for library in needed))

    def package(self, name: str, *files: str, licence: str = "BSD-2-Clause") -> None:
        record = f"msys/var/lib/pacman/local/{name}-1-1"
        about = {"NAME": f"mingw-w64-ucrt-x86_64-{name}", "VERSION": "1-1", "URL": "x", "LICENSE": f"spdx:{licence}"}
        self.write(f"{record}/desc", "".join(f"%{key}%\n{value}\n\n" for key, value in about.items()))
        self.write(f"{record}/files", "%FILES%\nucrt64/\n" + "".join(f"ucrt64/{file}\n" for file in files) + "\n")

    def bundle(self) -> subprocess.CompletedProcess[str]:
        command = [sys.executable, "-B", BUNDLE, "--tree", "tree", "--prefix", "msys/ucrt64", "--objdump", "./objdump"]
        command += ["--vc-redist", "14.44"]
        return subprocess.run(command, cwd=self.work, capture_output=True, text=True, check=False)

    def test_what_is_needed_comes_with_its_licence(self) -> None:
        self.package("qt6-base", "share/qt6/plugins/sqldrivers/qsqlite.dll")
        self.assertEqual(self.bundle().stderr, "")
        libraries = sorted(file.name for file in (self.work / "tree").glob("*.dll"))
        self.assertEqual(libraries, ["libarchive-13.dll", "liblz4.dll"])
        notices = (self.work / "tree/THIRD-PARTY-NOTICES.txt").read_text()
        for part in ("\nlz4 1-1\n", "The terms of libarchive", "The two clauses", "Files: qsqlite.dll"):
            self.assertIn(part, notices)
        self.assertNotIn("unused", notices)

    def test_the_cpp_runtime_comes_for_each_processor(self) -> None:
        self.package("qt6-base", "share/qt6/plugins/sqldrivers/qsqlite.dll")
        self.assertEqual(self.bundle().stderr, "")
        for folder, processor in (("x86_64", "x64"), ("arm64", "arm64")):
            runtime = self.work / "tree/vc-runtime" / folder
            self.assertEqual(sorted(file.name for file in runtime.iterdir()), ["msvcp140.dll", "vcruntime140.dll"])
            self.assertIn(processor, (runtime / "msvcp140.dll").read_text())
        self.assertIn("Microsoft Visual C++ runtime 14.44", (self.work / "tree/THIRD-PARTY-NOTICES.txt").read_text())

    def test_a_missing_cpp_runtime_stops_it(self) -> None:
        (self.work / "14.44/arm64/Microsoft.VC143.CRT/msvcp140.dll").unlink()
        result = self.bundle()
        self.assertEqual(result.returncode, 1)
        self.assertIn("no C++ runtime for arm64", result.stderr)

    def test_a_package_without_a_licence_text_stops_it(self) -> None:
        self.package("qt6-base", "share/qt6/plugins/sqldrivers/qsqlite.dll", licence="custom")
        result = self.bundle()
        self.assertEqual(result.returncode, 1)
        self.assertIn("No licence text was found for qt6-base", result.stderr)

    def test_an_old_lgpl_gets_the_text_of_a_later_one(self) -> None:
        names = ("LGPL-3.0-only", "GPL-3.0-only", "MIT")
        for name in names:
            self.write(f"msys/ucrt64/share/licenses/qt6-base/{name}.txt", f"The terms of {name}")
        self.package("syntax-highlighting", "bin/qsqlite.dll", licence="LGPL-2.0-or-later")
        self.assertEqual(self.bundle().stderr, "")
        for name in names:
            self.assertIn(f"The terms of {name}", (self.work / "tree/THIRD-PARTY-NOTICES.txt").read_text())

    def test_a_file_of_no_package_stops_it(self) -> None:
        result = self.bundle()
        self.assertEqual(result.returncode, 1)
        self.assertIn("qsqlite.dll", result.stderr)


if __name__ == "__main__":
    unittest.main()
