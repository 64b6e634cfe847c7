"""Imports IPython from the archive that the host sends to an interpreter without the pinned version."""

from __future__ import annotations

import io
import os
import sys
import zipfile
from contextlib import suppress
from importlib.machinery import ModuleSpec, PathFinder

# These must fit each other. Of the rest the interpreter's own come first, since its libraries may need them.
_ALWAYS_BROUGHT = {"IPython", "traitlets", "jedi", "parso"}


class _Finder:
    """Unpacks a package when it is first imported. Jedi and Parso need real files."""

    def __init__(self, archive: bytes, folder: str, members: dict[str, list[str]]) -> None:
        self._archive = archive
        self._folder = folder
        self._members = members

    def find_spec(self, name: str, path: object = None, target: object = None) -> ModuleSpec | None:
        if name not in self._members:
            return None
        home = os.path.join(self._folder, name)
        if not os.path.isdir(home):
            draft = f"{home}-{os.urandom(6).hex()}"
            zipfile.ZipFile(io.BytesIO(self._archive)).extractall(draft, self._members[name])
            with suppress(OSError):  # Another worker was quicker.
                os.rename(draft, home)
        sys.path_importer_cache.pop(home, None)
        return PathFinder.find_spec(name, [home])


def adopt(archive: bytes, folder: str) -> None:
    members: dict[str, list[str]] = {}
    for member in zipfile.ZipFile(io.BytesIO(archive)).namelist():
        members.setdefault(member.partition("/")[0].removesuffix(".py"), []).append(member)
    first = {name: members.pop(name) for name in _ALWAYS_BROUGHT}
    sys.meta_path.insert(0, _Finder(archive, folder, first))
    sys.meta_path.append(_Finder(archive, folder, members))
