"""Wraps an installed tree into the zip and the installer for Windows."""

from __future__ import annotations

import argparse
import os
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path

HERE = Path(__file__).resolve().parent
PROGRAMS = ("retort.exe", "retort.com")


def native(path: Path) -> str:
    """MSYS2's Python writes forward slashes, which makensis on Windows does not take."""
    return str(path).replace("/", "\\") if os.name == "nt" else str(path)


def file_lists(tree: Path) -> str:
    """Macros that name every file, so that the uninstaller removes those and nothing else."""

    def installed(path: Path) -> str:
        return '"' + "\\".join(["$INSTDIR", *(part.replace("$", "$$") for part in path.relative_to(tree).parts)]) + '"'

    folders = [tree, *sorted(path for path in tree.rglob("*") if path.is_dir())]
    files = sorted(path for path in tree.rglob("*") if path.is_file())
    lines = ["!macro InstallFiles", *(f"CreateDirectory {installed(folder)}" for folder in folders)]
    lines += [f'File "/oname={installed(file)[1:]} "{native(file)}"' for file in files]
    lines += ["!macroend", "!macro RemoveFiles", *(f"Delete {installed(file)}" for file in files)]
    lines += [*(f"RMDir {installed(folder)}" for folder in reversed(folders[1:])), "!macroend"]
    lines += [f"!define SIZE_KIB {sum(file.stat().st_size for file in files) >> 10}"]
    return "\n".join(lines) + "\n"


def make_installer(tree: Path, version: str, installer: Path) -> None:
    with tempfile.TemporaryDirectory() as work:
        lists = Path(work, "files.nsh")
        lists.write_text(file_lists(tree), encoding="utf-8-sig")
        values = {"VERSION": version, "FILE_LISTS": native(lists), "OUTPUT": native(installer)}
        values["ICON"] = native(HERE.parent / "icons/retort.ico")
        command = ["makensis", "-V2", "-WX", "-INPUTCHARSET", "UTF8", *(f"-D{k}={v}" for k, v in values.items())]
        if subprocess.run([*command, native(HERE / "retort.nsi")], check=False).returncode != 0:
            sys.exit("makensis could not build the installer; its message is above.")


def make_zip(tree: Path, archive: Path) -> None:
    with zipfile.ZipFile(archive, "w", zipfile.ZIP_DEFLATED, strict_timestamps=False) as writer:
        for file in sorted(tree.rglob("*")):
            writer.write(file, f"{archive.stem}/{file.relative_to(tree).as_posix()}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("version")
    parser.add_argument("tree", type=Path)
    parser.add_argument("output", type=Path, help="a folder")
    options = parser.parse_args()
    tree, output = options.tree.resolve(), options.output.resolve()
    if missing := [name for name in PROGRAMS if not (tree / name).is_file()]:
        sys.exit(f"{tree} lacks {' and '.join(missing)}. Give the prefix of cmake --install.")
    output.mkdir(parents=True, exist_ok=True)
    name = f"Retort-{options.version}-windows-x64"
    make_installer(tree, options.version, output / f"{name}-setup.exe")
    make_zip(tree, output / f"{name}.zip")


if __name__ == "__main__":
    main()
