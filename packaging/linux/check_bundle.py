"""Fails unless an installed bundle stands alone: no file names a folder of the build, and every library is there."""

from __future__ import annotations

import argparse
import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from elf import is_elf, read_links

# The .deb's Depends and docs/dev/packaging.md name it too.
OLDEST_GLIBC = (2, 34)
# What conda fills in when it installs a package.
PLACEHOLDER = b"_placehold_placehold"


def names_folder(content: bytes, folder: Path) -> bool:
    # A checkout at /src is not meant by "../work/src/main.c". Qt keeps its own strings in UTF-16.
    alone = rb"(?<![\w.+-])" + re.escape(bytes(folder)) + rb"(?![\w.-])"
    if bytes(folder) in content and re.search(alone, content):
        return True
    return f"{folder}/".encode("utf-16-le") in content


def loader_faults(file: Path, libraries: Path, readelf: str) -> Iterator[str]:
    links = read_links(file, readelf)
    entries = links.search_path.split(":") if links.search_path else []
    relative = all(entry.startswith("$ORIGIN") for entry in entries)
    if not relative or not all(folder.is_relative_to(libraries.parent) for folder in links.folders(file)):
        yield f"searches outside the bundle: {links.search_path}"
    if file.parent.name == "bin" and links.needed and libraries not in links.folders(file):
        yield "does not search the bundle's libraries"
    yield from (f"needs {name}, which is not bundled" for name in links.needed if not (libraries / name).exists())
    if links.glibc > OLDEST_GLIBC:
        yield f"needs glibc {'.'.join(map(str, links.glibc))}"


def faults(file: Path, tree: Path, options: argparse.Namespace) -> Iterator[str]:
    if file.is_symlink():
        if os.path.isabs(os.readlink(file)) or not file.exists() or not file.resolve().is_relative_to(tree):
            yield "is a link that leads out of the tree"
    elif file.is_file():
        content = file.read_bytes()
        yield from (f"names {folder}" for folder in options.build_folders if names_folder(content, folder))
        if PLACEHOLDER in content:
            yield "holds conda's placeholder for a prefix"
        if is_elf(file):
            yield from loader_faults(file, tree / "lib/retort/lib", options.readelf)


def own_files(tree: Path) -> list[Path]:
    """The tree may be a shared one, such as /usr/local."""
    named = [file for top in ("bin", "share") for file in (tree / top).rglob("*retort*")]
    return sorted({file for place in [*named, tree / "lib/retort"] for file in [place, *place.rglob("*")]})


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tree", type=Path, required=True)
    parser.add_argument("--readelf", default="readelf")
    parser.add_argument("build_folders", type=Path, nargs="+")
    options = parser.parse_args()
    tree = options.tree.resolve()
    found = [f"{file.relative_to(tree)} {fault}" for file in own_files(tree) for fault in faults(file, tree, options)]
    if found:
        sys.exit("\n".join(["The bundle does not stand alone:", *found]))


if __name__ == "__main__":
    main()
