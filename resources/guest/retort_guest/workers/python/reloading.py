"""Reloads a module of the workspace before a cell, if its file has changed since it was imported."""

from __future__ import annotations

import importlib
import linecache
import os
import sys
from importlib.machinery import SourceFileLoader

from . import tracebacks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from .shell import Shell


def _content(path: str) -> int | None:
    """Its time would miss a quick second edit, and a file that Undo put back."""
    try:
        with open(path, "rb") as file:
            return hash(file.read())
    except OSError:
        return None


class Reloader:
    """IPython's %autoreload looks at every module of every library before each cell, so only its reloading is used."""

    def __init__(self, shell: Shell, workspace: str) -> None:
        self._shell = shell
        self._imported: dict[str, tuple[str, int | None]] = {}
        self._old_objects: dict[Any, Any] = {}
        folders = tuple(os.path.join(folder, "") for folder in (workspace, os.path.realpath(workspace), "/mnt/data"))
        plain = SourceFileLoader.path_stats

        def path_stats(loader: SourceFileLoader, path: str) -> Any:
            """Python calls this just before it reads a module."""
            if (path.startswith(folders) or not os.path.isabs(path)) and "-packages" not in path:
                self._imported[loader.name] = (os.path.abspath(path), _content(path))
            return plain(loader, path)

        SourceFileLoader.path_stats = path_stats  # type: ignore[assignment,method-assign]

    def reload_changed(self) -> None:
        if not self._imported or self._shell.extension_manager.loaded & {"autoreload", "IPython.extensions.autoreload"}:
            return
        # The last first, since a module is noted before those that it imports.
        for name, (path, earlier) in reversed(list(self._imported.items())):
            now = _content(path)
            if now not in (None, earlier) and name in sys.modules:
                self._reload(name, path)
                self._imported[name] = (path, now)

    def _reload(self, name: str, path: str) -> None:
        from IPython.extensions.autoreload import superreload

        linecache.cache.pop(path, None)
        try:
            superreload(sys.modules[name], importlib.reload, self._old_objects)
        except Exception as error:
            print(f"The module {name} has changed, but its old version is still in use:", file=sys.stderr)
            print(tracebacks.describe(error), file=sys.stderr)
