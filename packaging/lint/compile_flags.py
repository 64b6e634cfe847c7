"""Turns the build's compile commands into flags with which clang reads the same code."""

from __future__ import annotations

import functools
import json
import os
import re
import shlex
import subprocess
from dataclasses import dataclass
from pathlib import Path

from project_files import BUILD, CHECKOUT


@dataclass(frozen=True)
class CompileFlags:
    compiler: str
    options: tuple[str, ...]
    precompiled_header: Path | None

    def include_folders(self) -> list[Path]:
        return [Path(option[2:]) for option in self.options if option.startswith("-I")]

    def for_clang(self) -> list[str]:
        return [*self.options, "-Wno-unknown-warning-option", *_standard_includes(self.compiler)]


def flags_for(file: Path) -> CompileFlags:
    """A header, or a source that this platform does not build, borrows the flags of its nearest neighbour."""
    commands = _compile_commands()
    if file in commands:
        return commands[file]
    return commands[max(commands, key=lambda source: len(Path(os.path.commonpath([source, file])).parts))]


def compiled_in(file: Path) -> Path:
    """The file of a unity build that includes this one, or else this one."""
    entry = _entries().get(file)
    return Path(entry["file"]) if entry else file


@functools.cache
def library_versions(flags: CompileFlags) -> str:
    """Stands for the content of every header outside the project."""
    probe = "#include <QtCore/qconfig.h>\n__VERSION__ QT_VERSION_STR"
    command = [flags.compiler, *flags.options, "-E", "-P", "-xc++", "-"]
    return subprocess.run(command, input=probe, capture_output=True, text=True, check=False).stdout.strip()


@functools.cache
def _entries() -> dict[Path, dict[str, str]]:
    entries = json.loads((BUILD / "compile_commands.json").read_text())
    return {file: entry for entry in entries for file in _sources_in(Path(entry["file"]))}


@functools.cache
def _compile_commands() -> dict[Path, CompileFlags]:
    return {file: _parse(_entries()[file]["command"]) for file in sorted(_entries()) if not file.is_relative_to(BUILD)}


def _sources_in(file: Path) -> list[Path]:
    """A unity build compiles files that only include the real ones."""
    if file.parent.name != "Unity":
        return [file]
    return [CHECKOUT / name for name in re.findall(r'#include "(.+)"', file.read_text())]


def _parse(command: str) -> CompileFlags:
    words = iter(shlex.split(command))
    compiler, options, header = next(words), [], None
    for word in words:
        if word in ("-o", "-c"):
            next(words)
        elif word == "-include":
            header = Path(next(words))
        elif not word.endswith("_autogen/include"):
            options.append(word)
    return CompileFlags(compiler, tuple(options), header)


@functools.cache
def _standard_includes(compiler: str) -> list[str]:
    """The compiler's C++ and C libraries, with clang's own built-in headers between them."""
    command = [compiler, "-E", "-v", "-xc++", os.devnull]
    report = subprocess.run(command, capture_output=True, text=True, check=True, env={**os.environ, "LC_ALL": "C"})
    listing = report.stderr.split("<...> search starts here:\n")[1].split("End of search list")[0]
    options = ["--no-default-config", "-nostdlibinc"]
    for folder in (Path(line.strip()).resolve() for line in listing.splitlines()):
        if "c++" in folder.parts:
            options += ["-isystem", str(folder)]
        elif "gcc" not in folder.parts:
            options += ["-idirafter", str(folder)]
    return options
