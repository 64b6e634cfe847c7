"""Lets the Python worker, which began as the bare interpreter, import from its layer."""

from __future__ import annotations

import site
import sys
from importlib.machinery import ModuleSpec, PathFinder

from retort_guest.services.package_layer import Layer, path_files

from .import_hooks import ImportHooks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


class NewPathFiles:
    """A late finder: a module may be missing only because the .pth file of a new package is unread."""

    def __init__(self, folders: list[str]) -> None:
        self._folders = folders
        self._read: set[tuple[str, str]] = set()

    def read(self) -> bool:
        new = [(folder, name) for folder in self._folders for name in path_files(folder)]
        new = [file for file in new if file not in self._read]
        self._read.update(new)
        for folder, name in new:
            site.addpackage(folder, name, None)
        return bool(new)

    def find_spec(self, name: str, path: Any = None, target: Any = None) -> ModuleSpec | None:
        return PathFinder.find_spec(name, path, target) if self.read() else None


def _run_pip(args: list[str] | None = None) -> int:
    """Inside this process, pip would install into the bare interpreter."""
    import subprocess

    return subprocess.call([sys.executable, "-m", "pip", *(sys.argv[1:] if args is None else args)])


def adopt(layer: Layer) -> None:
    sys.executable = layer.python
    first = next((index for index, folder in enumerate(sys.path) if folder.endswith("-packages")), len(sys.path))
    sys.path[first:first] = layer.site_folders
    finder = NewPathFiles(layer.site_folders)
    finder.read()
    sys.meta_path.append(finder)
    ImportHooks({"pip._internal.cli.main": lambda module: setattr(module, "main", _run_pip)})
