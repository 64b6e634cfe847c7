"""Which analysis packages are installed, found without importing any."""

from __future__ import annotations

import os
import re
import sys
from importlib.machinery import PathFinder


def _normalised(name: str) -> str:
    return re.sub(r"[-_.]+", "-", name).lower()


def packages(requirements: str) -> dict[str, str]:
    wanted = {_normalised(name) for name in re.findall(r"^\w[\w.-]*", requirements, re.MULTILINE)}
    versions: dict[str, str] = {}
    for folder in sys.path:
        try:
            entries = os.listdir(folder)
        except OSError:
            continue
        for entry in entries:
            stem, _, ending = entry.rpartition(".")
            if ending in ("dist-info", "egg-info") and "-" in stem:
                name, version = stem.split("-")[:2]
                if _normalised(name) in wanted:
                    versions.setdefault(_normalised(name), version)
    return versions


def has_shell_modules() -> bool:
    return all(map(PathFinder.find_spec, ("IPython", "traitlets", "jedi", "cloudpickle")))


def with_brought(own: dict[str, str], archive: bytes) -> dict[str, str]:
    """A zip file has its members' names as plain text."""
    found = re.findall(rb"(ipython|jedi|cloudpickle)-(\d[\w.]*)\.dist-info/", archive)
    brought = {name.decode(): version.decode() for name, version in found}
    return own | brought | {name: own[name] for name in own.keys() & {"cloudpickle"}}
