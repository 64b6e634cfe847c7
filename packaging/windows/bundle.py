"""Completes an installed tree with the DLLs of MSYS2 that it needs, Microsoft's C++ runtime, and their notices."""

from __future__ import annotations

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path

LICENCE_FILE = re.compile(r"/share/licenses/.*[^/]$|/share/.*/(LICEN[CS]E|COPYING)[^/]*$")
# These allow version 3, whose text Qt's package has. It builds on the GPL's.
LATER_VERSIONS = {f"LGPL-{old}-or-later": ["LGPL-3.0-only", "GPL-3.0-only"] for old in ("2.0", "2.1")}
# What a package's record leaves out: KSyntaxHighlighting's own code is under the MIT licence.
FURTHER_LICENCES = {"syntax-highlighting": ["MIT"]}
# Visual Studio's names for the processors, and Qt's. On ARM, Retort is emulated but llama.cpp is not.
PROCESSORS = {"x64": "x86_64", "arm64": "arm64"}
MICROSOFTS_TERMS = """\
These files are copyright Microsoft Corporation. They are passed on unchanged, as Distributable Code under the
licence terms of Microsoft Visual Studio: https://visualstudio.microsoft.com/license-terms/
Retort's own licence does not cover them.
"""


def code_in(tree: Path) -> list[Path]:
    return sorted(file for file in tree.rglob("*") if file.suffix.lower() in (".com", ".dll", ".exe"))


def copy_libraries(tree: Path, prefix: Path, objdump: str) -> None:
    """windeployqt brings only Qt's own. What the prefix does not have is part of Windows."""
    offered = {file.name.lower(): file for file in (prefix / "bin").glob("*.dll")}
    waiting = code_in(tree)
    present = {file.name.lower() for file in waiting if file.parent == tree}
    while waiting:
        headers = subprocess.check_output([objdump, "-p", waiting.pop()], text=True, errors="replace")
        for name in {name.lower() for name in re.findall(r"DLL Name: (\S+)", headers)} - present:
            if name in offered:
                waiting.append(Path(shutil.copy(offered[name], tree)))
                present.add(name)


def copy_cpp_runtime(tree: Path, redist: Path, work: Path) -> list[str]:
    """For llama.cpp's release, which has none. Gives what notices.py is told of it."""
    names = set()
    for theirs, ours in PROCESSORS.items():
        libraries = list(redist.glob(f"{theirs}/Microsoft.VC*.CRT/*.dll"))
        if not {"msvcp140.dll", "vcruntime140.dll"} <= {file.name.lower() for file in libraries}:
            sys.exit(
                f"{redist} has no C++ runtime for {theirs}. Install Visual Studio's C++ tools for x64 and ARM64, "
                "or set RETORT_VC_REDIST to its folder VC/Redist/MSVC/VERSION."
            )
        folder = tree / "vc-runtime" / ours
        folder.mkdir(parents=True, exist_ok=True)
        for library in libraries:
            shutil.copy(library, folder)
            names.add(library.name)
    terms = work / "terms"
    terms.write_text(MICROSOFTS_TERMS)
    title = "Microsoft Visual C++ runtime"
    return ["--component", title, redist.name, "Microsoft's own", ",".join(sorted(names)), str(terms)]


def fields_of(record: Path) -> dict[str, list[str]]:
    sections = (section.splitlines() for section in record.read_text(encoding="utf-8").strip().split("\n\n"))
    return {lines[0].strip("%"): lines[1:] for lines in sections if lines}


def common_texts(prefix: Path, licence: str) -> list[Path]:
    """Qt's package has the common licences under their standard names."""
    names = [name for word in re.findall(r"[\w.+-]+", licence) for name in LATER_VERSIONS.get(word, [word])]
    return [prefix / "share/licenses/qt6-base" / f"{name}.txt" for name in names]


def components(tree: Path, prefix: Path, work: Path) -> Iterator[list[str]]:
    """What notices.py is told of each package that has a file in the tree, from pacman's records."""
    bundled = {file.name.lower() for file in code_in(tree)}
    for record in sorted(prefix.parent.glob("var/lib/pacman/local/*/files")):
        paths = [path for path in fields_of(record).get("FILES", []) if path.startswith(f"{prefix.name}/")]
        names = sorted({Path(path).name.lower() for path in paths} & bundled)
        if not names:
            continue
        about = fields_of(record.with_name("desc"))
        name = re.sub(r"^mingw-w64-\w+-x86_64-", "", about["NAME"][0])
        licence = ", ".join(about.get("LICENSE", []) + FURTHER_LICENCES.get(name, [])).replace("spdx:", "")
        texts = [prefix.parent / path for path in paths if LICENCE_FILE.search(path)]
        folder = work / name
        folder.mkdir()
        for text in filter(Path.is_file, texts or common_texts(prefix, licence)):
            shutil.copy(text, folder / f"{text.parent.name}-{text.name}")
        # Alone, it would pass for a licence text.
        if any(folder.iterdir()):
            (folder / "origin").write_text(f"{name} is published at {about['URL'][0]}, and was built by MSYS2.")
        yield ["--component", name, about["VERSION"][0], licence, ",".join(names), str(folder)]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tree", type=Path, required=True)
    parser.add_argument("--prefix", type=Path, required=True, help="such as C:/msys64/ucrt64")
    parser.add_argument("--objdump", required=True)
    parser.add_argument("--vc-redist", type=Path, default=os.environ.get("RETORT_VC_REDIST", "."))
    options, for_notices = parser.parse_known_args()
    tree, prefix = options.tree.resolve(), options.prefix.resolve()
    copy_libraries(tree, prefix, options.objdump)
    with tempfile.TemporaryDirectory() as work:
        command = [sys.executable, "-B", str(Path(__file__).parents[1] / "notices.py"), "--tree", str(tree)]
        command += ["--output", str(tree / "THIRD-PARTY-NOTICES.txt"), *for_notices]
        command += copy_cpp_runtime(tree, options.vc_redist, Path(work))
        for component in components(tree, prefix, Path(work)):
            command += component
        sys.exit(subprocess.run(command, check=False).returncode)


if __name__ == "__main__":
    main()
