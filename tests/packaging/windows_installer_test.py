"""Builds the installer over a made-up tree with makensis, and runs it under Wine."""

from __future__ import annotations

import os
import re
import shutil
import subprocess
import sys
import tempfile
import unittest
import zipfile
from pathlib import Path

MAKE_PACKAGES = Path(__file__).resolve().parents[2] / "packaging/windows/make_packages.py"
WINE = shutil.which("wine64", path=f"/usr/lib/wine:{os.environ['PATH']}") or "wine"
WORK = Path(tempfile.mkdtemp(prefix="windows installer "))
PREFIX = WORK / "wine"
KEY = r"HKCU\Software\Microsoft\Windows\CurrentVersion\Uninstall\Retort"
FOLDER = "C:\\Retort für mich"
INSTALLED = PREFIX / "drive_c" / FOLDER[3:]
OLD_FILES = ["retort.com", "retort.exe", "old/gone.dll"]
NEW_FILES = ["retort.com", "retort.exe", "plugins/platforms/qwindows.dll", "docs/größe $1.md"]


def wine(*words: str | Path) -> int:
    # Its services inherit the streams and outlive it, so a pipe would never end.
    environment = {"PATH": os.environ["PATH"], "HOME": str(WORK), "WINEPREFIX": str(PREFIX), "LC_ALL": "C.UTF-8"}
    environment["WINEDLLOVERRIDES"] = "mscoree,mshtml,winemenubuilder.exe="
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.run([WINE, *words], env=environment, timeout=300, **quiet).returncode


def files_in(folder: Path) -> list[str]:
    return sorted(file.relative_to(folder).as_posix() for file in folder.rglob("*") if file.is_file())


def shortcuts() -> list[Path]:
    return list(PREFIX.glob("drive_c/users/*/AppData/Roaming/Microsoft/Windows/Start Menu/Programs/Retort.lnk"))


class WindowsInstallerTest(unittest.TestCase):
    @classmethod
    def setUpClass(cls) -> None:
        cls.addClassCleanup(shutil.rmtree, WORK, ignore_errors=True)
        cls.addClassCleanup(wine, "wineboot", "--kill", "--shutdown")
        for version, names in (("1.0.0", OLD_FILES), ("2.0.0", NEW_FILES)):
            for name in names:
                (WORK / version / name).parent.mkdir(parents=True, exist_ok=True)
                (WORK / version / name).write_text(version)
            subprocess.run([sys.executable, "-B", MAKE_PACKAGES, version, WORK / version, WORK], check=True)

    def setUp(self) -> None:
        self.addCleanup(shutil.rmtree, INSTALLED, ignore_errors=True)
        self.addCleanup(wine, "reg", "delete", r"HKCU\Environment", "/v", "Path", "/f")

    def install(self, version: str, *switches: str) -> int:
        return wine(WORK / f"Retort-{version}-windows-x64-setup.exe", "/S", *switches)

    def install_afresh(self, version: str, *switches: str) -> None:
        # In pieces, since the folder must come without quotes.
        self.assertEqual(self.install(version, *switches, *f"/D={FOLDER}".split()), 0)

    def uninstall(self) -> int:
        """From a copy, as the uninstaller runs itself, but so that its end can be awaited."""
        return wine(shutil.copy(INSTALLED / "uninstall.exe", WORK), "/S", *f"_?={FOLDER}".split())

    def exported(self, key: str) -> str:
        file = WORK / "key.reg"
        return "" if wine("reg", "export", key, f"Z:{file}", "/y") else file.read_text("utf-16").replace("\\\n  ", "")

    def path(self) -> str | None:
        found = re.search(r'"Path"=hex\(2\):(.*)', self.exported(r"HKCU\Environment"))
        return bytes.fromhex(found[1].replace(",", "")).decode("utf-16-le").removesuffix("\0") if found else None

    def set_path(self, value: str) -> None:
        data = (value + "\0").encode("utf-16-le").hex(",")
        text = f'Windows Registry Editor Version 5.00\n\n[HKEY_CURRENT_USER\\Environment]\n"Path"=hex(2):{data}\n'
        (WORK / "path.reg").write_text(text, "utf-16")
        self.assertEqual(wine("reg", "import", f"Z:{WORK / 'path.reg'}"), 0)

    def test_an_upgrade_and_removal_leave_only_what_is_the_users(self) -> None:
        long_path = ";".join(f"%USERPROFILE%\\工具{number}" for number in range(1000)) + f";{FOLDER} too;"
        self.set_path(long_path)
        self.install_afresh("1.0.0", "/PATH=yes")
        self.assertEqual(files_in(INSTALLED), sorted([*OLD_FILES, "uninstall.exe"]))
        self.assertEqual(self.path(), f"{long_path};{FOLDER}")
        self.set_path(f"{long_path};{FOLDER};C:\\later")
        (INSTALLED / "mine.txt").write_text("kept")

        self.assertEqual(self.install("2.0.0"), 0)
        self.assertEqual(files_in(INSTALLED), sorted([*NEW_FILES, "mine.txt", "uninstall.exe"]))
        self.assertEqual((INSTALLED / "retort.exe").read_text(), "2.0.0")
        self.assertEqual(self.path(), f"{long_path};C:\\later;{FOLDER}")
        self.assertIn('"DisplayVersion"="2.0.0"', self.exported(KEY))
        self.assertEqual(len(shortcuts()), 1)

        self.assertEqual(self.uninstall(), 0)
        self.assertEqual(os.listdir(INSTALLED), ["mine.txt"])
        self.assertEqual((self.path(), self.exported(KEY), shortcuts()), (f"{long_path};C:\\later", "", []))

    def test_path_is_left_alone_unless_asked_for(self) -> None:
        self.install_afresh("2.0.0")
        self.assertIsNone(self.path())
        self.install_afresh("2.0.0", "/PATH=yes")
        self.assertEqual(self.path(), FOLDER)
        self.assertEqual(self.uninstall(), 0)
        self.assertIsNone(self.path())
        self.assertFalse(INSTALLED.exists())

    def test_an_entry_that_the_user_made_stays(self) -> None:
        self.set_path(FOLDER.lower())
        self.install_afresh("2.0.0", "/PATH=yes")
        self.assertEqual(self.uninstall(), 0)
        self.assertEqual(self.path(), FOLDER.lower())

    def test_the_zip_has_the_tree_in_one_folder(self) -> None:
        with zipfile.ZipFile(WORK / "Retort-2.0.0-windows-x64.zip") as archive:
            names = [name for name in archive.namelist() if not name.endswith("/")]
        self.assertEqual(sorted(names), sorted(f"Retort-2.0.0-windows-x64/{name}" for name in NEW_FILES))


if __name__ == "__main__":
    unittest.main()
