"""The checks that stop a bad bundle from being packed, on small made-up trees."""

from __future__ import annotations

import json
import shutil
import subprocess
import sys
import tempfile
import unittest
from pathlib import Path

PACKAGING = Path(__file__).resolve().parents[2] / "packaging"
READELF = sys.argv.pop(1)


class BundleChecksTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(tempfile.mkdtemp())
        self.addCleanup(shutil.rmtree, self.folder)
        self.tree = self.folder / "tree"

    def put(self, name: str, content: bytes) -> Path:
        file = self.folder / name
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(content)
        return file

    def complaint(self, script: str, *arguments: str | Path) -> str:
        command = [sys.executable, "-B", PACKAGING / script, "--tree", self.tree, *arguments]
        ended = subprocess.run(command, capture_output=True, text=True, check=False)
        self.assertEqual(bool(ended.returncode), bool(ended.stderr))
        return ended.stderr

    def check(self) -> str:
        return self.complaint("linux/check_bundle.py", "--readelf", READELF, "/src")

    def test_a_folder_of_the_build_is_found_in_any_file(self) -> None:
        self.put("tree/share/doc/retort/page", b"work/src/main.c and /srcs")
        self.assertEqual(self.check(), "")
        for content in (b"\0/src/etc/fonts\0", b"path=/src", "/src/plugins".encode("utf-16-le")):
            self.put("tree/share/doc/retort/page", content)
            self.assertIn("page names /src", self.check())

    def test_a_link_out_of_the_tree_is_found(self) -> None:
        self.put("tree/lib/retort/bin/qt.conf", b"").with_name("uv").symlink_to(self.put("uv", b""))
        self.assertIn("leads out of the tree", self.check())

    def test_a_missing_library_is_found(self) -> None:
        self.put("tree/lib/retort/bin/bash", Path(shutil.which("bash")).read_bytes())
        self.assertIn("which is not bundled", self.check())

    def test_notices_name_what_is_bundled_and_refuse_a_stranger(self) -> None:
        for name in ("used", "unused"):
            self.put(f"{name}/info/licenses/COPYING", f"Terms of {name}.".encode())
            record = {"name": name, "version": "1", "build": "0", "files": [f"lib/lib{name}.so"]}
            record["extracted_package_dir"] = str(self.folder / name)
            self.put(f"prefix/conda-meta/{name}.json", json.dumps(record).encode())
        self.put("tree/libused.so", b"\x7fELF")
        output = self.folder / "notices"
        arguments = ("notices.py", "--conda", self.folder / "prefix", "--output", output)
        self.assertEqual(self.complaint(*arguments), "")
        self.assertIn("Terms of used.", output.read_text())
        self.assertNotIn("unused", output.read_text())

        shutil.rmtree(self.folder / "used")
        self.assertIn("No licence text was found for used", self.complaint(*arguments))
        self.put("tree/stranger.dll", b"MZ")
        self.assertIn("stranger.dll", self.complaint(*arguments))


if __name__ == "__main__":
    unittest.main()
