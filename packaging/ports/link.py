"""Runs a link command for Windows or macOS, in which CMake has named libraries for Linux.

A library that has no build for that system counts as having the symbols of its build for Linux. Any other symbol
that is missing, and any that is defined twice, fails the link, also in the unused parts of Retort's own libraries.
"""

from __future__ import annotations

import argparse
import re
import subprocess
import sys
from dataclasses import dataclass, field
from pathlib import Path

# What only Qt for Windows has, and the thread-local variables of std::call_once, whose names change later.
NOT_LOOKED_UP = re.compile(r"qt_version_tag|qResourceFeature|QProcess33setCreateProcessArguments|St\d+__once_call")


@dataclass
class Link:
    """A link command, taken apart."""

    words: list[str] = field(default_factory=list)
    own: list[str] = field(default_factory=list)
    for_linux: list[str] = field(default_factory=list)

    @classmethod
    def of(cls, command: list[str]) -> Link:
        link = cls()
        for word in command:
            if re.search(r"\.so[.\d]*$", word):
                link.for_linux.append(word)
            elif word.startswith("-") or not word.endswith((".o", ".obj", ".a")):
                link.words.append(word)
            elif word not in link.own:
                link.own.append(word)
        return link

    @property
    def output(self) -> str:
        return self.words[self.words.index("-o") + 1]

    def run_with(self, assembly: str, *more: str) -> bool:
        source = Path(f"{self.output}.s")
        source.write_text(".text\n.balign 16\n" + assembly, encoding="utf-8")
        return subprocess.run([self.words[0], str(source), *self.words[1:], *more], check=False).returncode == 0


def output_of(*command: str | Path, text: str = "") -> list[str]:
    return subprocess.run(command, input=text, stdout=subprocess.PIPE, text=True, check=True).stdout.splitlines()


def signatures(llvm: Path, names: list[str]) -> list[str]:
    """The names as C++ writes them, with one spelling for FILE and the integers of 64 bits, which differ by system."""
    lines = output_of(llvm / "llvm-cxxfilt", "--no-strip-underscore", text="\n".join(names))
    return [
        re.sub(r"(?<=\d)ll\b", "l", line.replace("long long", "long").replace("_iobuf", "_IO_FILE")) for line in lines
    ]


def those_in(libraries: list[str], names: list[str], llvm: Path) -> set[str]:
    """The names that these libraries for Linux define."""
    if not libraries:
        return set()
    lines = output_of(llvm / "llvm-nm", "--just-symbol-name", "--dynamic", "--defined-only", *libraries)
    exported = set(signatures(llvm, [line.partition("@")[0] for line in lines]))
    return {name for name, signature in zip(names, signatures(llvm, names), strict=True) if signature in exported}


def counterpart(library: str, folder: Path) -> Path | None:
    name = Path(library).name.partition(".so")[0]
    framework = name.replace("libQt6", "Qt")
    files = (folder / f"{name}.dylib", folder / f"{framework}.framework/Versions/A/{framework}")
    return next((file for file in files if file.is_file()), None)


def link_for_macos(link: Link, llvm: Path, folder: Path) -> bool:
    real = {library: counterpart(library, folder) for library in link.for_linux}
    lacking = [library for library, file in real.items() if not file]
    if lacking:
        print("With stand-ins for", ", ".join(Path(library).name.partition(".so")[0] for library in lacking))
    lines = output_of(llvm / "llvm-nm", "--just-symbol-name", "--undefined-only", "--quiet", *link.own)
    needed = sorted({line[1:] for line in lines if line.startswith("_")})
    stand_in = "".join(f".globl _{name}\n_{name}: .quad 0\n" for name in sorted(those_in(lacking, needed, llvm)))
    libraries = [str(file) for file in real.values() if file]
    return link.run_with(stand_in, "-Qunused-arguments", "-Wl,-all_load", *link.own, *libraries)


def has_no_duplicates(link: Link) -> bool:
    compiler = link.words[0]
    plugin = output_of(compiler, "-print-prog-name=liblto_plugin.so")[0]
    # The plugin reads the objects' symbols, and then calls `true` in place of the compiler.
    command = [compiler.removesuffix("g++") + "ld", "-r", "-plugin", plugin, "-plugin-opt=/bin/true"]
    command += [f"-plugin-opt=-fresolution={link.output}.res", "-o", f"{link.output}.obj", "--whole-archive"]
    return subprocess.run(command + link.own, check=False).returncode == 0


def link_for_windows(link: Link, llvm: Path) -> bool:
    """The objects hold no machine code. So this links references to what they need of Windows and the compiler."""
    nm = link.words[0].removesuffix("g++") + "gcc-nm"
    lines = output_of(nm, "--portability", "--extern-only", "--quiet", *link.own)
    symbols = [line.split()[:2] for line in lines if line and not line.endswith(":")]
    defined = {name for name, kind in symbols if kind not in "Uw"}
    needed = sorted({name for name, _ in symbols if not NOT_LOOKED_UP.search(name)} - defined)
    remaining = sorted(set(needed) - those_in(link.for_linux, needed, llvm))
    entries = "".join(f".globl {name}\n{name}:\n" for name in defined & {"main", "wmain"})
    return has_no_duplicates(link) & link.run_with(entries + "".join(f".quad {name}\n" for name in remaining))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--llvm", type=Path, required=True, help="the folder with LLVM's programs")
    parser.add_argument("--macos", type=Path, help="the folder with the libraries for macOS, if the link is for it")
    parser.add_argument("command", nargs="+")
    options = parser.parse_args()
    link = Link.of(options.command)
    if options.macos:
        return not link_for_macos(link, options.llvm, options.macos)
    return not link_for_windows(link, options.llvm)


if __name__ == "__main__":
    sys.exit(main())
