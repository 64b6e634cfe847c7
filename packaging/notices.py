"""Writes the third-party notices of an installed tree. Fails if a program or library in it has no known origin."""

from __future__ import annotations

import argparse
import fnmatch
import json
import sys
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path, PurePosixPath

# ELF, Windows, and the thin and fat forms of Mach-O.
BINARY_MARKS = (b"\x7fELF", b"MZ", b"\xcf\xfa\xed\xfe", b"\xca\xfe\xba\xbe")
RULE = "=" * 100
NOTHING = "-"

PREFACE = """\
Third-party software in this copy of Retort

Retort's own code is under the MIT licence. The parts below belong to their authors, under the licences that follow
the list. Shared libraries are separate files, which you may replace with your own builds. The source of each part is
published by its makers under the version named; a part from conda-forge was built by that project's public recipe.
"""

# Packages that come with no licence file, and what their licences ask to be said.
STATEMENTS = {
    "libfreetype6": "Retort is based in part on the work of the FreeType Team, under the FreeType License.",
    "libsqlite": "The authors of SQLite have placed it in the public domain.",
}


@dataclass
class Component:
    name: str
    version: str
    licence: str
    patterns: list[str]
    texts: list[Path]
    origin: str = ""
    compiled_in: bool = False
    files: list[str] = field(default_factory=list)

    @property
    def title(self) -> str:
        return self.name if self.version == NOTHING else f"{self.name} {self.version}"


def is_binary(file: Path) -> bool:
    if file.is_symlink() or not file.is_file():
        return False
    with file.open("rb") as stream:
        return stream.read(4).startswith(BINARY_MARKS)


def files_in(place: Path) -> list[Path]:
    return [place] if place.is_file() else sorted(file for file in place.rglob("*") if file.is_file())


def code_names(paths: list[str]) -> list[str]:
    """The names of those files of a package that may be programs or libraries."""
    files = map(PurePosixPath, paths)
    return [file.name for file in files if {"bin", "lib", "plugins"} & set(file.parts) and "[" not in file.name]


def conda_packages(prefix: Path) -> Iterator[Component]:
    for record_file in sorted(prefix.glob("conda-meta/*.json")):
        record = json.loads(record_file.read_text(encoding="utf-8"))
        info = Path(record.get("extracted_package_dir", prefix), "info")
        about = json.loads((info / "about.json").read_text(encoding="utf-8")) if (info / "about.json").exists() else {}
        installed = [prefix / path for path in record["files"] if path.startswith("share/licenses/")]
        texts = files_in(info / "licenses") or installed
        origin = f"conda-forge build {record['build']}; {about.get('home', '')}".rstrip("; ")
        licence = record.get("license", "")
        yield Component(record["name"], record["version"], licence, code_names(record["files"]), texts, origin)


def vcpkg_packages(installed: Path) -> Iterator[Component]:
    for listing in sorted(installed.glob("vcpkg/info/*.list")):
        name, version, triplet = listing.stem.split("_", 2)
        paths = listing.read_text(encoding="utf-8").splitlines()
        texts = files_in(installed / triplet / "share" / name / "copyright")
        # A static library or a header leaves no file by which to tell that it is used.
        shared = any(path.endswith((".dll", ".dylib", ".so")) for path in paths)
        built_in = not shared and any("/include/" in path for path in paths)
        yield Component(name, version, "see its text", code_names(paths), texts, "built by vcpkg", built_in)


def known_components(options: argparse.Namespace) -> list[Component]:
    components = [
        Component(name, version, licence, globs.split(","), files_in(Path(texts)), compiled_in=globs == NOTHING)
        for name, version, licence, globs, texts in options.component
    ]
    for prefix in options.conda:
        components += conda_packages(prefix)
    for installed in options.vcpkg:
        components += vcpkg_packages(installed)
    for name in options.compiled_in:
        named = [component for component in components if component.name == name]
        if not named:
            sys.exit(f"No source has the package {name}.")
        named[0].compiled_in = True
    return components


def matches(name: str, patterns: list[str]) -> bool:
    name = name.lower()
    return any(fnmatch.fnmatchcase(name, p.lower()) if "*" in p or "?" in p else name == p.lower() for p in patterns)


def bundled_components(options: argparse.Namespace) -> list[Component]:
    components = known_components(options)
    strangers = []
    for file in filter(is_binary, files_in(options.tree / options.only)):
        if matches(file.name, options.own):
            continue
        if owner := next((component for component in components if matches(file.name, component.patterns)), None):
            owner.files.append(file.name)
        else:
            strangers.append(str(file))
    if strangers:
        sys.exit("\n".join(["The origin of these files is unknown, so their licences are too:", *strangers]))
    bundled = [component for component in components if component.files or component.compiled_in]
    if bare := [component.name for component in bundled if not component.texts and component.name not in STATEMENTS]:
        sys.exit(
            f"No licence text was found for {', '.join(bare)}. "
            "If conda's package cache was cleaned, delete the prefix and have it installed again."
        )
    return sorted(bundled, key=lambda component: component.name.lower())


def notices(components: list[Component]) -> str:
    lines = [PREFACE]
    users: dict[str, list[str]] = {}
    for component in components:
        lines += [component.title, f"    Licence: {component.licence}"]
        lines += [f"    Origin: {component.origin}"] if component.origin else []
        lines += [f"    {STATEMENTS[component.name]}"] if component.name in STATEMENTS else []
        lines += [f"    Files: {', '.join(component.files) or 'compiled into the program'}", ""]
        for file in component.texts:
            text = file.read_text(encoding="utf-8", errors="replace").strip()
            users.setdefault(text, []).append(f"{component.title} ({file.name})")
    for text, names in users.items():
        lines += [RULE, *names, RULE, "", text, ""]
    return "\n".join(lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tree", type=Path, required=True)
    parser.add_argument("--only", default=".", help="the folder of the tree that is Retort's alone")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--conda", type=Path, action="append", default=[], metavar="PREFIX")
    parser.add_argument("--vcpkg", type=Path, action="append", default=[], metavar="INSTALLED")
    parser.add_argument(
        "--component",
        nargs=5,
        action="append",
        default=[],
        metavar=("NAME", "VERSION", "LICENCE", "GLOBS", "TEXTS"),
        help="GLOBS are file names, joined by commas, or - for compiled in; TEXTS is a file or a folder",
    )
    parser.add_argument("--compiled-in", action="append", default=[], metavar="PACKAGE")
    parser.add_argument("--own", action="append", default=["retort*"], metavar="GLOB")
    options = parser.parse_args()
    text = notices(bundled_components(options))
    options.output.parent.mkdir(parents=True, exist_ok=True)
    options.output.write_text(text, encoding="utf-8")


if __name__ == "__main__":
    main()
