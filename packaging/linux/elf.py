"""What a Linux program or library asks of the loader."""

from __future__ import annotations

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

# The only libraries that come from the user's system.
GLIBC = re.compile(r"ld-linux.*|lib(c|m|dl|rt|pthread|resolv|util)\.so\.\d+")


@dataclass(frozen=True)
class Links:
    needed: list[str]
    search_path: str
    glibc: tuple[int, ...]

    def folders(self, file: Path) -> list[Path]:
        entries = filter(None, self.search_path.split(":"))
        return [Path(os.path.normpath(entry.replace("$ORIGIN", str(file.parent)))) for entry in entries]


def is_elf(file: Path) -> bool:
    with file.open("rb") as stream:
        return stream.read(4) == b"\x7fELF"


def read_links(file: Path, readelf: str) -> Links:
    command = [readelf, "--dynamic", "--version-info", "--wide", str(file)]
    text = subprocess.check_output(command, text=True, env={**os.environ, "LC_ALL": "C"})
    needed = [name for name in re.findall(r"\(NEEDED\).*?\[(.*)\]", text) if not GLIBC.fullmatch(name)]
    versions = [tuple(map(int, version.split("."))) for version in re.findall(r"Name: GLIBC_([\d.]+)", text)]
    return Links(needed, "".join(re.findall(r"\(R(?:UN)?PATH\).*?\[(.*)\]", text)[:1]), max(versions, default=()))
