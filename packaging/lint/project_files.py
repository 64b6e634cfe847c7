"""Finds the project's sources, and the project headers that each one includes."""

from __future__ import annotations

import functools
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

CHECKOUT = Path(__file__).resolve().parents[2]
BUILD = CHECKOUT / "build"

INCLUDE = re.compile(r'^\s*#\s*include\s*["<]([^">]+)[">]', re.MULTILINE)
SHELL_SHEBANG = re.compile(rb"#!.*\b(ba)?sh\b")


@dataclass(frozen=True)
class Files:
    cpp: list[Path]
    python: list[Path]
    shell: list[Path]
    workflows: list[Path]
    markdown: list[Path]
    every: list[Path]


def every_file() -> Files:
    return _by_language(set(_walk(CHECKOUT)))


def chosen_files(paths: list[Path]) -> Files:
    files: set[Path] = set()
    for path in map(Path.resolve, paths):
        if not path.exists() or not path.is_relative_to(CHECKOUT):
            sys.exit(f"{path} is not a file or folder of {CHECKOUT}.")
        files.update(_walk(path) if path.is_dir() else [path])
    return _by_language(files)


@functools.cache
def includes(file: Path) -> list[str]:
    return INCLUDE.findall(file.read_text(errors="replace"))


def with_project_headers(file: Path, include_folders: list[Path]) -> set[Path]:
    """The file and all it includes from the checkout, whatever the preprocessor's conditions say."""
    found, waiting = {file}, [file]
    while waiting:
        includer = waiting.pop()
        for name in includes(includer):
            for folder in [includer.parent, *include_folders]:
                header = Path(os.path.normpath(folder / name))
                if header not in found and header.is_relative_to(CHECKOUT) and header.is_file():
                    found.add(header)
                    waiting.append(header)
    return found


def is_for_another_system(file: Path) -> bool:
    """Whether it needs the headers of macOS or Windows. Those files have checks of their own."""
    parts = with_project_headers(file, [CHECKOUT])
    return file.stem.endswith(("_macos", "_windows")) or any("windows.h" in includes(part) for part in parts)


def _walk(top: Path) -> Iterator[Path]:
    for folder, subfolders, names in os.walk(top):
        subfolders[:] = [name for name in subfolders if not _is_generated(Path(folder, name))]
        yield from (Path(folder, name) for name in names)


def _is_generated(folder: Path) -> bool:
    hidden = folder.name.startswith(".") and folder.name not in (".ci", ".github")
    return hidden or (folder.parent == CHECKOUT and folder.name.startswith("build"))


def _is_shell(file: Path) -> bool:
    if file.suffix:
        return file.suffix == ".sh"
    with file.open("rb") as stream:
        return SHELL_SHEBANG.match(stream.readline(200)) is not None


def _by_language(files: set[Path]) -> Files:
    ordered = sorted(file for file in files if file.is_file())
    return Files(
        cpp=[file for file in ordered if file.suffix in (".cpp", ".h")],
        python=[file for file in ordered if file.suffix == ".py"],
        shell=[file for file in ordered if _is_shell(file)],
        workflows=[file for file in ordered if file.parent == CHECKOUT / ".github/workflows"],
        markdown=[file for file in ordered if file.suffix == ".md"],
        every=[file for file in ordered if file.parent.name != "__pycache__"],
    )
