"""The workflow's publishing step, with a stand-in for gh."""

from __future__ import annotations

import os
import subprocess
import tempfile
import unittest
from pathlib import Path

PUBLISH = Path(__file__).resolve().parents[2] / ".github/scripts/publish.sh"
PACKAGES = [
    "retort_1.2.3_amd64.deb",
    "retort-1.2.3-linux-x86_64.tar.gz",
    "Retort-1.2.3-x86_64.AppImage",
    "Retort-1.2.3-windows-x64-setup.exe",
    "Retort-1.2.3-windows-x64.zip",
    "Retort-1.2.3-macos-arm64.dmg",
]


class ReleaseTest(unittest.TestCase):
    def setUp(self) -> None:
        folder = tempfile.TemporaryDirectory()
        self.addCleanup(folder.cleanup)
        self.work = Path(folder.name)
        for name in (*PACKAGES, "SHA256SUMS"):
            (self.work / name).write_text(name)
        (self.work / "gh").write_text('#!/bin/sh\necho "$@"\n')
        (self.work / "gh").chmod(0o755)

    def publish(self, tag: str) -> subprocess.CompletedProcess[str]:
        environment = {"PATH": f"{self.work}:{os.defpath}"}
        return subprocess.run([PUBLISH, tag, self.work], env=environment, capture_output=True, text=True, check=False)

    def test_every_package_is_published_with_its_checksum(self) -> None:
        words = self.publish("v1.2.3").stdout.split()
        self.assertEqual(words[:3] + words[-7:], ["release", "create", "v1.2.3", *PACKAGES, "SHA256SUMS"])
        verdicts = subprocess.check_output(["sha256sum", "--check", "SHA256SUMS"], cwd=self.work, text=True)
        self.assertEqual([line.split(":")[0] for line in verdicts.splitlines()], PACKAGES)

    def test_nothing_is_published_under_another_version_or_in_part(self) -> None:
        other_version = self.publish("v1.2")
        (self.work / PACKAGES[-1]).unlink()
        for result in (other_version, self.publish("v1.2.3")):
            self.assertEqual((result.returncode, result.stdout), (1, ""))
            self.assertIn("There is no", result.stderr)


if __name__ == "__main__":
    unittest.main()
